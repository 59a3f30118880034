#include "ch05_mlt/pool.h"

#include <numeric>

namespace lw {

double take_chains_part(const Goal& goal, Splats& splats) {
    double W = 0;
    for (Splat& splat : splats) {
        const Share share = goal(splat);
        W += share.importance * splat.boost;
        splat.value -= share.part;
    }
    return W;
}

// book:begin pool
Pool draw_pool(const Sampler& sampler, const Goal& goal, PointSet points, std::int64_t N,
               Film& film, double credit) {
    std::vector<double> W(N);
    for_each_sample(sampler, points, N, [&](std::int64_t i, Splats& splats) {
        W[i] = take_chains_part(goal, splats);
        expose(film, splats, credit / static_cast<double>(N));
    });
    std::partial_sum(W.begin(), W.end(), W.begin());
    const double b = W.back() / static_cast<double>(N);
    return {std::move(points), std::move(W), b};
}

/// M evenly spaced points on the cumulative weights: sample i gets M W_i / sum(W) on average.
std::int64_t pick_seed(const Pool& pool, std::int64_t j, std::int64_t M, double offset) {
    // This lies in (0, 1], so a sample of no weight is never picked.
    const double fraction = (static_cast<double>(j + 1) - offset) / static_cast<double>(M);
    return std::ranges::lower_bound(pool.cumulative, fraction * pool.cumulative.back()) -
           pool.cumulative.begin();
}
// book:end

const Splat* pick_path(const Goal& goal, const Splats& splats, Rng& rng) {
    const Splat* picked = nullptr;
    double sum = 0;
    for (const Splat& splat : splats) {
        const double weight = goal(splat).importance * splat.boost;
        sum += weight;
        if (rng.uniform() * sum < weight) picked = &splat;
    }
    return picked;
}

}  // namespace lw
