#include "ch03_importance/fast/sobol.h"

#include <boost/random/sobol.hpp>

namespace lw {
namespace {

using Bits = std::uint32_t;
using Four = Bits __attribute__((vector_size(16)));  // the four numbers of a vertex, side by side

template <class T>
T reversed(T x) {
    x = x << 16 | x >> 16;
    x = (x & 0x00ff00ff) << 8 | (x >> 8 & 0x00ff00ff);
    x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    return (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
}

/// A random bijection in which a bit depends only on lower bits. On a fraction with its bits
/// reversed, that is Owen's scrambling (Laine and Karras 2011; Burley 2020).
template <class T>
T scrambled(T x, T shift, T factor) {
    x ^= x * 0x3d20adea;
    x = (x + shift) * (factor | 1);
    x ^= x * 0x05526c56;
    return x ^ x * 0x53a22864;
}

/// A Sobol point is the exclusive-or of one direction for each set bit of its index. This table
/// does a byte at a time, and has the bits of both the index and the point reversed.
struct Directions {
    Four of_byte[4][256] = {};

    Directions() {
        boost::random::sobol_engine<Bits, 32> engine(4);
        for (int bit = 0; bit < 32; ++bit) {
            // In Gray code order, the next point is this bit's direction.
            engine.seed(static_cast<Bits>((std::uint64_t{2} << bit) - 2));
            const Four direction = reversed(Four{engine(), engine(), engine(), engine()});
            for (int byte = 0; byte < 256; ++byte) {
                if ((byte >> (7 - bit % 8) & 1) != 0) of_byte[3 - bit / 8][byte] ^= direction;
            }
        }
    }
};

}  // namespace

// book:begin sobol
PointSet sobol_points(Key key, std::int64_t count) {
    struct Keys {
        Four order, shift, factor;
    };
    Rng rng(key);
    const auto four = [&] {
        return Four{Bits(rng.key()), Bits(rng.key()), Bits(rng.key()), Bits(rng.key())};
    };
    std::vector<Keys> keys(std::size_t{2} * (length_limit + 2));
    for (Keys& own : keys) own = {four(), four(), four()};

    static const Directions directions;
    return [keys, &table = directions.of_byte, rest = random_points(rng.key(), count)](
               std::int64_t index, Side side, int vertex) {
        if (vertex >= length_limit + 2) return rest(index, side, vertex);
        const Keys& own = keys[2 * vertex + static_cast<int>(side)];
        // Each vertex takes the points in an order of its own, which keeps vertices independent.
        const Bits i =
            scrambled<Bits>(reversed(static_cast<Bits>(index)), own.order[0], own.order[1]);
        const Four point = table[0][i & 255] ^ table[1][i >> 8 & 255] ^ table[2][i >> 16 & 255] ^
                           table[3][i >> 24];
        const Four x = reversed(scrambled(point, own.shift, own.factor));
        const auto fraction = [](Bits bits) { return (bits + 0.5) * 0x1p-32; };
        return PrimarySample<double>{fraction(x[0]), fraction(x[1]), fraction(x[2]),
                                     fraction(x[3])};
    };
}
// book:end

}  // namespace lw
