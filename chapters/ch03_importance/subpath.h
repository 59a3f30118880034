// A subpath grows from the camera or from a lamp, one vertex at a time.
#pragma once

#include "ch03_importance/sample.h"
#include "common/scene/camera.h"
#include "common/scene/lamps.h"
#include "common/scene/material_sampling.h"

namespace lw {

// book:begin subpath
/// The state of a subpath: its last vertex, and all that a connection needs to know of the others.
template <class T = double>
struct Subpath {
    Vertex<T> v;
    Vector3<T> back;          // the direction to the vertex before
    Vector3<T> throughput;    // the subpath's part of f, over its part of p
    T mis_last, mis_earlier;  // two running sums for the MIS weight: see other_techniques()
    int count;                // of vertices; an empty subpath has none
    Side side;
};
// book:end

template <class T>
inline Subpath<T> camera_subpath(const Scene& scene, const T& time) {
    const Vector3<T> none(T(0)), one(T(1));
    return {camera_vertex(scene.camera, time), none, one, T(0), T(0), 1, Side::camera};
}

template <class T>
inline Subpath<T> light_subpath(const Scene& scene, const Vertex<T>& lamp) {
    const T inverse_pdf_area(1 / lamp_pdf_area(scene, lamp));
    const Vector3<T> none(T(0)), throughput(inverse_pdf_area);
    return {lamp, none, throughput, inverse_pdf_area, T(0), 1, Side::light};
}

template <class T>
inline bool can_connect(const Subpath<T>& z) {
    return z.count == 1 || !is_specular(z.v);
}

/// The chance that a ray is traced from here, if this is a lamp's point, and otherwise 1. It is the
/// one roulette that the MIS weights allow for.
template <class T>
inline double launch_chance(const Scene& scene, const Subpath<T>& z) {
    return z.count == 1 && z.side == Side::light ? scene.lamps.launch_chance : 1;
}

// book:begin scattering
/// What a subpath's last vertex does to a path that leaves it in some direction.
template <class T>
struct Scattering {
    Vector3<T> f;                    // the BSDF; at the start of a subpath, L_e or the importance W
    T pdf_psa_onward, pdf_psa_back;  // of that direction, and of the way back if it came from there
};
// book:end

template <class T>
inline Scattering<T> scattering_at(const Scene& scene, const Subpath<T>& z,
                                   const Vector3<T>& onward) {
    const bool from_light = z.side == Side::light;
    if (z.count == 1) {
        if (from_light)
            return {Vector3<T>(emitted(z.v, onward)), emission_pdf_psa(scene, z.v, onward), T(0)};
        return {Vector3<T>(importance(scene.camera, onward)), camera_pdf_psa(scene.camera, onward),
                T(0)};
    }
    const Scatter<T> s = scatter(z.v, from_light ? z.back : onward, from_light ? onward : z.back);
    if (from_light) return {s.f, s.pdf_psa_to_eye, s.pdf_psa_to_light};
    return {s.f, s.pdf_psa_to_light, s.pdf_psa_to_eye};
}

template <class T>
inline std::optional<Vector3<T>> sample_onward(const Scene& scene, const Subpath<T>& z,
                                               const PrimarySample<T>& u) {
    if (z.count > 1) return sample_direction(z.v, z.back, u);
    if (z.side == Side::light) return sample_emission(scene, z.v, u);
    return camera_direction(scene.camera, u.a, u.b);
}

// book:begin other-techniques
/// S: the sum of p' / p over the techniques that would connect somewhere inside this subpath, per
/// unit of the area density with which the far side would make its last vertex.  eq:running-sum
template <class T>
inline T other_techniques(const Subpath<T>& z, const T& pdf_psa_back) {
    return (can_connect(z) ? z.mis_last : T(0)) + pdf_psa_back * z.mis_earlier;
}
// book:end

// book:begin extend
/// One more vertex, in the direction w if there is one. intersect(vertex, direction) finds it,
/// usually by tracing a ray.
template <class T>
inline std::optional<Subpath<T>> extend_along(const Scene& scene, const Subpath<T>& z,
                                              const std::optional<Vector3<T>>& w,
                                              const auto& intersect) {
    if (!w) return {};
    const Scattering<T> here = scattering_at(scene, z, *w);
    if (!(luminance(here.f) > 0 && here.pdf_psa_onward > 0)) return {};
    const std::optional<Vertex<T>> v = intersect(z.v, *w);
    if (!v) return {};
    const T inverse_pdf_psa = 1 / here.pdf_psa_onward;
    const Vector3<T> throughput = z.throughput * here.f * inverse_pdf_psa;

    const Vector3<T> span = v->p - z.v.p;
    const T inverse_G = dot(span, span) / abs(dot(*w, z.v.ng) * dot(*w, v->ng));
    const T per_pdf_psa = inverse_pdf_psa * (1 / launch_chance(scene, z));
    const T mis_last = can_connect(z) ? per_pdf_psa * inverse_G : T(0);
    const T mis_earlier = per_pdf_psa * other_techniques(z, here.pdf_psa_back);
    return Subpath<T>{*v, -*w, throughput, mis_last, mis_earlier, z.count + 1, z.side};
}

template <class T>
inline std::optional<Subpath<T>> extend(const Scene& scene, const Subpath<T>& z,
                                        const PrimarySample<T>& u, const auto& intersect) {
    return extend_along(scene, z, sample_onward(scene, z, u), intersect);
}
// book:end

/// The ordinary intersector.
inline auto by_ray(const Scene& scene) {
    return [&scene](const Vertex<>& from, const Vec3& w) { return trace(scene, from, w); };
}

// book:begin random-walk
/// Grows a subpath until it has `most` vertices, leaves the scene or loses at Russian roulette.
/// Calls visit(subpath, roulette_weight) at each vertex, the first included.
inline void random_walk(const Scene& scene, Subpath<> z, int most, const Sampler& u,
                        const auto& visit) {
    double roulette_weight = 1, light_at_start = 1;
    while (true) {
        if (z.count >= most) return visit(z, roulette_weight);
        const PrimarySample<double> next = u(z.side, z.count);
        visit(z, roulette_weight);

        const double light = roulette_weight * largest(z.throughput);
        if (z.count <= 2) light_at_start = light;
        const double chance =
            launch_chance(scene, z) * survival(z.count - 1, light / light_at_start);
        if (next.roulette >= chance) return;
        roulette_weight /= chance;

        const std::optional<Subpath<>> longer = extend(scene, z, next, by_ray(scene));
        if (!longer) return;
        z = *longer;
    }
}
// book:end

}  // namespace lw
