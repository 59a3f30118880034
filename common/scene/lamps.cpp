#include "common/scene/lamps.h"

namespace lw {
namespace {

/// The chance of picking a part of the sky, times that part's density for the direction.
double joint_pdf_solid_angle(const Scene& scene, int part, const Vec3& direction) {
    const std::size_t lamp = scene.lamps.triangles.size() + part;
    const double chance = scene.lamps.cdf[lamp + 1] - scene.lamps.cdf[lamp];
    return chance > 0 ? chance * sky_pdf_solid_angle(scene, part, direction) : 0;
}

/// A sun lies over the sky, so either may have made a direction: each as likely as it is to do so.
int draw_sky_part(const Scene& scene, const Vec3& direction, Rng& rng) {
    std::vector<double> pdfs(sky_parts(scene));
    for (int part = 0; part < std::ssize(pdfs); ++part)
        pdfs[part] = joint_pdf_solid_angle(scene, part, direction);
    return static_cast<int>(pick(pdfs, rng.uniform()));
}

}  // namespace

double dome_pdf_area(const Scene& scene, const Vec3& direction) {
    double sum = 0;
    for (int part = 0; part < sky_parts(scene); ++part)
        sum += joint_pdf_solid_angle(scene, part, direction);
    return sum / square(scene.dome->radius);
}

Vec2 invert_emission(const Scene& scene, const Vertex<>& v, const Vec3& w) {
    return v.triangle == the_sky ? invert_aim(Aim(*scene.dome), v.ng, w) : invert_cosine(v.ng, w);
}

// book:begin invert-lamp
PrimarySample<double> invert_lamp(const Scene& scene, const Vertex<>& v, Rng& rng) {
    const Lamps& lamps = scene.lamps;
    const auto numbers = [&](const Vec2& ab, std::ptrdiff_t i) -> PrimarySample<double> {
        return {ab.x, ab.y, std::lerp(lamps.cdf[i], lamps.cdf[i + 1], rng.uniform()),
                rng.uniform()};
    };
    if (v.triangle == the_sky) {
        const int part = draw_sky_part(scene, -v.ng, rng);
        return numbers(invert_sky(scene, part, -v.ng), std::ssize(lamps.triangles) + part);
    }
    const Facet facet(scene.triangles[v.triangle]);
    return numbers(invert_triangle(facet.weights(rest_position(scene, v) - facet.corner)),
                   std::ranges::lower_bound(lamps.triangles, v.triangle) - lamps.triangles.begin());
}
// book:end

}  // namespace lw
