// The environment light: points on the sky's dome, and directions from them.
#pragma once

#include "common/math/discrete.h"
#include "common/math/warps.h"
#include "common/scene/surface.h"

namespace lw {

/// The scene has its camera and its triangles, but no dome yet.
Dome make_dome(const Scene& scene);

/// The sky's light has parts: part 0 is the sky itself, and part i is the i-th sun.
int sky_parts(const Scene& scene);

/// The integral of a part's luminance over all directions, roughly.
double sky_strength(const Scene& scene, int part);

/// The cell of a piecewise-constant density in which u falls, and how far through it, from 0 to 1.
template <class T>
inline std::pair<int, T> sample_cell(const std::vector<double>& cdf, const T& u) {
    const auto i = pick_by_sums(std::span(cdf).subspan(1), static_cast<double>(u));
    return {static_cast<int>(i), (u - cdf[i]) / (cdf[i + 1] - cdf[i])};
}

// book:begin sample-sky
/// A direction to look in. For the sky, b picks a row of cells and a picks a cell of that row, and
/// what is left of them picks a uniform direction in the cell. For a sun it is uniform in the disc.
template <class T>
inline Vector3<T> sample_sky(const Scene& scene, int part, const T& a, const T& b) {
    const Sky& sky = scene.model->sky;
    if (part > 0) {
        const Sun& sun = sky.suns[part - 1];
        return frame_about(Vector3<T>(sun.direction))
            .to_world(sample_cap(a, b, T(cos(sun.radius))));
    }
    const Dome& dome = *scene.dome;
    const auto [row, down] = sample_cell(dome.row_cdf, b);
    const auto [column, along] = sample_cell(dome.column_cdf[row], a);
    const auto columns = static_cast<double>(dome.column_cdf[row].size() - 1);
    const T up = dome.height[row] + down * (dome.height[row + 1] - dome.height[row]);
    const auto [sine, cosine] = sine_and_cosine((along + column) * (2 * pi / columns));
    const T level = sqrt(1 - square(up));
    return Vector3<T>(sky.axes.b) * up +
           (Vector3<T>(sky.axes.n) * cosine - Vector3<T>(sky.axes.t) * sine) * level;
}
// book:end

double sky_pdf_solid_angle(const Scene& scene, int part, const Vec3& direction);

/// The numbers a and b from which sample_sky makes a direction.
Vec2 invert_sky(const Scene& scene, int part, const Vec3& direction);

// book:begin aim
/// A ray from the dome that misses the scene is wasted. With s the squared sine of its angle from
/// the centre, half the rays have s below the stage's, and none is beyond the reach:
/// P(s) is proportional to s / (stage + s).  eq:sky-aim
struct Aim {
    double stage, reach;

    explicit Aim(const Dome& dome)
        : stage(square(dome.stage / dome.radius)), reach(square(dome.reach / dome.radius)) {}
    double whole() const { return reach / (stage + reach); }
};

template <class T>
inline Vector3<T> sample_aim(const Aim& aim, const Vector3<T>& inwards, const T& a, const T& b) {
    const T share = b * aim.whole(), s = aim.stage * share / (1 - share);
    const auto [sine, cosine] = sine_and_cosine(2 * pi * a);
    return frame_about(inwards).to_world({sqrt(s) * cosine, sqrt(s) * sine, sqrt(1 - s)});
}

/// Projected solid angle is pi ds.
template <class T>
inline T aim_pdf_psa(const Aim& aim, const Vector3<T>& inwards, const Vector3<T>& w) {
    const Vector3<T> across = cross(inwards, w);
    const T s = dot(across, across);
    return s > aim.reach ? T(0) : aim.stage / (pi * aim.whole() * square(aim.stage + s));
}
// book:end

inline Vec2 invert_aim(const Aim& aim, const Vec3& inwards, const Vec3& w) {
    const Vec2 across = frame_about(inwards).to_local(w);
    const double s = dot(across, across);
    return {azimuth(across), s / (aim.stage + s) / aim.whole()};
}

}  // namespace lw
