// Warps turn uniform numbers into points and directions. Beside each stands its inverse.
#pragma once

#include "common/math/rng.h"
#include "common/math/vector.h"

namespace lw {

// book:begin numbers
/// The uniform numbers that make one vertex of a path: its part of a point in primary sample space.
template <class T>
struct PrimarySample {
    T a, b;      // a direction, or a point on a lamp
    T choice;    // which lobe, or which lamp
    T roulette;  // whether the path goes on
};
// book:end

inline PrimarySample<double> random_numbers(Rng& rng) {
    return {rng.uniform(), rng.uniform(), rng.uniform(), rng.uniform()};
}

/// x modulo 1. A tiny negative x would round to 1, so that is caught.
inline double wrap(double x) {
    const double fraction = x - std::floor(x);
    return fraction < 1 ? fraction : 0;
}

/// The angle from the x axis towards the y axis, as a share of a turn.
inline double azimuth(const Vec2& v) { return wrap(std::atan2(v.y, v.x) / (2 * pi)); }

template <class T>
inline std::pair<T, T> sine_and_cosine(const T& angle) {
    return {sin(angle), cos(angle)};
}

// book:begin cap
/// Uniform on the part of the unit sphere above z = floor. Slices of equal height have equal area.
template <class T>
inline Vector3<T> sample_cap(const T& a, const T& b, const T& floor) {
    const T depth = b * (1 - floor);
    const T radius = sqrt(depth * (2 - depth));
    const auto [sine, cosine] = sine_and_cosine(2 * pi * a);
    return {radius * cosine, radius * sine, 1 - depth};
}

inline Vec2 invert_cap(const Vec3& point, double floor) {
    return {azimuth(point), (1 - point.z) / (1 - floor)};
}
// book:end

template <class T>
inline Vector3<T> mirrored(const Vector3<T>& w, const Vector3<T>& n) {
    return n * (2 * dot(w, n)) - w;
}

// book:begin cosine
/// Density cos(theta) / pi about n: aim at a uniform point of the unit sphere resting on the
/// surface.
template <class T>
inline Vector3<T> sample_cosine(const Vector3<T>& n, const T& a, const T& b) {
    return unit(n + sample_cap(a, b, T(-1)));
}

inline Vec2 invert_cosine(const Vec3& n, const Vec3& w) { return invert_cap(mirrored(n, w), -1); }
// book:end

/// Uniform on a triangle, as the weights of its second and third corners.
template <class T>
inline Vector2<T> sample_triangle(const T& a, const T& b) {
    const T root = sqrt(a);
    return {root * (1 - b), root * b};
}

inline Vec2 invert_triangle(const Vec2& weights) {
    const double root = weights.x + weights.y;
    return {square(root), weights.y / root};
}

}  // namespace lw
