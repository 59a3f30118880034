// Bidirectional path tracing (Lafortune and Willems 1993; Veach and Guibas 1994): grow a subpath
// from each end, and join every vertex of one to every vertex of the other.
#pragma once

#include "ch03_importance/connect.h"

namespace lw {

/// All pairs of vertices would cost k^2, so a very long path has only the path tracer's techniques:
/// s = 0 and s = 1.
Connection<> connect_long_path(const Scene& scene, const Subpath<>& light, Subpath<> eye);

// book:begin bdpt
/// `join` is `connect`, unless the caller wants other MIS weights.
template <auto join = connect<double>>
void trace_both_ways(const Scene& scene, const Sampler& u, PathSamples& samples) {
    const double time = scene.motions.empty() ? 0 : u(Side::camera, 0).a;
    const Vertex<> lamp = sample_lamp(scene, u(Side::light, 0), time);
    const PrimarySample<double> on_image = u(Side::camera, 1);

    // The light subpaths with s = 0, 1, 2, ... vertices, each with its roulette weight.
    thread_local std::vector<std::pair<Subpath<>, double>> lights;
    lights.resize(1, {Subpath<>{}, 1});
    random_walk(scene, light_subpath(scene, lamp), longest_stored(scene), u,
                [](const Subpath<>& light, double weight) { lights.emplace_back(light, weight); });

    const auto join_to_all = [&](const Subpath<>& eye, double eye_weight) {
        for (const auto& [light, light_weight] : lights) {
            const int s = light.count, t = eye.count, k = s + t - 1;
            if (k < 1 || k > scene.max_length) continue;
            const std::optional<Vec2> point =
                t > 1 ? Vec2(on_image.a, on_image.b) : project(scene, light.v);
            if (!point) continue;
            const Connection<> made =
                k <= length_limit ? join(scene, light, eye) : connect_long_path(scene, light, eye);
            const Rgb value = made.weighted();  // w_s f / p_s  eq:bdpt-weight
            if (carries_light(value) && (s == 0 || visible(scene, eye.v, light.v)))
                samples.push_back({*point, value, light_weight * eye_weight, s, t});
        }
    };
    random_walk(scene, camera_subpath(scene, time), scene.max_length + 1, u, join_to_all);
}
// book:end

/// The scene outlives the integrator.
Integrator bdpt_integrator(const Scene& scene);

/// I / p, where p is the density with which BDPT as a whole makes a path, from technique s's
/// w_s I / p_s. The techniques that leave the lamp are used only with the launch chance.
inline double over_all_techniques(const Scene& scene, double weighted, int s) {
    return s >= 2 ? weighted / scene.lamps.launch_chance : weighted;
}

}  // namespace lw
