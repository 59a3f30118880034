#include "ch05_mlt/fast/split.h"

#include "ch03_importance/bdpt.h"
#include "common/math/statistics.h"

namespace lw {

Division divide_effort(const Scene& scene, const Split& split, double step_cost,
                       const Pilot& pilot) {
    const std::int64_t N = pilot_size(pilot, pixel_count(scene) / 2.0, 1 << 10, 1 << 15);
    struct Found {
        double ratio, weight;  // m I / p, and m times the path's part of W
    };
    std::vector<std::vector<Found>> samples(N);
    const auto keep = [&](std::int64_t i, const PathSamples& paths) {
        for (const PathSample& path : paths) {
            if (!is_for_chains(split, length(path))) continue;
            const double I = look_up(split.m, path.point) * luminance(path.value);
            samples[i].push_back({over_all_techniques(scene, I, path.s), I * path.roulette_weight});
        }
    };
    for_each_sample(bdpt_integrator(scene), random_points(subkey(pilot.seed, 0x73706c6974), N), N,
                    keep);

    // book:begin divide-effort
    // For each limit, V is the mean square of what the bootstrap keeps, and b the mean of the rest.
    constexpr double tau = 10;  // the steps that are worth one independent sample
    Division best{1, 1};
    double least = HUGE_VAL;
    for (int half_stops = -4; half_stops <= 14; ++half_stops) {
        const double limit = std::exp2(half_stops / 2.0);
        Moments V, b;
        for (const std::vector<Found>& sample : samples) {
            double kept = 0, rest = 0;
            for (const auto& [ratio, weight] : sample) {
                const double c = share_above(limit, ratio);
                kept += (1 - c) * weight;
                rest += c * weight;
            }
            add(V, square(kept));
            add(b, rest);
        }
        // The error goes as the square of the sum of these roots.  eq:bootstrap-size
        const double bootstrap_root = sqrt(V.mean), chain_root = sqrt(tau * step_cost) * b.mean;
        if (bootstrap_root + chain_root >= least) continue;
        least = bootstrap_root + chain_root;
        const double size = chain_root > 0 ? step_cost * bootstrap_root / chain_root : HUGE_VAL;
        const double fewest = limit > 1 ? 1 : 0.25;  // it also has to find the seeds
        best = {limit, std::clamp(std::exp2(std::round(std::log2(size))), fewest, 8.0)};
    }
    // book:end
    return best;
}

}  // namespace lw
