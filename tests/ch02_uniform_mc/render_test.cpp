// The uniform renderer, in scenes whose radiance is known exactly.
#include "common/program/render.h"
#include "ch02_uniform_mc/uniform_render.h"
#include "common/math/error.h"
#include "common/scene/material_sampling.h"
#include "tests/ch02_uniform_mc/judge.h"

namespace lw::lab {
namespace {

/// The square centre +- e1 +- e2, whose front faces e1 x e2.
void add_square(Model& model, const Material& material, const Vec3& centre, const Vec3& e1,
                const Vec3& e2) {
    const auto index = static_cast<int>(model.materials.size());
    model.materials.push_back(material);
    for (const double side : {1, -1}) {
        const std::array<glm::vec3, 3> corners{centre - side * (e1 + e2), centre + side * (e1 - e2),
                                               centre + side * (e1 + e2)};
        model.triangles.push_back({.corner = corners, .material = index});
    }
}

/// A narrow view of the origin, from along the z axis.
Model empty_model(int max_length) {
    Model model;
    model.view = {.position = {0, 0, 0.5}, .fov = 0.01, .width = 3, .height = 2};
    model.max_length = max_length;
    return model;
}

/// Inside a box whose walls all emit 1.
Model furnace(double reflectance, int max_length) {
    Model model = empty_model(max_length);
    const Material wall{.colour = Rgb(reflectance), .emission = Rgb(1)};
    const std::array axes{Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)};
    for (int i = 0; i < 3; ++i) {
        add_square(model, wall, -axes[i], axes[(i + 1) % 3], axes[(i + 2) % 3]);
        add_square(model, wall, axes[i], axes[(i + 2) % 3], axes[(i + 1) % 3]);
    }
    return model;
}

/// The truth may have a standard error of its own.
Verdict judge_render(const std::string& name, const Model& model, double truth, int spp = 512,
                     double truth_error = 0) {
    const Scene scene = make_scene(model);
    const Renderer renderer = uniform_renderer(scene);
    Moments pixels;
    for (Key seed = 0; seed < 50; ++seed) {
        for (const auto& pixel : render(scene, renderer, spp, seed).pixels) add(pixels, pixel.g);
    }
    const double error = std::hypot(standard_error(pixels), truth_error);
    return {name, "exact value", (pixels.mean - truth) / error, detectable(error) / truth};
}

TEST_CASE("A furnace gives 1 + rho + rho^2 + ..., a term for each segment") {
    check_unbiased(judge_render("uniform render, furnace", furnace(0.5, 4), 1.875));
    check_caught(judge_render("uniform render, a segment short", furnace(0.5, 3), 1.875));
}

TEST_CASE("A square lamp lights a wall by its form factor") {
    Model model = empty_model(2);
    add_square(model, {.colour = Rgb(0.5)}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0});
    add_square(model, {.colour = Rgb(0), .emission = Rgb(1)}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0});
    const double form_factor = 4 / pi * sqrt(0.5) * std::atan(sqrt(0.5));
    check_unbiased(
        judge_render("uniform render, square lamp", model, 0.5 * form_factor, 1024 * effort()));
}

TEST_CASE("Smooth glass in a furnace reflects F, and passes (1 - F) / eta^2") {
    Model model = furnace(0, 2);
    add_square(model, {.kind = Kind::glass, .colour = Rgb(1)}, {0, 0, 0}, {0.5, 0, 0}, {0, 0.5, 0});
    check_unbiased(judge_render("uniform render, smooth glass", model, 0.04 + 0.96 / 2.25));
}

TEST_CASE("Rough glass scatters as much under uniform directions as under its own") {
    Model model = furnace(0, 2);
    add_square(model, {.kind = Kind::glass, .colour = Rgb(1), .alpha = 0.8}, {0, 0, 0}, {0.5, 0, 0},
               {0, 0.5, 0});
    const Vec3 z(0, 0, 1);
    const Vertex<> v{Vec3(0),
                     z,
                     z,
                     0,
                     {Rgb(1), Rgb(0), model.materials.back().alpha, 0},
                     &model.materials.back(),
                     0};
    const auto weight = [&](Rng& rng) {
        const auto w = sample_direction(
            v, z, PrimarySample<double>{rng.uniform(), rng.uniform(), rng.uniform(), 0});
        const Scatter<> bsdf = w ? scatter(v, *w, z) : Scatter<>{};
        return bsdf.pdf_psa_to_light > 0 ? bsdf.f.g / bsdf.pdf_psa_to_light : 0;
    };
    const Moments truth = repeat(weight, 400'000 * effort(), 3);
    Verdict verdict = judge_render("uniform render, rough glass", model, truth.mean,
                                   10'000 * effort(), standard_error(truth));
    verdict.against = "importance sampling";
    check_unbiased(verdict);
}

TEST_CASE("A scene with no light is refused") {
    Model model = empty_model(2);
    add_square(model, {}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0});
    CHECK_THROWS_AS(check_uniform_finds_light(make_scene(model)), InputError);
    CHECK_NOTHROW(check_uniform_finds_light(make_scene(furnace(0, 1))));
}

}  // namespace
}  // namespace lw::lab
