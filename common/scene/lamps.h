// Lamps, which others call emitters or lights. They can be evaluated (emitted). A point on one, and
// a direction from that point, can each be sampled, asked for a density, and inverted.
#pragma once

#include "common/math/rng.h"
#include "common/scene/sky.h"
#include "common/scene/texture.h"

namespace lw {

template <class T>
inline bool emits(const Vertex<T>& v) {
    return v.look.emission != Rgb(0);
}

inline bool has_lamps(const Scene& scene) { return scene.lamps.cdf.back() > 0; }

/// An entry of the list in Lamps.
inline int pick_lamp(const Lamps& lamps, double u) {
    return static_cast<int>(pick_by_sums(std::span(lamps.cdf).subspan(1), u));
}

/// A uniform point on a triangle. In a hole it emits nothing.
template <class T>
inline Vertex<T> point_on_triangle(const Scene& scene, int triangle, const T& a, const T& b,
                                   const T& time) {
    const Facet facet(scene.triangles[triangle]);
    const Vector2<T> weights = sample_triangle(a, b);
    const Vector3<T> rest = Vector3<T>(facet.corner) + Vector3<T>(facet.e1) * weights.x +
                            Vector3<T>(facet.e2) * weights.y;
    Vertex<T> v = vertex_at(scene, triangle, rest, time);
    if constexpr (std::is_same_v<T, double>) {
        if (has_holes(*v.material)) v.look.emission *= opacity_at(*scene.model, triangle, weights);
    }
    return v;
}

/// The density of a point on the dome, which any part of the sky may have made.
double dome_pdf_area(const Scene& scene, const Vec3& direction);

// book:begin lamps
/// The radiance L_e that a vertex emits in the direction w.
template <class T>
inline Rgb emitted(const Vertex<T>& v, const Vector3<T>& w) {
    return dot(w, v.ng) > 0 ? v.look.emission : Rgb(0);
}

/// Picks a triangle, the sky or a sun, and then a point on it.
template <class T>
inline Vertex<T> sample_lamp(const Scene& scene, const PrimarySample<T>& u, const T& time) {
    const int lamp = pick_lamp(scene.lamps, static_cast<double>(u.choice));
    const int part = lamp - static_cast<int>(scene.lamps.triangles.size());
    if (part >= 0) return sky_vertex(scene, sample_sky(scene, part, u.a, u.b), time);
    return point_on_triangle(scene, scene.lamps.triangles[lamp], u.a, u.b, time);
}

/// For a triangle: the chance of picking it, times 1 / area for the point.
template <class T>
inline double lamp_pdf_area(const Scene& scene, const Vertex<T>& v) {
    if (v.triangle == the_sky) return dome_pdf_area(scene, Vec3(-v.ng));
    return scene.lamps.pdf_area[v.triangle];
}
// book:end

// book:begin emission
/// A lamp is as bright from every side, so its rays follow the cosine. The sky's aim at the scene.
template <class T>
inline Vector3<T> sample_emission(const Scene& scene, const Vertex<T>& v,
                                  const PrimarySample<T>& u) {
    if (v.triangle == the_sky) return sample_aim(Aim(*scene.dome), v.ng, u.a, u.b);
    return sample_cosine(v.ng, u.a, u.b);
}

template <class T>
inline T emission_pdf_psa(const Scene& scene, const Vertex<T>& v, const Vector3<T>& w) {
    return v.triangle == the_sky ? aim_pdf_psa(Aim(*scene.dome), v.ng, w) : T(1 / pi);
}
// book:end

/// The numbers a and b from which sample_emission makes w.
Vec2 invert_emission(const Scene& scene, const Vertex<>& v, const Vec3& w);

/// Numbers from which sample_lamp makes v, drawn uniformly from all that do.
PrimarySample<double> invert_lamp(const Scene& scene, const Vertex<>& v, Rng& rng);

}  // namespace lw
