// Each sampler of common/ against the density that is claimed for it.
#include <complex>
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

const std::array<Material, 10> rough_materials = {
    Material{},
    Material{.kind = Kind::metal, .alpha = 0.3},
    Material{.kind = Kind::glass, .colour = Rgb(1), .alpha = 0.4},
    Material{.kind = Kind::plastic, .colour = Rgb(1), .alpha = 0.25, .coat = 0.3},
    Material{.kind = Kind::metal,
             .colour = Rgb(1),
             .alpha = 0.3,
             .distribution = Distribution::beckmann,
             .conductor = Conductor{Rgb(0.9), Rgb(2.4)}},
    Material{.kind = Kind::glass,
             .colour = Rgb(1),
             .alpha = 0.4,
             .distribution = Distribution::beckmann},
    Material{.kind = Kind::glass, .colour = Rgb(1), .alpha = 0.4, .eta = 0.7},
    Material{.kind = Kind::phong, .colour = Rgb(0.4), .alpha = 0.3, .specular = Rgb(0.6)},
    Material{.kind = Kind::coated, .colour = Rgb(1), .alpha = 0.25},
    Material{.kind = Kind::coated, .colour = Rgb(0.8), .alpha = 0.3, .metallic = 0.6}};

Vertex<> bent_vertex(const Material& m) {
    return {Vec3(0), {0, 1, 0}, unit(Vec3(0.2, 1, 0.1)), 0, plain_look(m), &m, 0};
}

double material_p(const Material& drawn, const Material& claimed, const Vec3& back, bool to_light) {
    const Vertex<> v = bent_vertex(claimed);
    return direction_p(
        [&](Rng& rng) { return sample_direction(bent_vertex(drawn), back, random_numbers(rng)); },
        [&](const Vec3& w) {
            return abs(w.y) * (to_light ? scatter(v, w, back).pdf_psa_to_light
                                        : scatter(v, back, w).pdf_psa_to_eye);
        });
}

TEST_CASE("Each material draws directions with the density that it gives, from either side") {
    const Material& m = rough_materials.at(GENERATE(range(0, 9)));
    const Vec3 back = GENERATE(unit(Vec3(0.7, 0.6, 0.2)), unit(Vec3(-0.3, -0.8, 0.4)));
    CHECK(material_p(m, m, back, GENERATE(true, false)) > p_limit);
}

TEST_CASE("A roughness that is 10% out is caught") {
    CHECK(material_p({.kind = Kind::metal, .alpha = 0.33}, rough_materials[1],
                     unit(Vec3(0.7, 0.6, 0.2)), true) < p_limit);
}

