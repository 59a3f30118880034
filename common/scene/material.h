// The BSDF: how much light a surface scatters from one direction to another. `scatter` evaluates it
// and gives its densities; material_sampling.h samples it and inverts that.
#pragma once

#include "common/scene/lobes.h"

namespace lw {

// book:begin is-specular
/// A mirror or smooth glass is specular: it joins only directions that obey its law, so a path can
/// be traced through it but never connected to it.
template <class T>
inline bool is_specular(const Vertex<T>& v) {
    return v.material && v.material->alpha == 0 && v.material->kind != Kind::diffuse;
}
// book:end

/// Whether light can pass through the surface.
inline bool transmits(const Vertex<>& v) { return v.material->kind == Kind::glass; }

/// What a method may know of a BSDF's shape: the part of it that clings to a half-vector.
struct Gloss {
    double share;  // 0 if the surface is diffuse, and 1 if it has no diffuse part
    double alpha;  // that lobe's width; 0 if it is specular

    bool operator==(const Gloss&) const = default;
};

inline Gloss gloss_of(const Vertex<>& v) {
    const Material& m = *v.material;
    switch (m.kind) {
        case Kind::diffuse: return {0, 1};
        case Kind::plastic: return {m.coat, m.alpha};
        case Kind::coated: return {std::lerp(fresnel(1.0, 1 / m.eta), 1.0, m.metallic), m.alpha};
        case Kind::phong:  // whose width is about the mirror direction, which turns twice as fast
            return {luminance(m.specular) / (luminance(m.specular + m.colour) + 1e-9), m.alpha / 2};
        default: return {1, m.alpha};
    }
}

/// Whether the surface sends a ray on in much the same direction, whatever numbers are drawn.
inline bool is_narrow(const Vertex<>& v) {
    const auto [share, alpha] = gloss_of(v);
    return share == 1 && alpha <= 0.1;
}

/// Whether any of the scene's surfaces is specular.
inline bool has_specular(const Scene& scene) {
    return std::ranges::any_of(
        scene.materials, [](const Material& m) { return m.kind != Kind::diffuse && m.alpha == 0; });
}

/// Whether a diffuse base lies under the glossy lobe.
inline bool has_base(const Material& m) {
    return m.kind == Kind::plastic || m.kind == Kind::phong || m.kind == Kind::coated;
}

/// What the glossy lobe leaves to the base. A coat lets 1 - F in and 1 - F out, and the light that
/// it turns back tries again. The rougher it is, the nearer F stays to its value head on; that
/// share is a fit to what the lobe reflects.
template <class T>
inline T base_weight(const Vertex<T>& v, const T& cos_light, const T& cos_eye) {
    const Material& m = *v.material;
    if (m.kind != Kind::coated) return T(m.kind == Kind::plastic ? 1 - m.coat : 1);
    const double rough =
        square(v.look.alpha) / (square(v.look.alpha) + (is_beckmann(v) ? 0.35 : 0.11));
    const double head_on = rough * square((m.eta - 1) / (m.eta + 1));
    const auto passed = [&](const auto& F) { return (1 - head_on) - (1 - rough) * F; };
    return passed(fresnel(cos_light, 1 / m.eta)) * passed(fresnel(cos_eye, 1 / m.eta)) *
           ((1 - v.look.metallic) / passed(mean_fresnel(m.eta)));
}

/// How often a path that arrives with this cosine samples the glossy lobe rather than the base.
template <class T>
inline T gloss_chance(const Vertex<T>& v, const T& cosine) {
    const Material& m = *v.material;
    const double colour = luminance(v.look.colour);
    const auto chance = [](const T& gloss, const T& base) {
        return std::clamp(gloss / (gloss + base + 1e-9), T(0.2), T(0.9));
    };
    if (m.kind == Kind::phong) return chance(T(luminance(m.specular)), T(colour));
    const T coat = m.kind == Kind::coated ? fresnel(cosine, 1 / m.eta) : T(m.coat);
    const double metal = v.look.metallic;
    return chance((1 - metal) * coat + metal * colour, (1 - metal) * (1 - coat) * colour);
}

// book:begin scatter
/// At a specular vertex the caller must know that the directions obey the law of the surface.
template <class T>
inline Scatter<T> scatter(const Vertex<T>& v, const Vector3<T>& to_light,
                          const Vector3<T>& to_eye) {
    const Cosines<T> light{dot(to_light, v.ns), dot(to_light, v.ng)};
    const Cosines<T> eye{dot(to_eye, v.ns), dot(to_eye, v.ng)};
    // Where the two normals disagree about a direction's side, light would leak through.
    if (!(light.shading * light.geometric > 0 && eye.shading * eye.geometric > 0)) return {};

    const Material& m = *v.material;
    if (m.kind != Kind::glass && light.shading * eye.shading < 0) return {};
    if (m.kind == Kind::diffuse) return diffuse_lobe(v.look.colour, light, eye);
    const Scatter<T> gloss = m.kind == Kind::phong
                                 ? phong_lobe(v, to_light, to_eye, light, eye)
                                 : microfacet_lobe(v, to_light, to_eye, light, eye);
    if (!has_base(m)) return gloss;

    const Scatter<T> base = diffuse_lobe(v.look.colour, light, eye);
    const T from_eye = gloss_chance(v, eye.shading), from_light = gloss_chance(v, light.shading);
    return {gloss.f + base.f * base_weight(v, light.shading, eye.shading),
            from_eye * gloss.pdf_psa_to_light + (1 - from_eye) * base.pdf_psa_to_light,
            from_light * gloss.pdf_psa_to_eye + (1 - from_light) * base.pdf_psa_to_eye};
}
// book:end

}  // namespace lw
