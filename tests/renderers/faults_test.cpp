// Scenes with a known answer, and the faults that other renderers have had, in every renderer.
#include "common/program/render.h"
#include "tests/renderers/scenes.h"
#include "tests/support/catch.h"

namespace lw {
namespace {

/// The chains carry all the light, 4 steps at a time, and start from evenly spread samples.
const ChainSettings all_by_chains{
    .chains = 128,
    .bootstrap = 0.5,
    .switches = {.without = {"direct-light", "split", "light-rate", "two-stage", "mixture",
                             "beacons", "caustics"}}};

/// One row of the table, for the worst of the renderers.
void check_all(const std::string& name, const std::string& against,
               const std::vector<Subject>& subjects, const ChainSettings& settings = all_by_chains,
               const Sampling& sampling = {}) {
    Finding worst;
    for (const Contender& c : contenders()) {
        if (c.name == "uniform") continue;  // it has tests of its own
        if (!can_render(c, subjects[0].model) || (!c.has_chains && settings.chains != 128))
            continue;
        const Finding finding = judge(subjects, c.prepare, settings, sampling);
        INFO(c.name << ", " << name);
        CHECK(abs(finding.z) < z_limit);
        if (c.has_chains) CHECK(finding.chains_share > 0.95);
        CHECK(finding.lost_seeds <= 1e-4 * finding.seeds);
        keep_worst(worst, finding);
    }
    check_unbiased("every renderer, " + name, against, worst, 0);
}

void check_all(const std::string& name, const Subject& exact) {
    check_all(name, "exact value", {exact});
}

/// Where nothing absorbs, the picture is 1, but for the 0.01% or less that glass traps for longer
/// than any path.
Subject white(const Model& model) {
    Subject subject = exactly(model, {glm::vec3(1)});
    for (Estimate& value : subject.truth) value.error = 1e-4;
    return subject;
}

TEST_CASE("A square lamp that slides across the view gives its exact blur") {
    Model model;
    model.view = {.position = {0, 0, 1}, .fov = 90, .width = 4, .height = 4};  // it sees [-1, 1]^2
    add_square(model, lamp(Rgb(1)), {-0.5, 0, 0}, {0.5, 0, 0}, {0, 1, 0});
    move_last(model, {.translation = {1, 0, 0}});
    std::vector<glm::vec3> pixels(16);  // a point at x is covered for the time 1 - |x|
    for (int i = 0; i < 16; ++i) pixels[i] = glm::vec3(i % 4 == 0 || i % 4 == 3 ? 0.25 : 0.75);
    check_all("sliding lamp", exactly(model, pixels));
}

TEST_CASE("A closed box that emits 1 and reflects a has the radiance 1 / (1 - a), to its borders") {
    const Rgb albedo(0.2, 0.35, 0.5);
    Model model = room({.colour = albedo, .emission = Rgb(1)}, any_length);
    std::tie(model.view.width, model.view.height) = GENERATE(std::pair(16, 4), std::pair(4, 16));
    model.view.fov = model.view.width == 16 ? 30 : 90;
    check_all("furnace, " + std::to_string(model.view.width) + " wide", "exact value",
              {exactly(model, {1.0 / (1.0 - albedo)})}, all_by_chains, {.spp = 8});
}

TEST_CASE("A furnace that stops at 5 segments is caught") {
    const Subject cut = exactly(square_room({.emission = Rgb(1)}, 5), {glm::vec3(2)});
    check_caught({"fused, furnace cut at 5 segments", "exact value",
                  judge({cut}, contender("fused").prepare, {}).z, 0});
}

TEST_CASE("A room that absorbs little loses none of its long paths") {
    // Each wall emits what it absorbs, so the radiance is 1. Mirrors keep the connections few.
    Model model =
        square_room({.kind = Kind::metal, .colour = Rgb(0.97), .emission = Rgb(0.03)}, any_length);
    model.materials[4].kind = Kind::diffuse;
    for (const std::string name : {"path", "bdpt"}) {
        check_unbiased(
            name + ", 14% of the light beyond 64 segments", "exact value",
            judge({exactly(model, {glm::vec3(1)})}, contender(name).prepare, {}, {.spp = 8}), 0);
    }
    model.max_length = length_limit;
    check_caught({"the same room, cut at 64 segments", "exact value",
                  judge({exactly(model, {glm::vec3(1)})}, contender("path").prepare, {}, quickly).z,
                  0});
}

TEST_CASE("Paths too long for a chain still count") {
    // The right of the picture looks down the gap between two mirrors, by some 70 reflections. The
    // rest is a lamp.
    Model model;
    model.view = {.position = Vec3(0), .look_at = {0, 1, -1}, .fov = 2, .width = 4, .height = 4};
    for (const double y : {-0.01, 0.01})
        add_square(model, {.kind = Kind::metal, .colour = Rgb(1)}, {0, y, -0.7}, {0.05, 0, 0},
                   {0, 0, 0.75});
    add_square(model, lamp(Rgb(1)), {0, 0, -1.4}, {0.05, 0, 0}, {0, 0.01, 0});
    add_square(model, lamp(Rgb(1)), {-0.00194, 0.005, -0.005}, {0.002, 0, 0}, {0, 0.002, 0});
    for (const auto& [name, plain] : {std::pair{"mlt", true}, {"fused", false}}) {
        check_unbiased(std::string(name) + ", a quarter of the light beyond 64 segments",
                       "exact value",
                       judge({exactly(model, {glm::vec3(1)})}, contender(name).prepare,
                             {.bootstrap = 2, .switches = {.plain = plain}}, {.spp = 8}),
                       0);
    }
}

TEST_CASE("A path ends even where nothing absorbs") {
    const Scene scene = make_scene(
        square_room({.kind = Kind::metal, .colour = Rgb(1), .emission = Rgb(1e-3)}, any_length));
    for (const Contender& c : contenders()) {
        if (c.name == "light") continue;  // it cannot see mirrors
        const Image image = render(scene, c.prepare(scene, {.switches = {.plain = true}}, 1), 4);
        CHECK(luminance(Rgb(image.pixels[0])) > 0);
    }
}

TEST_CASE("A ground under a sky and a sun reflects their irradiance") {
    Model model;
    model.view = {.position = {0, 1, 0.3}, .fov = 60, .width = 4, .height = 4};
    const Rgb albedo(0.3, 0.5, 0.7), sky(0.6, 0.4, 0.3);
    add_square(model, {.colour = albedo}, Vec3(0), {0, 0, 1.5}, {1.5, 0, 0});
    add_sky(model, sky);
    const Sun sun{{0.6, 0.8, 0}, 0.005, Rgb(3e4)};  // as small as the real one
    model.sky.suns = {sun};
    const Rgb irradiance = pi * (sky + sun.radiance * square(sin(sun.radius)) * sun.direction.y);
    check_all("sky and small sun", exactly(model, {albedo / pi * irradiance}));
}

TEST_CASE("A sheet that is partly there lets its share of the light by") {
    Model model;
    model.view = {.position = {0, 0, 1}, .fov = 90, .width = 4, .height = 4};
    add_square(model, lamp(Rgb(1)), Vec3(0), {1, 0, 0}, {0, 1, 0});
    add_square(model, {.colour = Rgb(0), .opacity = 0.3}, {0, 0, 0.5}, {1, 0, 0}, {0, 1, 0});
    check_all("veil", exactly(model, {glm::vec3(0.7)}));
}

TEST_CASE("Things that absorb nothing vanish in a furnace, whatever they are") {
    const auto furnace = [](Key seed, bool with_delta_materials) {
        return white(lossless_furnace(seed, with_delta_materials));
    };
    Finding worst;
    for (Key seed = 1; seed <= 24; ++seed)
        keep_worst(worst,
                   judge({furnace(seed, true)}, contender("path").prepare, {}, {.seed = seed}));
    check_unbiased("path, 24 random furnaces", "exact value", worst, 0);
    check_all("random furnaces", "exact value", {furnace(25, true), furnace(26, true)});
    check_all("random white furnace", furnace(27, false));

    // A ray that enters glass and never leaves it keeps the factor 1 / eta^2.
    Subject doubled = furnace(27, false);
    add_square(doubled.model, {.kind = Kind::glass, .colour = Rgb(1)}, {0, 0, 0.6}, {0.1, 0, 0},
               {0, 0.1, 0});
    check_caught({"a furnace with a stray face of glass", "exact value",
                  judge({doubled}, contender("path").prepare, {}, quickly).z, 0});
}

TEST_CASE("A white ball inside glass vanishes in a furnace") {
    Model model = square_room(lamp(Rgb(1)), length_limit);
    model.view.fov = 25;  // nearer the rim, the facets trap light for longer than any limit
    add_ball(model, {.kind = Kind::glass, .colour = Rgb(1)}, {0, -0.25, 0}, 0.6, 12, false);
    add_ball(model, {.colour = Rgb(1)}, {0, -0.25, 0}, 0.25, 4, false);
    check_all("white ball in glass", white(model));
}

TEST_CASE("A lamp inside glass is dimmed by (1 - F) / eta^2, and lights the room alike for all") {
    Model model = room({}, 2);
    model.view = {.position = {0, 0, 0.9}, .fov = 1, .width = 4, .height = 4};
    add_square(model, {.kind = Kind::glass, .colour = Rgb(1)}, {0, 0, 0.5}, {1, 0, 0}, {0, 1, 0});
    add_square(model, lamp(Rgb(1)), {0, 0, 0}, {0.5, 0, 0}, {0, 0.5, 0});
    check_all("lamp under glass", exactly(model, {glm::vec3(0.96 / 2.25)}));
    check_all("lamp in rough glass", "stored reference", {stored("lamp-in-rough-glass")});
    check_unbiased("light, lamp in rough glass out of view", "stored reference",
                   judge({stored("globe-out-of-view")}, contender("light").prepare, {}), 0);
}

TEST_CASE("Two lamps, 100 to 1 in area, give the sum of their pictures") {
    Subject both{two_lamps(1, 1), stored("large-lamp").truth};
    const Estimates small = stored("small-lamp").truth;
    for (std::size_t i = 0; i < small.size(); ++i) {
        Estimate& sum = both.truth[i];
        sum = {sum.mean + small[i].mean, std::hypot(sum.error, small[i].error)};
    }
    CHECK(small[0].mean > 0.03 * both.truth[0].mean);  // so that its loss would show
    check_all("two unequal lamps", "the sum of two references", {both});
}

TEST_CASE("Cutting up a lamp, or reversing the walls, changes nothing") {
    Subject subject = stored("lit-room");
    check_all("lamp of 200 triangles", "a lamp of 2", {{lit_room(100), subject.truth}});
    for (Triangle& triangle : std::span(subject.model.triangles).first(12))
        std::swap(triangle.corner[0], triangle.corner[1]);
    check_all("walls reversed", "the walls as they were", {subject});
}

TEST_CASE("A coarse ball with smooth normals, under a grazing lamp, gives one picture") {
    check_all("coarse smooth ball", "stored reference", {stored("coarse-smooth-ball")});
}

TEST_CASE("One chain, or more chains than mutations, gives the same mean") {
    ChainSettings settings = all_by_chains;
    settings.chains = GENERATE(1, 100);
    settings.bootstrap = 1;
    settings.switches.without.emplace_back(
        "sobol");  // whose tables would take longer than so small a batch
    const bool one = settings.chains == 1;
    check_all(one ? "one chain" : "more chains than steps", "stored reference",
              {stored("lit-room")}, settings, {.spp = one ? 0.25 : 4});
}

}  // namespace
}  // namespace lw
