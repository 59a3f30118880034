// Finishing a path: join two subpaths with an edge, or let the camera's end on a lamp.
#pragma once

#include "ch03_importance/subpath.h"

namespace lw {

// book:begin connect
/// What technique s makes of a path, visibility aside.
template <class T = double>
struct Connection {
    Vector3<T> estimate{T(0)};  // f / p_s
    T techniques{1};            // the sum over all techniques j of rate_j p_j / p_s

    /// The balance heuristic's w_s f / (rate_s p_s), which is f / (the sum of rate_j p_j).
    Vector3<T> weighted() const { return estimate * (1 / techniques); }
};

template <class T>
inline Connection<T> connect(const Scene& scene, const Rates& rate, const Tip<T>& light,
                             const Tip<T>& eye) {
    if (!can_connect(light) || !can_connect(eye)) return {};
    const auto [w, G] = edge_between(light.v, eye.v);
    const Turn<T> at_light = turn_at(scene, light, w);
    if (!(luminance(at_light.f) > 0)) return {};
    const Turn<T> at_eye = turn_at(scene, eye, -w);

    const int s = light.count, t = eye.count;
    const T fewer = at_eye.pdf_psa_onward * other_techniques(light, at_light.pdf_psa_back, t, rate);
    const T more = at_light.pdf_psa_onward * other_techniques(eye, at_eye.pdf_psa_back, s, rate);
    return {light.throughput * at_light.f * G * at_eye.f * eye.throughput,
            rate(s, t) + G * (fewer + more)};
}

/// Technique s = 0: the camera's subpath has run into a lamp.
template <class T>
inline Connection<T> end_on_lamp(const Scene& scene, const Rates& rate, const Tip<T>& eye) {
    const Rgb Le = emitted(eye.v, eye.back);
    if (Le == Rgb(0)) return {};
    // With three vertices, the only earlier cut is technique (2, 1).
    const bool earlier = eye.count > 3 || rate.splat_direct;
    const T more =
        lamp_pdf_area(scene, eye.v) * other_techniques(eye, T(earlier ? 1 / pi : 0), 0, rate);
    return {Vector3<T>(Le) * eye.throughput, rate(0, eye.count) + more};
}
// book:end

/// Positive and finite. A path that rounding has ruined is dropped.
inline bool carries_light(const Rgb& value) {
    return luminance(value) > 0 && luminance(value) < HUGE_VAL;
}

/// Where the camera sees a vertex, visibility aside.
inline std::optional<Vec2> project(const Scene& scene, const Vertex<>& v) {
    return image_point(scene.camera, v.p - scene.camera.position);
}

}  // namespace lw
