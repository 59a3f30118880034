// Vectors and colours. T is the scalar type: double, except in chapter 7's frozen replay.
#pragma once

#define GLM_FORCE_UNRESTRICTED_GENTYPE
#define GLM_FORCE_INLINE
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>

namespace lw {

using std::abs, std::cos, std::exp, std::log, std::sin, std::sqrt;
using std::numbers::pi;

template <class T>
using Vector2 = glm::vec<2, T>;
template <class T>
using Vector3 = glm::vec<3, T>;

using Vec2 = Vector2<double>;
using Vec3 = Vector3<double>;
using Rgb = Vector3<double>;

template <class T>
inline T square(const T& x) {
    return x * x;
}

template <class T>
inline Vector3<T> unit(const Vector3<T>& v) {
    return v * (1 / sqrt(dot(v, v)));
}

/// How bright a colour looks. It is positive whenever any channel is.
template <class T>
inline T luminance(const Vector3<T>& c) {
    return 0.2126 * c.r + 0.7152 * c.g + 0.0722 * c.b;
}

inline double largest(const Vec3& v) { return std::max({v.x, v.y, v.z}); }

}  // namespace lw
