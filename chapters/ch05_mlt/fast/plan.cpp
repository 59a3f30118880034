#include "ch05_mlt/fast/plan.h"

#include "ch03_importance/bdpt.h"
#include "ch03_importance/fast/sobol.h"
#include "ch05_mlt/fast/two_stage.h"

namespace lw {
namespace {

/// A short render, on a film so coarse that each of its cells gets a few dozen steps.
Image rough_picture(Plan plan, const Pilot& pilot,
                    const std::function<Renderer(const Plan&)>& build, double step_cost) {
    constexpr double steps_a_cell = 30, bootstrap_a_step = 0.3;
    const View& view = plan.scene->view;
    const auto pixels = static_cast<double>(pixel_count(*plan.scene));
    const double steps = pilot_size(pilot, 1.5 * pixels, 2e3, 7.5e4) / step_cost;
    plan.budget = {
        .steps = steps / pixels, .bootstrap = bootstrap_a_step * steps / pixels, .chains = 32};
    const double cell = sqrt(pixels * steps_a_cell / steps);
    const auto cells = [&](int side) { return std::clamp(static_cast<int>(side / cell), 1, 256); };
    Film film(cells(view.width), cells(view.height), plan.scene->lamps.brightest);
    build(plan).add_batch({subkey(pilot.seed, 0x70696c6f74), 1}, film);
    return film.develop();
}

void size_bootstrap(Plan& plan, double samples_a_step) {
    Budget& budget = plan.budget;
    // A chain that sticks leaves a spot as bright as the chain is long, so short chains are better.
    // But they need more seeds, and a small bootstrap has few that differ.
    budget.chain_length = static_cast<int>(std::clamp(2048 / samples_a_step, 1024.0, 16384.0));
    // Where the bootstrap does most of the work, larger batches suit its Sobol points.
    if (samples_a_step > 2) budget.batch *= 4 / (1 + plan.scene->lamps.launch_chance);
    // --spp counts whichever there is more of.
    budget.bootstrap = std::min(samples_a_step, 1.0);
    budget.steps = budget.bootstrap / samples_a_step;
}

}  // namespace

Budget plain_budget(const ChainSettings& settings) {
    Budget budget{.chains = settings.chains};
    if (settings.bootstrap > 0) budget.bootstrap = settings.bootstrap;
    return budget;
}

Plan make_plan(const Scene& scene, const ChainSettings& settings, const Pilot& pilot,
               const std::function<Renderer(const Plan&)>& build, double step_cost) {
    const auto on = [&](const Optimisation& optimisation) {
        return uses(settings.switches, optimisation);
    };
    const double rate = on(optimisation::light_rate) ? 0.25 : 1;
    Plan plan{std::make_shared<Scene>(with_launch_chance(scene, rate)), plain_budget(settings)};
    if (on(optimisation::sobol)) plan.points = pixel_by_pixel(scene, sobol_points);
    plan.split.bootstrap_has_direct_light = on(optimisation::direct_light);

    const auto half = [&](int which) {
        const Pilot own(subkey(pilot.seed, which), pilot.effort);
        return inverse_brightness(rough_picture(plan, own, build, step_cost));
    };
    Grid m = agreed(half(0), half(1));
    if (!on(optimisation::two_stage)) {  // the split still needs the picture's mean brightness
        for (double& value : m.values) value = 1 / value;
        m = {1, 1, {1 / mean(m)}};
    }
    plan.split.m = m;

    Division division{0, plan.budget.bootstrap};
    if (on(optimisation::split)) {
        division = divide_effort(*plan.scene, plan.split, step_cost, pilot);
        if (settings.handover > 0) division.limit = settings.handover;
    }
    plan.split.limit = division.limit;
    size_bootstrap(plan, settings.bootstrap > 0 ? settings.bootstrap : division.bootstrap);
    return plan;
}

// book:begin hand-over
void hand_over(const Plan& plan, PathSamples& paths, Film& film, double scale) {
    thread_local PathSamples kept;
    kept = paths;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        PathSample& path = paths[i];
        const double I_over_p = over_all_techniques(*plan.scene, luminance(path.value), path.s);
        const auto [m, c] = chains_share(plan.split, path.point, length(path), I_over_p);
        kept[i].value *= 1 - c;
        path.value *= m * c;
    }
    splat_all(film, kept, scale);
}
// book:end

}  // namespace lw
