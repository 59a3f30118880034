// The photon walk, against the caustics that BDPT finds. The lamps are large, so that it can.
#include "ch03_importance/bdpt.h"
#include "ch03_importance/fast/sobol.h"
#include "ch08_fused/fast/caustic_chains.h"
#include "ch08_fused/fast/renderers.h"
#include "common/program/render.h"
#include "tests/renderers/scenes.h"
#include "tests/support/catch.h"

namespace lw {
namespace {

const std::string by_bdpt = "BDPT's caustics";

Renderer just_caustics(const Scene& scene, const ChainSettings&, Key) {
    const Integrator integrator = [&scene](const Sampler& u, PathSamples& paths) {
        trace_both_ways(scene, u, paths);
        std::erase_if(paths, [&](const PathSample& path) {
            const std::optional<Path> x = build_path(scene, u, path.s, path.t);
            return !x || !is_caustic(*x);
        });
    };
    return independent_renderer(scene, integrator, pixel_by_pixel(scene, sobol_points), 1e4);
}

/// The reference has half the noise that a test may have.
Subject caustics_of(Model model) {
    model.view.width = model.view.height = 4;
    const Sampling sampling{512, 2, bias_to_catch() / 2, 0.015};
    return {model, judge({{model, {}}}, just_caustics, {}, sampling).found[0]};
}

/// A floor under slats of glass, and beside a mirror ball. Many tries miss a slat. There are no
/// folds, whose variance is infinite.
const Subject& slats() {
    static const Subject subject = caustics_of([] {
        Model model = room({.colour = Rgb(0)}, 4);
        model.view = {.position = {0, -0.55, 0.25}, .look_at = {0, -1, 0}, .fov = 60};
        model.materials[2].colour = Rgb(0.8);
        add_square(model, lamp(Rgb(3)), {0, 0.2, 0}, {0.3, 0, 0}, {0, 0, 0.3});
        for (int i = -3; i <= 3; ++i)
            add_square(model, {.kind = Kind::glass, .colour = {1, 0.9, 0.8}}, {0.15 * i, -0.5, 0},
                       {0, 0, 0.5}, {0.05, 0.01, 0});
        add_ball(model, {.kind = Kind::metal, .colour = Rgb(0.9)}, {0, -0.75, -0.75}, 0.22, 6);
        return model;
    }());
    return subject;
}

/// The limit of 0 hands over all of their light.
Plan plan_for(const Scene& scene) {
    return {std::make_shared<Scene>(scene), {}, {}, pixel_by_pixel(scene, sobol_points)};
}

/// With a radius as wide as a slat, so that many tries fail.
Prepare photon_walk(bool with_tries) {
    return [with_tries](const Scene& scene, const ChainSettings&, Key seed) {
        const auto add_batch = [with_tries, plan = plan_for(scene),
                                aiming = choose_aiming(scene, seed).value()](const Batch& batch,
                                                                             Film& film) {
            const auto N = static_cast<std::int64_t>(batch.spp * 16);
            const Swarm swarm = launch_swarm(*plan.scene, aiming, N, 0.08, subkey(batch.key, 0));
            const PointSet points = plan.points(subkey(batch.key, 1), N);
            for (std::int64_t i = 0; i < N; ++i) {
                find_caustics(plan, swarm, std::bind_front(std::cref(points), i),
                              [&](const PathState& x, const Rgb& estimate, double tries) {
                                  film.splat(
                                      x.splats[0].point,
                                      estimate / (batch.spp * 16 * (with_tries ? 1 : tries)));
                              });
            }
        };
        return Renderer{.add_batch = add_batch};
    };
}

Prepare specialist(auto render) {
    return [render](const Scene& scene, const ChainSettings&, Key seed) {
        const Aiming aiming = choose_aiming(scene, seed).value();
        const auto add_batch = [render, aiming, plan = plan_for(scene),
                                reach = choose_reach(scene, aiming, seed)](const Batch& batch,
                                                                           Film& film) {
            render(aiming, reach, plan, static_cast<std::int64_t>(batch.spp * 16), batch.key, film);
        };
        return Renderer{.add_batch = add_batch};
    };
}

void check_caustics(const std::string& name, const Subject& subject, const Prepare& prepare) {
    const Finding finding = judge({subject}, prepare, {}, {.spp = 128, .in_whole = 0.03});
    check_unbiased(Verdict{name, by_bdpt, finding.z, finding.in_part});
}

TEST_CASE("The photon walk finds the light under slats, but not without its tries") {
    check_caustics("photon walk, slats", slats(), photon_walk(true));
    check_caught({"photon walk without its tries", by_bdpt,
                  judge({slats()}, photon_walk(false), {}, {128, 1, 0.06, 0.06}).z, 0});
}

TEST_CASE("Chains that the photon walk seeds find the same light") {
    check_caustics("caustic chains, slats", slats(), specialist(run_caustic_chains));
}

TEST_CASE("The photon walk follows a sky's light through glass of several faces") {
    Model model;
    model.view = {.position = {0, 0.25, 0.25}, .fov = 50};
    model.max_length = 7;
    add_square(model, {.kind = Kind::plastic, .colour = {0.8, 0.6, 0.4}, .alpha = 0.3, .coat = 0.2},
               Vec3(0), {0, 0, 0.3}, {0.3, 0, 0});
    add_ball(model, {.kind = Kind::glass, .colour = {1, 0.9, 0.8}}, {0, 0.1, 0}, 0.55, 8);
    add_ball(model, {.kind = Kind::glass, .colour = Rgb(1), .eta = 0.8}, {0, 0.1, 0}, 0.47, 8);
    add_sky(model, Rgb(0.5), true);
    model.sky.suns = {{unit(Vec3(0.4, 1, 0.5)), 0.5, {3, 2, 1}}};
    check_caustics("photon walk, under a sky", caustics_of(model), specialist(render_caustics));
}

/// Flat water of index eta lies at depth d under a lamp at height h, over a white floor.
TEST_CASE(
    "By default, the fused renderer shows a floor under water that a speck of a lamp lights") {
    constexpr double h = 0.6, d = 0.3, eta = 1.5, side = 1e-3, radiance = 1e6;
    Model model;
    model.view = {
        .position = {0, 0.4, 0.01}, .look_at = {0, -d, 0}, .fov = 2, .width = 32, .height = 32};
    model.max_length = 4;
    add_square(model, {.colour = Rgb(1)}, {0, -d, 0}, {0, 0, 0.3}, {0.3, 0, 0});
    add_square(model, {.kind = Kind::glass, .colour = Rgb(1), .eta = eta}, Vec3(0), {0, 0, 0.3},
               {0.3, 0, 0});
    add_square(model, lamp(Rgb(radiance)), {0.03, h, 0}, {side / 2, 0, 0}, {0, 0, side / 2});
    // The water passes 96% each way, and the floor seems to lie at the depth d / eta.
    const double irradiance = 0.96 * radiance * square(side) / square(h + d / eta);
    const double truth = 0.96 * irradiance / (pi * square(eta));

    const Scene scene = make_scene(model);
    const auto brightness = [&](const ChainSettings& settings) {
        return mean_luminance(render(scene, fused_renderer(scene, {settings}, 1), 256).pixels);
    };
    CHECK_THAT(brightness({}), WithinRel(truth, 0.03));
    CHECK(brightness({.switches = {.without = {"caustics"}}}) < truth / 2);
}

}  // namespace
}  // namespace lw
