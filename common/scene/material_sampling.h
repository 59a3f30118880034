// Drawing the direction in which a path goes on from a surface, and the inverse of that draw.
#pragma once

#include "common/math/rng.h"
#include "common/scene/material.h"

namespace lw {

// book:begin sample-direction
/// Whether the number `choice` picks the diffuse lobe.
template <class T>
inline bool picks_diffuse(const Vertex<T>& v, const Vector3<T>& back, const T& choice) {
    if (!has_base(*v.material)) return v.material->kind == Kind::diffuse;
    return !(choice < gloss_chance(v, abs(dot(back, v.ns))));
}

/// `back` points along the path so far. The density of the result is given by scatter().
template <class T>
inline std::optional<Vector3<T>> sample_direction(const Vertex<T>& v, const Vector3<T>& back,
                                                  const PrimarySample<T>& u) {
    const Material& m = *v.material;
    const Vector3<T> n = facing(v.ns, back);
    if (m.kind == Kind::diffuse && v.look.colour == Rgb(0)) return {};  // black: nothing goes on
    if (picks_diffuse(v, back, u.choice)) return sample_cosine(n, u.a, u.b);
    if (m.kind == Kind::phong) return sample_phong(v, back, u.a, u.b);
    const Vector3<T> h = sample_facet(v, n, back, u.a, u.b);
    const bool reflects =
        m.kind != Kind::glass || u.choice < fresnel(dot(back, h), index_ratio(v, back));
    return bounce(v, back, h, reflects);
}
// book:end

/// The chance that `onward` was drawn from the base, given that it was drawn.
inline double base_share(const Vertex<>& v, const Vec3& back, const Vec3& onward) {
    const double base_pdf_psa = dot(onward, v.ns) / (pi * dot(onward, v.ng));
    return (1 - gloss_chance(v, dot(back, v.ns))) * base_pdf_psa /
           scatter(v, onward, back).pdf_psa_to_light;
}

// book:begin invert-direction
/// Numbers from which sample_direction makes `onward`, drawn uniformly from all that do.
inline PrimarySample<double> invert_direction(const Vertex<>& v, const Vec3& back,
                                              const Vec3& onward, Rng& rng) {
    const Material& m = *v.material;
    const Vec3 n = facing(v.ns, back);
    double low = 0, high = 1;  // the choices that lead here
    bool glossy = m.kind != Kind::diffuse;
    if (has_base(m)) {
        glossy = rng.uniform() >= base_share(v, back, onward);
        (glossy ? high : low) = gloss_chance(v, dot(back, n));
    }
    Vec2 ab{rng.uniform(), rng.uniform()};  // any will do for a smooth surface
    if (!glossy) {
        ab = invert_cosine(n, onward);
    } else if (m.kind == Kind::phong) {
        ab = invert_phong(v, back, onward);
    } else {
        const HalfVector<double> half = half_vector(v, back, onward);
        if (m.alpha > 0) ab = invert_facet(v, n, back, half.h);
        if (m.kind == Kind::glass) {
            (half.reflects ? high : low) = fresnel(dot(back, half.h), index_ratio(v, back));
        }
    }
    return {ab.x, ab.y, std::lerp(low, high, rng.uniform()), rng.uniform()};
}
// book:end

}  // namespace lw
