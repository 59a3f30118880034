// How the normals h of a rough surface's tiny mirrors are spread: GGX or Beckmann (Walter et al.
// 2007). Each can be evaluated, sampled, asked for a density, and inverted.
#pragma once

#include "common/math/frame.h"
#include "common/math/warps.h"
#include "common/scene/surface.h"

namespace lw {

/// D(h), the density of mirror normals. On a smooth surface it is a Dirac delta at h = n. That
/// same delta then stands in f and in every density, and always cancels, so we return its
/// coefficient.
template <class T>
inline T ggx_D(const T& cosine, double alpha) {
    if (alpha == 0) return T(1);
    return square(alpha) / (pi * square(1 + (square(alpha) - 1) * square(cosine)));
}

/// Smith's G1: the share of the mirrors that a direction can see.
template <class T>
inline T ggx_G1(const T& cosine, double alpha) {
    if (alpha == 0) return T(1);
    return 2 * abs(cosine) /
           (abs(cosine) + sqrt(square(alpha) + (1 - square(alpha)) * square(cosine)));
}

/// v with its part across n multiplied by `factor`, made unit again.
template <class T>
inline Vector3<T> stretched(const Vector3<T>& v, const Vector3<T>& n, double factor) {
    return unit(v * T(factor) + n * ((1 - factor) * dot(v, n)));
}

/// A mirror normal, in proportion to how much of it w sees (Dupuy and Benyoub 2023). Stretched to
/// alpha = 1 the surface is a hemisphere, which reflects w uniformly over a cap. n faces w.
template <class T>
inline Vector3<T> sample_ggx(const Vector3<T>& n, const Vector3<T>& w, double alpha, const T& a,
                             const T& b) {
    if (alpha == 0) return n;
    const Vector3<T> seen = stretched(w, n, alpha);
    const Vector3<T> reflected = frame_about(n).to_world(sample_cap(a, b, -dot(seen, n)));
    return stretched(seen + reflected, n, alpha);
}

inline Vec2 invert_ggx(const Vec3& n, const Vec3& w, double alpha, const Vec3& h) {
    const Vec3 seen = stretched(w, n, alpha);
    const Vec3 reflected = mirrored(seen, stretched(h, n, 1 / alpha));
    return invert_cap(frame_about(n).to_local(reflected), -dot(seen, n));
}

template <class T>
inline T beckmann_D(const T& cosine, double alpha) {
    const T cos2 = square(cosine);
    return exp((cos2 - 1) / (cos2 * square(alpha))) / (pi * square(alpha * cos2));
}

/// Walter's rational fit.
template <class T>
inline T beckmann_G1(const T& cosine, double alpha) {
    if (square(cosine) > square(1.6 * alpha) * (1 - square(cosine))) return T(1);
    const T x = abs(cosine) / (alpha * sqrt(1 - square(cosine)));
    return x * (3.535 + 2.181 * x) / (1 + x * (2.276 + 2.577 * x));
}

/// With density D cos: the squared slope is exponential. Drawing just the mirrors that are seen, as
/// for GGX, has no closed form.
template <class T>
inline Vector3<T> sample_beckmann(const Vector3<T>& n, double alpha, const T& a, const T& b) {
    const T slope = alpha * sqrt(-log(1 - b));
    const auto [sine, cosine] = sine_and_cosine(2 * pi * a);
    return unit(frame_about(n).to_world({slope * cosine, slope * sine, T(1)}));
}

inline Vec2 invert_beckmann(const Vec3& n, double alpha, const Vec3& h) {
    const Vec3 local = frame_about(n).to_local(h);
    const Vec2 slope = Vec2(local) / local.z;
    return {azimuth(slope), -std::expm1(-dot(slope, slope) / square(alpha))};
}

/// With no width, the two are the same.
template <class T>
inline bool is_beckmann(const Vertex<T>& v) {
    return v.material->distribution == Distribution::beckmann && v.look.alpha > 0;
}

template <class T>
inline T facet_D(const Vertex<T>& v, const T& cosine) {
    return is_beckmann(v) ? beckmann_D(cosine, v.look.alpha) : ggx_D(cosine, v.look.alpha);
}

template <class T>
inline T facet_G1(const Vertex<T>& v, const T& cosine) {
    return is_beckmann(v) ? beckmann_G1(cosine, v.look.alpha) : ggx_G1(cosine, v.look.alpha);
}

template <class T>
inline Vector3<T> sample_facet(const Vertex<T>& v, const Vector3<T>& n, const Vector3<T>& w,
                               const T& a, const T& b) {
    return is_beckmann(v) ? sample_beckmann(n, v.look.alpha, a, b)
                          : sample_ggx(n, w, v.look.alpha, a, b);
}

inline Vec2 invert_facet(const Vertex<>& v, const Vec3& n, const Vec3& w, const Vec3& h) {
    return is_beckmann(v) ? invert_beckmann(n, v.look.alpha, h) : invert_ggx(n, w, v.look.alpha, h);
}

}  // namespace lw
