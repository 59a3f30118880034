#include "ch05_mlt/bootstrap.h"

#include <numeric>

#include "common/math/discrete.h"

namespace lw {

// book:begin bootstrap
/// A path's I / p. It is 0 for one that is too long for a chain to hold.
double weight_of(const PathSample& path) {
    return length(path) > length_limit ? 0 : luminance(path.value) * path.roulette_weight;
}

/// W: the sum of I / p over a sample's paths.  eq:bootstrap-weight
double weight_of(const PathSamples& paths) {
    double W = 0;
    for (const PathSample& path : paths) W += weight_of(path);
    return W;
}

Bootstrap run_bootstrap(const Integrator& integrator, PointSet points, std::int64_t N, Film* film) {
    std::vector<double> W(N);
    for_each_sample(integrator, points, N, [&](std::int64_t i, PathSamples& paths) {
        W[i] = weight_of(paths);
        std::erase_if(paths, [](const PathSample& path) { return length(path) <= length_limit; });
        if (film != nullptr) splat_all(*film, paths, 1 / static_cast<double>(N));
    });
    std::partial_sum(W.begin(), W.end(), W.begin());
    const double b = W.back() / static_cast<double>(N);
    return {std::move(points), std::move(W), b};
}

/// M evenly spaced points on the cumulative weights: sample i gets M W_i / sum(W) on average.
std::int64_t pick_sample(const Bootstrap& bootstrap, std::int64_t j, std::int64_t M,
                         double offset) {
    return pick_by_sums(bootstrap.cumulative,
                        (static_cast<double>(j) + offset) / static_cast<double>(M));
}
// book:end

const PathSample* pick_path(const PathSamples& paths, Rng& rng) {
    const auto weight = [](const PathSample& path) { return weight_of(path); };
    return weight_of(paths) > 0 ? &paths[pick(paths, rng.uniform(), weight)] : nullptr;
}

}  // namespace lw
