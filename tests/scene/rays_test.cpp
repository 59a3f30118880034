// Rays neither slip between triangles nor lose what is small.
#include "common/scene/camera.h"
#include "common/scene/lamps.h"
#include "tests/support/catch.h"
#include "tests/support/models.h"
#include "tests/support/verdict.h"

namespace lw {
namespace {

Vertex<> point_in_space(const Scene& scene, const Vec3& p) {
    Vertex<> v = camera_vertex(scene.camera, 0.0);
    v.p = p;
    return v;
}

Vec3 any_direction(Rng& rng) { return sample_cap(rng.uniform(), rng.uniform(), -1.0); }

TEST_CASE("No ray leaves a closed ball, even if it is aimed at an edge or a corner") {
    const double radius = GENERATE(0.05, 1, 5, 300);
    const int rings = GENERATE(4, 150);
    Model model;
    add_ball(model, {}, Vec3(0.1, 0.2, 0.3) * radius, radius, rings);
    const Scene scene = make_scene(model);
    Rng rng(1);
    int leaks = 0;
    for (int i = 0; i < 50'000; ++i) {
        const auto& corner =
            scene.triangles[rng.below(static_cast<int>(scene.triangles.size()))].corner;
        const Vec3 target =
            mix(Vec3(corner[i % 3]), Vec3(corner[(i + 1) % 3]), i % 4 == 0 ? 0 : rng.uniform());
        const Vec3 from = (Vec3(0.1, 0.2, 0.3) + 0.7 * any_direction(rng)) * radius;
        leaks += trace(scene, point_in_space(scene, from), unit(target - from)) ? 0 : 1;
    }
    CHECK(leaks == 0);
}

TEST_CASE("A thin gap above a huge ground still casts its shadow, from a lamp or from the sky") {
    Model model;
    add_square(model, {}, Vec3(0), {0, 0, 1e4}, {1e4, 0, 0});
    add_square(model, {}, {0, 1e-4, 0}, {0, 0, 0.5}, {0.5, 0, 0});
    add_square(model, lamp(Rgb(1)), {0, 500, 0}, {1, 0, 0}, {0, 0, 1});
    add_sky(model, Rgb(1));
    const Scene scene = make_scene(model);
    for (const double x : {0.2, 0.7}) {
        const Vertex<> ground = vertex_at(scene, 0, Vec3(x, 0, 0.1), 0.0);
        const bool shaded = x < 0.5;
        CHECK(visible(scene, ground, vertex_at(scene, 4, Vec3(0, 500, 0), 0.0)) != shaded);
        CHECK(visible(scene, sky_vertex(scene, unit(Vec3(0, 1, 0.1)), 0.0), ground) != shaded);
        CHECK((trace(scene, ground, unit(Vec3(0, 1, 0.1)))->triangle != the_sky) == shaded);
    }
}

TEST_CASE("A cut-out stops its share of the rays, and of the shadow rays") {
    Model model;
    model.textures = {{2, 1, {{0, 0, 0}, {255, 255, 255}}}};
    const double opacity = GENERATE(1, 0.3);
    add_square(model, {.opacity = opacity, .opacity_map = {.texture = 0, .clamp = {true, true}}},
               Vec3(0), {1, 0, 0}, {0, 1, 0});
    const Scene scene = make_scene(model);
    Rng rng(2);
    for (const double x : {-0.8, 0.8}) {
        Moments hit, shaded;
        for (int i = 0; i < 20'000; ++i) {
            const Vec3 p(x + 0.1 * rng.uniform(), rng.uniform(), 1);
            add(hit, trace(scene, point_in_space(scene, p), {0, 0, -1}) ? 1 : 0);
            add(shaded,
                visible(scene, point_in_space(scene, p), point_in_space(scene, p - Vec3(0, 0, 2)))
                    ? 0
                    : 1);
        }
        for (const Moments& share : {hit, shaded})
            CHECK(abs(share.mean - (x < 0 ? 0 : opacity)) <= z_limit * standard_error(share));
    }
}

}  // namespace
}  // namespace lw
