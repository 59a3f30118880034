// Each sampler of common/ against the density that is claimed for it.
#include <numeric>

#include "common/scene/camera.h"
#include "common/scene/lamps.h"
#include "common/scene/material_sampling.h"
#include "tests/support/catch.h"
#include "tests/support/models.h"
#include "tests/support/verdict.h"

namespace lw {
namespace {

constexpr int draws = 100'000;

PrimarySample<double> numbers(Rng& rng) {
    return {rng.uniform(), rng.uniform(), rng.uniform(), rng.uniform()};
}

/// Sorts directions into 12 x 12 bins of equal solid angle. The last bin is for draws that fail.
double direction_p(const std::function<std::optional<Vec3>(Rng&)>& draw,
                   const std::function<double(const Vec3&)>& pdf_solid_angle) {
    constexpr int n = 12, fine = 60 * n;
    const auto bin = [](const Vec2& at) {
        return std::min(int(at.y * n), n - 1) * n + int(at.x * n);
    };
    std::vector<double> observed(n * n + 1), expected(n * n + 1);
    Rng rng(7);
    for (int i = 0; i < draws; ++i) {
        const std::optional<Vec3> w = draw(rng);
        ++observed[w && pdf_solid_angle(*w) > 0 ? bin(invert_cap(*w, -1)) : n * n];
    }
    for (int i = 0; i < fine * fine; ++i) {
        const auto [row, column] = std::div(i, fine);
        const Vec2 at = (Vec2(column, row) + 0.5) / double(fine);
        expected[bin(at)] +=
            draws * pdf_solid_angle(sample_cap(at.x, at.y, -1.0)) * 4 * pi / (fine * fine);
    }
    expected.back() = std::max(0.0, draws - std::reduce(expected.begin(), expected.end()));
    return chi_square_p(observed, expected);
}

const std::array<Material, 4> rough_materials = {
    Material{}, Material{.kind = Kind::metal, .alpha = 0.3},
    Material{.kind = Kind::glass, .colour = Rgb(1), .alpha = 0.4},
    Material{.kind = Kind::plastic, .colour = Rgb(1), .alpha = 0.25, .coat = 0.3}};

Vertex<> bent_vertex(const Material& m) {
    return {Vec3(0), {0, 1, 0}, unit(Vec3(0.2, 1, 0.1)), 0, {m.colour, m.emission, m.alpha}, &m, 0};
}

double material_p(const Material& drawn, const Material& claimed, const Vec3& back, bool to_light) {
    const Vertex<> v = bent_vertex(claimed);
    return direction_p(
        [&](Rng& rng) { return sample_direction(bent_vertex(drawn), back, numbers(rng)); },
        [&](const Vec3& w) {
            return abs(w.y) * (to_light ? scatter(v, w, back).pdf_psa_to_light
                                        : scatter(v, back, w).pdf_psa_to_eye);
        });
}

TEST_CASE("Each material draws directions with the density that it gives, from either side") {
    const Material& m = rough_materials.at(GENERATE(0, 1, 2, 3));
    const Vec3 back = GENERATE(unit(Vec3(0.7, 0.6, 0.2)), unit(Vec3(-0.3, -0.8, 0.4)));
    CHECK(material_p(m, m, back, GENERATE(true, false)) > p_limit);
}

TEST_CASE("A roughness that is 10% out is caught") {
    CHECK(material_p({.kind = Kind::metal, .alpha = 0.33}, rough_materials[1],
                     unit(Vec3(0.7, 0.6, 0.2)), true) < p_limit);
}

TEST_CASE("No material makes light, and each is reciprocal but for eta^2") {
    const Material& m = rough_materials.at(GENERATE(0, 1, 2, 3));
    Vertex<> v = bent_vertex(m);
    v.ns = v.ng;
    const Vec3 to_light = GENERATE(Vec3(0.6, 0.8, 0), Vec3(0, 0.28, 0.96), Vec3(0.6, -0.8, 0));
    const auto eta2 = [&](const Vec3& w) {
        return m.kind == Kind::glass && w.y < 0 ? square(m.eta) : 1;
    };
    Rng rng(3);
    Moments albedo;
    double worst = 0;
    for (int i = 0; i < 20'000; ++i) {
        const std::optional<Vec3> w = sample_direction(v, to_light, numbers(rng));
        const Scatter<> bsdf = w ? scatter(v, to_light, *w) : Scatter<>{};
        add(albedo, bsdf.f.g > 0 ? bsdf.f.g / bsdf.pdf_psa_to_eye : 0);
        if (w && bsdf.f.g > 0)
            worst = std::max(
                worst,
                abs(scatter(v, *w, to_light).f.g * eta2(*w) / (bsdf.f.g * eta2(to_light)) - 1));
    }
    CHECK(albedo.mean < 1 + z_limit * standard_error(albedo));
    CHECK(albedo.mean > 0.35);
    CHECK(worst < 1e-9);
}

TEST_CASE("The camera's directions have the density W") {
    const Camera camera = make_scene(room({}, 1)).camera;
    CHECK(direction_p(
              [&](Rng& rng) { return camera_direction(camera, rng.uniform(), rng.uniform()); },
              [&](const Vec3& w) {
                  return image_point(camera, w) ? importance(camera, w) * dot(w, camera.forward)
                                                : 0;
              }) > p_limit);
}

TEST_CASE("Lamp points have the density lamp_pdf_area, within each triangle too") {
    const Scene scene = make_scene(gallery());
    std::vector<double> observed(4 * scene.triangles.size()), expected = observed;
    Rng rng(5);
    for (int i = 0; i < draws; ++i) {
        const Vertex<> v = sample_lamp(scene, numbers(rng), 0.0);
        const Facet facet(scene.triangles[v.triangle]);
        const Vec2 w = facet.weights(v.p - facet.corner);
        const int bin = 4 * v.triangle + (w.x > 0.5 ? 0 : w.y > 0.5 ? 1 : w.x + w.y < 0.5 ? 2 : 3);
        ++observed[bin];
        expected[bin] = draws * lamp_pdf_area(scene, v) * length(facet.n) / 8;
    }
    CHECK(chi_square_p(observed, expected) > p_limit);
}

}  // namespace
}  // namespace lw
