// The bidirectional mutation: cut out a stretch of the path, and grow a new one from both ends.
#include "ch03_importance/subpath.h"
#include "ch05_mlt/mutations.h"

namespace lw {
namespace {

/// Deleting one more segment is this much less likely: P(k_d) is proportional to shrink^k_d.
constexpr double shrink = 0.7;

/// How many tosses in a row succeed.
int geometric(double chance, Rng& rng) {
    int count = 0;
    while (rng.uniform() < chance) ++count;
    return count;
}

/// Makes y[from + step], ..., y[to] by sampling each direction afresh.
bool grow(const Scene& scene, Path& y, int from, int to, Side side, Rng& rng) {
    const int step = side == Side::light ? 1 : -1,
              count = side == Side::light ? from + 1 : length(y) + 1 - from;
    if (from == to) return true;
    std::optional<Subpath<>> z = Subpath<>{
        y[from], count > 1 ? direction(y, from, from - step) : Vec3(0), Rgb(1), 0, 0, count, side};
    for (int i = from; i != to; i += step) {
        z = extend(scene, *z, random_numbers(rng), by_ray(scene));
        if (!z) return false;
        y[i + step] = z->v;
    }
    return true;
}

}  // namespace

// book:begin bidirectional
/// The density of the vertices between x[l] and x[m], when the split between the sides is uniform.
/// Any split might have made them, so all are summed.  eq:bidirectional-density
static double stretch_pdf_area(const PathState& x, int l, int m) {
    double sum = 0;
    for (int s = l + 1; s <= m; ++s) sum += technique_pdf_area(x.path, x.value, s, l + 1, m - 1);
    return sum / (m - l);
}

Proposal<PathState> bidirectional(const Scene& scene, const PathState& x, Rng& rng) {
    const int k = length(x.path);
    const int k_d = 1 + geometric(shrink, rng);                         // segments deleted
    const int k_a = k_d + geometric(0.25, rng) - geometric(0.25, rng);  // segments added; symmetric
    const int new_k = k - k_d + k_a;
    if (k_d > k + 1 || k_a < 1 || k_a + k_d == 2 || new_k < 1 || new_k > longest_stored(scene))
        return refuse(does_not_apply);

    const int l = rng.below(k + 2 - k_d) - 1;  // x[0..l] stay; with l = -1 even the lamp point goes
    const int m = l + k_a;                     // y[m..] stay
    const int s = l + 1 + rng.below(k_a);      // y[s - 1] and y[s] will be connected
    Proposal<PathState> move = draft(x.path);
    Path& y = move->y.path;
    y.erase(y.begin() + l + 1, y.begin() + l + k_d);
    y.insert(y.begin() + l + 1, k_a - 1, y.back());  // places for the new vertices
    if (k_d == k + 1) y.back().time = rng.uniform();

    if (l < 0 && s > 0) y[0] = sample_lamp(scene, random_numbers(rng), y.back().time);
    if (s > 0 && !grow(scene, y, std::max(l, 0), s - 1, Side::light, rng)) return std::nullopt;
    if (!can_connect(y, s - 1) || !grow(scene, y, m, s, Side::camera, rng) || !can_connect(y, s))
        return std::nullopt;
    if (!weigh(scene, move->y) || (s > 0 && !visible(scene, y[s - 1], y[s]))) return std::nullopt;

    // The way back deletes k_a segments, and has as many places for l to choose from.
    move->log_ratio = (k_a - k_d) * log(shrink) +
                      log(stretch_pdf_area(x, l, l + k_d) / stretch_pdf_area(move->y, l, m));
    return move;
}
// book:end

}  // namespace lw
