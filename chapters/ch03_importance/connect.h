// Finishing a path: join a light subpath, which may be empty, to a camera subpath.
#pragma once

#include "ch03_importance/subpath.h"

namespace lw {

// book:begin connection
/// What technique s makes of a path, visibility aside.
template <class T = double>
struct Connection {
    Vector3<T> estimate{T(0)};  // f / p_s
    T mis_weight{1};            // w_s

    Vector3<T> weighted() const { return estimate * mis_weight; }
};
// book:end

// book:begin end-on-lamp
/// Technique s = 0: the camera's subpath has run into a lamp.
template <class T>
inline Connection<T> end_on_lamp(const Scene& scene, const Subpath<T>& eye) {
    if (eye.count == 1 || !emits(eye.v)) return {};
    const T pdf_psa_back = emission_pdf_psa(scene, eye.v, eye.back) * scene.lamps.launch_chance;
    const T more = lamp_pdf_area(scene, eye.v) * (eye.mis_last + pdf_psa_back * eye.mis_earlier);
    return {Vector3<T>(emitted(eye.v, eye.back)) * eye.throughput, 1 / (1 + more)};
}
// book:end

// book:begin connect
template <class T>
inline Connection<T> connect(const Scene& scene, const Subpath<T>& light, const Subpath<T>& eye) {
    if (light.count == 0) return end_on_lamp(scene, eye);
    if (!can_connect(light) || !can_connect(eye)) return {};
    const auto [w, G] = edge_between(light.v, eye.v);
    const Scattering<T> at_light = scattering_at(scene, light, w);
    if (!(luminance(at_light.f) > 0)) return {};
    const Scattering<T> at_eye = scattering_at(scene, eye, -w);
    const Vector3<T> estimate =
        light.throughput * at_light.f * G * at_eye.f * eye.throughput;  // eq:connection

    // The techniques that take fewer vertices from the light, and more.  eq:join-sum
    const T fewer = at_eye.pdf_psa_onward * other_techniques(light, at_light.pdf_psa_back);
    const T more = launch_chance(scene, light) * at_light.pdf_psa_onward *
                   other_techniques(eye, at_eye.pdf_psa_back);
    return {estimate, 1 / (1 + G * (fewer + more))};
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
