// Metal and glass as tiny mirrors, and the mirror that joins two directions (Walter et al. 2007).
// All directions point away from the surface.
#pragma once

#include "common/scene/distributions.h"
#include "common/scene/fresnel.h"

namespace lw {

/// n or -n, whichever lies on w's side.
template <class T>
inline Vector3<T> facing(const Vector3<T>& n, const Vector3<T>& w) {
    return dot(n, w) > 0 ? n : -n;
}

/// The index of refraction on w's side of glass, over the index on the other side.
template <class T>
inline double index_ratio(const Vertex<T>& v, const Vector3<T>& w) {
    return dot(w, v.ns) > 0 ? 1 / v.material->eta : v.material->eta;
}

// book:begin half-vector
/// The normal h of the mirror that joins two directions, by reflection or by refraction.
template <class T>
struct HalfVector {
    Vector3<T> h;  // along +-(eta_a a + eta_b b), on the side of the shading normal
    T scale;       // +-1 / |eta_a a + eta_b b|
    double eta_a, eta_b;
    bool reflects;
};

template <class T>
inline HalfVector<T> half_vector(const Vertex<T>& v, const Vector3<T>& a, const Vector3<T>& b) {
    const bool a_in_front = dot(a, v.ns) > 0, reflects = a_in_front == (dot(b, v.ns) > 0);
    const double eta_a = reflects || a_in_front ? 1 : v.material->eta;
    const double eta_b = reflects || !a_in_front ? 1 : v.material->eta;
    const Vector3<T> sum = a * T(eta_a) + b * T(eta_b);
    const T scale = (dot(sum, v.ns) > 0 ? 1 : -1) / sqrt(dot(sum, sum));
    return {sum * scale, scale, eta_a, eta_b, reflects};
}
// book:end

/// The inverse of half_vector: the direction that the mirror h joins to w, if there is one.
template <class T>
inline std::optional<Vector3<T>> bounce(const Vertex<T>& v, const Vector3<T>& w,
                                        const Vector3<T>& h, bool reflects) {
    const T cosine = dot(w, h), side = dot(w, v.ns);
    if (!(cosine * dot(h, v.ns) * side > 0)) return {};  // w sees the mirror's back
    if (reflects) {
        const Vector3<T> onward = mirrored(w, h);
        if (dot(onward, v.ns) * side > 0) return onward;
        return {};
    }
    const double ratio = index_ratio(v, w);  // Snell: sin_onward = ratio * sin
    const T cos2_onward = 1 - square(ratio) * (1 - square(cosine));
    if (!(cos2_onward > 0)) return {};
    const T cos_onward = cosine > 0 ? -sqrt(cos2_onward) : sqrt(cos2_onward);
    const Vector3<T> onward = h * (ratio * cosine + cos_onward) - w * T(ratio);
    if (dot(onward, v.ns) * side < 0) return onward;
    return {};
}

}  // namespace lw