TEST_CASE("No material makes light, and each is reciprocal but for eta^2") {
    const Material& m = rough_materials.at(GENERATE(range(0, 9)));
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
        const std::optional<Vec3> w = sample_direction(v, to_light, random_numbers(rng));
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

TEST_CASE(
    "The inverse gives each direction back, by numbers that are uniform where they give one") {
    const Vertex<> v = bent_vertex(rough_materials.at(GENERATE(range(0, 9))));
    const Vec3 back = GENERATE(unit(Vec3(0.7, 0.6, 0.2)), unit(Vec3(-0.3, -0.8, 0.4)));
    const auto bin = [](const PrimarySample<double>& u) {
        return int(4 * u.a) + 4 * int(4 * u.b) + 16 * int(8 * u.choice);
    };
    std::array<std::vector<double>, 2> counts{std::vector<double>(128), std::vector<double>(128)};
    double worst = 0;
    Rng rng(9);
    for (int i = 0; i < 40'000; ++i) {
        PrimarySample<double> u = random_numbers(rng);
        const std::optional<Vec3> w = sample_direction(v, back, u);
        if (!w || !(scatter(v, *w, back).pdf_psa_to_light > 0)) continue;
        if (i % 2 == 1) {
            u = invert_direction(v, back, *w, rng);
            worst = std::max(worst, distance(sample_direction(v, back, u).value_or(-*w), *w));
        }
        ++counts.at(i % 2).at(bin(u));
    }
    CHECK(worst < 1e-6);
    CHECK(two_sample_chi_square_p(counts[0], counts[1]) > p_limit);
}

TEST_CASE("A conductor's Fresnel term is that of its complex index") {
    Rng rng(4);
    for (int i = 0; i < 200; ++i) {
        const std::complex<double> n(0.1 + 3 * rng.uniform(), i % 10 == 0 ? 0 : 5 * rng.uniform());
        const double c = rng.uniform();
        const std::complex<double> t = std::sqrt(1.0 - (1 - c * c) / (n * n));
        const double F =
            (std::norm((c - n * t) / (c + n * t)) + std::norm((n * c - t) / (n * c + t))) / 2;
        CHECK_THAT(fresnel(c, Conductor{Rgb(n.real()), Rgb(n.imag())}).g, WithinAbs(F, 1e-7));
    }
}

double albedo_of(const Material& m, double cosine) {
    Vertex<> v = bent_vertex(m);
    v.ns = v.ng;
    const Vec3 to_light(sqrt(1 - square(cosine)), cosine, 0);
    const int side = 200;
    double sum = 0;
    for (int i = 0; i < side * side; ++i) {  // a lattice of numbers
        const PrimarySample<double> u{wrap(i * 0.7548776662), (i + 0.5) / (side * side),
                                      wrap(i * 0.5698402910), 0};
        const std::optional<Vec3> w = sample_direction(v, to_light, u);
        const Scatter<> bsdf = w ? scatter(v, to_light, *w) : Scatter<>{};
        if (bsdf.f.g > 0) sum += bsdf.f.g / bsdf.pdf_psa_to_eye;
    }
    return sum / (side * side);
}

TEST_CASE("The lobes return the light that their formulas promise") {
    const Material phong{
        .kind = Kind::phong, .colour = Rgb(0.25), .alpha = 0.3, .specular = Rgb(0.5)};
    CHECK_THAT(albedo_of(phong, 1), WithinAbs(0.75, 0.003));
    const Material beckmann{.kind = Kind::metal,
                            .colour = Rgb(1),
                            .alpha = 0.1,
                            .distribution = Distribution::beckmann};
    CHECK_THAT(albedo_of(beckmann, 0.8), WithinAbs(1, 0.003));
    for (const double cosine : {1.0, 0.7, 0.4, 0.1}) {
        for (const double eta : {1.2, 1.5, 2.4}) {
            const Material black{
                .kind = Kind::coated, .colour = Rgb(0), .alpha = 0.002, .eta = eta};
            CHECK_THAT(albedo_of(black, cosine), WithinAbs(fresnel(cosine, 1 / eta), 0.003));
            Material white = black;
            white.colour = Rgb(1);
            CHECK_THAT(albedo_of(white, cosine), WithinAbs(1, 0.005));
            for (const double alpha : {0.1, 0.3, 0.6}) {
                white.alpha = alpha;
                INFO(cosine << " " << eta << " " << alpha);
                CHECK(albedo_of(white, cosine) < 1.002);
                if (eta < 2 && cosine > 0.1) CHECK(albedo_of(white, cosine) > 0.95);
            }
        }
    }
}

TEST_CASE("The sky and its sun are drawn with the density that lamp_pdf_area gives") {
    Model model;
    add_sky(model, Rgb(1), GENERATE(false, true));
    model.sky.suns = {{unit(Vec3(0.4, 1, 0.5)), 0.3, Rgb(9)}};
    const Scene scene = make_scene(model);
    const auto p = [&](double turn) {
        return direction_p(
            [&](Rng& rng) { return -sample_lamp(scene, random_numbers(rng), 0.0).ng; },
            [&](const Vec3& w) {
                const Vec3 turned = rotated(w, Vec3(0, 0, 1), cos(turn), sin(turn));
                return lamp_pdf_area(scene, sky_vertex(scene, turned, 0.0)) *
                       square(scene.dome->radius);
            });
    };
    CHECK(p(0) > p_limit);
    CHECK(p(0.02) < p_limit);  // planted: the density is of a sky that is turned by a degree
}

TEST_CASE("A lamp's point and ray are inverted, on the sky and off it") {
    const Scene scene = make_scene(terrace());
    std::array<std::vector<double>, 2> counts{std::vector<double>(256), std::vector<double>(256)};
    Rng rng(6);
    double worst = 0;
    for (int i = 0; i < 60'000; ++i) {
        PrimarySample<double> u = random_numbers(rng);
        const Vertex<> v = sample_lamp(scene, u, 0.0);
        worst = std::max(
            worst, distance(invert_emission(scene, v, sample_emission(scene, v, u)), {u.a, u.b}));
        if (i % 2 == 1) {
            u = invert_lamp(scene, v, rng);
            worst = std::max(worst, distance(sample_lamp(scene, u, 0.0).p, v.p) / length(v.p));
        }
        ++counts.at(i % 2).at(int(4 * u.a) + 4 * int(4 * u.b) + 16 * int(16 * u.choice));
    }
    CHECK(worst < 1e-6);
    CHECK(two_sample_chi_square_p(counts[0], counts[1]) > p_limit);
}

TEST_CASE("Rays from the sky have the density emission_pdf_psa") {
    const Scene scene = make_scene(terrace());
    const Vertex<> v = sky_vertex(scene, unit(Vec3(1, 2, 3)), 0.0);
    const double reach = scene.dome->reach / scene.dome->radius;
    std::vector<double> observed(20), expected(20);
    Rng rng(8);
    for (int i = 0; i < draws; ++i) {
        const Vec3 w = sample_emission(scene, v, random_numbers(rng));
        ++observed.at(static_cast<std::size_t>(20 * length(cross(w, v.ng)) / reach));
    }
    for (int i = 0; i < 2000; ++i) {  // a ring has the projected solid angle 2 pi sin d(sin)
        const double sine = (i + 0.5) / 2000 * reach;
        const Vec3 w = frame_about(v.ng).to_world({sine, 0, sqrt(1 - square(sine))});
        expected[i / 100] += draws * emission_pdf_psa(scene, v, w) * 2 * pi * sine * reach / 2000;
    }
    CHECK(chi_square_p(observed, expected) > p_limit);
}

TEST_CASE("A map's top is up, its middle is ahead, and its right is to the right") {
    Model model;
    add_sky(model, Rgb(2), true);
    model.sky.axes = Sky().axes;
    const Scene scene = make_scene(model);
    const auto seen = [&](double degrees_right, double degrees_up) {
        const double a = degrees_right * pi / 180, b = degrees_up * pi / 180;
        return sky_radiance(scene, {sin(a) * cos(b), sin(b), -cos(a) * cos(b)});
    };
    CHECK(distance(seen(22.5, 22.5), 2.0 * texel(model.textures[0], 4, 1)) < 1e-9);
    CHECK(distance(seen(-157.5, -67.5), 2.0 * texel(model.textures[0], 0, 3)) < 1e-9);
}

TEST_CASE("Lamps are picked by what they give to the picture") {
    const auto lamp_chance = [](Model model, double sky) {
        add_sky(model, Rgb(sky));
        const Scene scene = make_scene(model);
        return scene.lamps.cdf[scene.lamps.triangles.size()];
    };
    Model open;  // a small lamp over a huge floor
    open.view = {.position = {0, 1, 1}, .fov = 30};
    add_square(open, {}, Vec3(0), {0, 0, 500}, {500, 0, 0});
    add_square(open, lamp(Rgb(100)), {0, 1, 0}, {0.1, 0, 0}, {0, 0, 0.1});
    CHECK(lamp_chance(open, 0.1) > 0.7);
    CHECK(lamp_chance(open, 100) < 0.3);

    Model closed = room({}, 8);  // no light of the sky gets in
    add_square(closed, lamp(Rgb(1)), {0, 0.9, 0}, {0.1, 0, 0}, {0, 0, 0.1});
    CHECK(lamp_chance(closed, 1000) > 0.75);
    CHECK(lamp_chance(closed, 1000) < 0.95);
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
        const Vertex<> v = sample_lamp(scene, random_numbers(rng), 0.0);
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
