#include "ch05_mlt/fast/split.h"

#include "ch03_importance/bdpt.h"
#include "common/math/statistics.h"

namespace lw {

bool is_glint(const Scene& scene, const Sampler& u, const PathSample& path) {
    if (path.s != 0 || length(path) != 2) return false;
    const std::optional<Path> x = build_path(scene, u, path.s, path.t);
    return x && is_glint(*x);
}

SplitPilot run_split_pilot(const Scene& scene, const Split& split, const Pilot& pilot) {
    const std::int64_t pairs = pilot_size(pilot, pixel_count(scene) / 4.0, 1 << 9, 1 << 14);
    const PointSet random = random_points(subkey(pilot.seed, 0x73706c6974), 2 * pairs);
    const auto in_pairs = [random](std::int64_t i, Side side, int vertex) {  // one image point each
        return random(side == Side::camera && vertex == 1 ? i / 2 * 2 : i, side, vertex);
    };
    SplitPilot found{in_pairs, {}};
    found.samples.resize(2 * pairs);
    std::vector<double> direct(2 * pairs);
    const auto keep = [&](std::int64_t i, const PathSamples& paths) {
        for (const PathSample& path : paths) {
            const double I = look_up(split.m, path.point) * luminance(path.value);
            const double weight = I * path.roulette_weight;
            if (is_for_chains(split, length(path)) ||
                is_glint(scene, std::bind_front(in_pairs, i), path)) {
                found.samples[i].push_back({path, over_all_techniques(scene, I, path.s), weight});
            } else if (length(path) == 2) {
                direct[i] += weight;
            }
        }
    };
    for_each_sample(split.bootstrap_has_direct_light ? bdpt_with_direct_light_by_camera(scene)
                                                     : bdpt_integrator(scene),
                    found.points, 2 * pairs, keep);
    for (std::int64_t i = 0; i < pairs; ++i) {
        add(found.direct_light, direct[2 * i]);
        found.direct_variance += square(direct[2 * i] - direct[2 * i + 1]) / (2.0 * pairs);
    }
    return found;
}

// book:begin divide-effort
constexpr double tau = 10;  // the steps that are worth one independent sample

Division divide(const SplitPilot& found, double limit) {
    Moments V, b;
    for (const auto& sample : found.samples) {
        double kept = 0, rest = 0;
        for (const auto& [path, ratio, weight] : sample) {
            const double c = share_above(limit, ratio);
            kept += (1 - c) * weight;
            rest += c * weight;
        }
        add(V, square(kept));
        add(b, rest);
    }
    return {V.mean + found.direct_variance, b.mean};
}

double best_limit(const SplitPilot& found, double step_cost) {
    double best = 1, least = HUGE_VAL;
    for (int half_stops = -10; half_stops <= 14; ++half_stops) {
        const double limit = std::exp2(half_stops / 2.0);
        const auto [V, b] = divide(found, limit);
        const double root_of_error = sqrt(V) + sqrt(tau * step_cost) * b;
        if (root_of_error >= least) continue;
        least = root_of_error;
        best = limit;
    }
    return best;
}

double samples_a_step(const Division& division, double step_cost) {  // eq:bootstrap-size
    return division.b > 0 ? sqrt(division.V * step_cost / tau) / division.b : HUGE_VAL;
}
// book:end

}  // namespace lw
