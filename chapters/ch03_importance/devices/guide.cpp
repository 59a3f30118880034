#include "ch03_importance/devices/guide.h"

namespace lw {
namespace {

/// Inverts a cumulative sum that rises from cdf[0] to cdf[cells * stride].
double invert(const double* cdf, std::ptrdiff_t cells, std::ptrdiff_t stride, double u) {
    const double level = std::lerp(cdf[0], cdf[cells * stride], u);
    std::ptrdiff_t i = 0;
    for (std::ptrdiff_t j = 1; j < cells; ++j) i += cdf[j * stride] <= level ? 1 : 0;
    const double within = (level - cdf[i * stride]) / (cdf[(i + 1) * stride] - cdf[i * stride]);
    return (static_cast<double>(i) + std::min(within, 1 - 1e-12)) / static_cast<double>(cells);
}

}  // namespace

// book:begin guided
Numbers<double> warped(const Guide& guide, Side side, int vertex, Numbers<double> u) {
    for (const Warp& warp : guide.warps) {
        if (warp.side != side || warp.vertex != vertex) continue;
        const std::ptrdiff_t n = warp.pdf.width;
        u.b = invert(warp.cdf.data(), n, n, u.b);  // a row, and then a place in it
        u.a = invert(&warp.cdf[cell_of(warp.pdf, {0, u.b})], n, 1, u.a);
    }
    return u;
}

Sampler guided(Guide guide, Sampler sampler) {
    if (guide.warps.empty() && guide.round.empty()) return sampler;
    const double size = mean(guide.turns);
    return [size, guide = std::move(guide), sampler = std::move(sampler)](const Source& source,
                                                                          Splats& splats) {
        const auto u = [&](Side side, int vertex) {
            return warped(guide, side, vertex, source(side, vertex));
        };
        sampler(u, splats);
        for (const Warp& warp : guide.warps) {
            double pdf = 0;
            for (Splat& splat : splats) {
                if ((warp.side == Side::light ? splat.s : splat.t) <= warp.vertex) continue;
                if (pdf == 0) {
                    const Numbers<double> drawn = u(warp.side, warp.vertex);
                    pdf = look_up(warp.pdf, {drawn.a, drawn.b});
                }
                splat.boost /= pdf;
            }
        }
        for (Splat& splat : splats) {
            if (splat.t > 1) splat.boost *= size / look_up(guide.turns, splat.point);
        }
    };
}
// book:end

double whole_rounds(const Guide& guide, double spp) {
    const double size = mean(guide.turns);
    return size * nearest_power_of_two(spp / size);
}

}  // namespace lw
