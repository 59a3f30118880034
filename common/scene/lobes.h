// The lobes from which every BSDF is made.
#pragma once

#include "common/scene/microfacet.h"

namespace lw {

// book:begin scatter-struct
/// The BSDF for a pair of directions, and the density with which sample_direction draws each of
/// them given the other. "psa" is per projected solid angle, about the geometric normal.
template <class T = double>
struct Scatter {
    Vector3<T> f{T(0)};
    T pdf_psa_to_light{0};
    T pdf_psa_to_eye{0};
};
// book:end

/// The cosines of a direction with the shading normal and with the geometric normal.
template <class T>
struct Cosines {
    T shading, geometric;
};

// book:begin diffuse
/// f = colour / pi. A shading normal multiplies it by cos_shading / cos_geometric towards the
/// light.
template <class T>
inline Scatter<T> diffuse_lobe(const Rgb& colour, const Cosines<T>& light, const Cosines<T>& eye) {
    const T pdf_psa_to_light = light.shading / (pi * light.geometric);
    return {Vector3<T>(colour) * pdf_psa_to_light, pdf_psa_to_light,
            eye.shading / (pi * eye.geometric)};
}
// book:end

/// The share of the light that a tiny mirror passes on to the next direction.
template <class T>
inline Vector3<T> facet_share(const Vertex<T>& v, const T& cosine) {
    const Material& m = *v.material;
    if (m.kind == Kind::plastic) return Vector3<T>(T(m.coat));
    const Vector3<T> colour(v.look.colour);
    if (m.kind == Kind::coated)
        return colour * T(v.look.metallic) + (1 - v.look.metallic) * fresnel(cosine, 1 / m.eta);
    return m.conductor ? colour * fresnel(cosine, *m.conductor) : colour;
}

// book:begin microfacet-lobe
/// f = share D G1 G1 |l.h| |e.h| eta_e^2 / (|cos_l| |cos_e| |eta_l l + eta_e e|^2), for reflection
/// and refraction alike, where the share is F or 1 - F for glass. Shading normals enter as above.
template <class T>
inline Scatter<T> microfacet_lobe(const Vertex<T>& v, const Vector3<T>& to_light,
                                  const Vector3<T>& to_eye, const Cosines<T>& light,
                                  const Cosines<T>& eye) {
    const auto [h, scale, eta_light, eta_eye, reflects] = half_vector(v, to_light, to_eye);
    const T light_h = dot(to_light, h), eye_h = dot(to_eye, h), cos_h = dot(h, v.ns);
    if (!(light_h * light.shading > 0 && eye_h * eye.shading > 0)) return {};

    T both = facet_D(v, cos_h) * abs(light_h * eye_h) * square(scale);
    Vector3<T> tint(T(1));
    if (v.material->kind == Kind::glass) {  // which picks a side with the chance F
        const T F = fresnel(eye_h, index_ratio(v, to_eye));
        both = both * (reflects ? F : 1 - F);
        if (!reflects) tint = Vector3<T>(v.look.colour);
    } else {
        tint = facet_share(v, eye_h);
    }
    const T G1_light = facet_G1(v, light.shading), G1_eye = facet_G1(v, eye.shading);
    const T per_light = both / abs(eye.shading * light.geometric);
    const T per_eye = both / abs(light.shading * eye.geometric);

    // GGX draws just the mirrors that a direction sees, and Beckmann draws from them all.
    const T drawn_eye = is_beckmann(v) ? cos_h * eye.shading / eye_h : G1_eye;
    const T drawn_light = is_beckmann(v) ? cos_h * light.shading / light_h : G1_light;
    return {tint * (per_light * G1_light * G1_eye * square(eta_eye)),
            per_light * drawn_eye * square(eta_light), per_eye * drawn_light * square(eta_eye)};
}
// book:end

inline double phong_exponent(double alpha) { return 2 / square(alpha) - 2; }

/// f = specular (n + 2) / (2 pi) cos^n, of the angle from the mirror direction (Lafortune and
/// Willems 1994). Directions are drawn with density (n + 1) / (2 pi) cos^n, per solid angle.
template <class T>
inline Scatter<T> phong_lobe(const Vertex<T>& v, const Vector3<T>& to_light,
                             const Vector3<T>& to_eye, const Cosines<T>& light,
                             const Cosines<T>& eye) {
    const double n = phong_exponent(v.look.alpha);
    const T cosine = dot(to_light, mirrored(to_eye, v.ns));
    if (!(cosine > 0)) return {};
    const T lobe = exp(n * log(cosine)) / (2 * pi);
    return {Vector3<T>(v.material->specular) * ((n + 2) * lobe * light.shading / light.geometric),
            (n + 1) * lobe / abs(light.geometric), (n + 1) * lobe / abs(eye.geometric)};
}

template <class T>
inline Vector3<T> sample_phong(const Vertex<T>& v, const Vector3<T>& back, const T& a, const T& b) {
    const T cosine = exp(log(1 - b) / (phong_exponent(v.look.alpha) + 1));
    return frame_about(mirrored(back, v.ns)).to_world(sample_cap(a, T(1), cosine));
}

inline Vec2 invert_phong(const Vertex<>& v, const Vec3& back, const Vec3& onward) {
    const Vec3 local = frame_about(mirrored(back, v.ns)).to_local(onward);
    return {azimuth(local), 1 - std::pow(local.z, phong_exponent(v.look.alpha) + 1)};
}

}  // namespace lw
