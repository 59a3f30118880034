#include "ch05_mlt/fast/plan.h"

#include "ch03_importance/fast/sobol.h"
#include "ch05_mlt/fast/beacons.h"
#include "ch05_mlt/fast/hand_over.h"
#include "ch05_mlt/fast/two_stage.h"

namespace lw {
namespace {

/// A short render, on a film so coarse that each of its cells gets a few dozen steps.
Image rough_picture(Plan plan, const Pilot& pilot,
                    const std::function<Renderer(const Plan&)>& build) {
    constexpr double steps_a_cell = 30, bootstrap_a_step = 0.3;
    const View& view = plan.scene->view;
    const auto pixels = static_cast<double>(pixel_count(*plan.scene));
    const double steps = pilot_size(pilot, 1.5 * pixels, 2e3, 7.5e4) / plan.traits.step_cost;
    plan.budget = {
        .steps = steps / pixels, .bootstrap = bootstrap_a_step * steps / pixels, .chains = 32};
    plan.specialist_rate = 1.0 / 16;
    const double cell = sqrt(pixels * steps_a_cell / steps);
    const auto cells = [&](int side) { return std::clamp(static_cast<int>(side / cell), 1, 256); };
    Film film(cells(view.width), cells(view.height), plan.scene->lamps.brightest);
    build(plan).add_batch({subkey(pilot.seed, 0x70696c6f74), 1}, film);
    return film.develop();
}

/// The mean of e m c I / p, which is the integral of the chains' target.
double chains_light(const Plan& plan, const SplitPilot& found) {
    double sum = 0;
    PathSamples paths;
    for (std::int64_t i = 0; i < std::ssize(found.samples); ++i) {
        paths.clear();
        for (const SplitPilot::Found& one : found.samples[i]) paths.push_back(one.path);
        hand_over(plan, std::bind_front(std::cref(found.points), i), paths);
        sum += weight_of(paths);
    }
    return sum / static_cast<double>(found.samples.size());
}

/// The same for the specialist, whose e is 1.
double specialists_light(const Plan& plan, const Pilot& pilot) {
    Grid light = plan.split.m;
    Film film(light.width, light.height, plan.scene->lamps.brightest);
    const std::int64_t samples = pilot_size(pilot, pixel_count(*plan.scene) / 8.0, 1 << 9, 1 << 13);
    plan.traits.specialist.render(plan, samples, subkey(pilot.seed, 0x736d73), film);
    std::ranges::transform(light.values, film.develop().pixels, light.values.begin(),
                           [](double m, const Rgb& pixel) { return m * luminance(pixel); });
    return mean(light);
}

double power_of_two_near(double x) { return std::exp2(std::round(std::log2(x))); }

/// Keeps the specialist only if it would save much noise, or finds light that the bootstrap misses.
/// Returns its light.
double judge_specialist(Plan& plan, const SplitPilot& found, const Pilot& pilot) {
    if (!plan.traits.specialist.render) return 0;
    const double light = specialists_light(plan, pilot);
    Plan without = plan;
    without.traits.specialist = {};
    const double found_too = chains_light(without, found) - chains_light(plan, found);
    const bool would_gain = light > 0.05 && !plan.traits.specialist.is_last_resort;
    if (!would_gain && found_too >= 0.75 * light) plan = without;
    return plan.traits.specialist.render ? light : 0;
}

/// Beacons pay only if they would have much light to gather.
void judge_beacons(Plan& plan, const SplitPilot& found) {
    const double without = chains_light(plan, found);
    plan.leaves_beacons = true;  // on trial
    plan.leaves_beacons = without - chains_light(plan, found) > 0.05;
}

/// Sizes the bootstrap, the chains and the specialist by the light that each has to render.
void divide_effort(Plan& plan, const SplitPilot& found, double special_light,
                   double given_samples) {
    const Division division{divide(found, plan.split.limit).V, chains_light(plan, found)};
    const double special =
        std::min(power_of_two_near(special_light / (2 * division.b + 1e-9)), 8.0);

    // The bootstrap also has to find the seeds, and to give each pixel its direct light.
    const double for_seeds = plan.split.limit > 1 ? 1 : 0.125;
    const double for_direct = found.direct_light.mean > 0.05 ? std::max(0.25, special / 2) : 0;
    const double wanted = power_of_two_near(samples_a_step(division, plan.traits.step_cost));
    const double samples = given_samples > 0
                               ? given_samples
                               : std::clamp(wanted, std::max(for_seeds, for_direct), 8.0);
    plan.specialist_rate = std::max(special, std::max(samples, 1.0) / 32);

    Budget& budget = plan.budget;
    // A chain that sticks leaves a spot as bright as the chain is long.
    budget.chain_length = samples > 1 ? 1024 : 2048;
    // Where the chains do little of the work, larger batches suit the Sobol points.
    if (samples > 2) budget.batch *= 8 / (1 + plan.scene->lamps.launch_chance);
    // --spp counts whichever there is most of. A sample of the specialist's counts twice.
    budget.steps = 1 / std::max({1.0, samples, 2 * special});
    budget.bootstrap = samples * budget.steps;
}

}  // namespace

Budget plain_budget(const ChainSettings& settings) {
    Budget budget{.chains = settings.chains};
    if (settings.bootstrap > 0) budget.bootstrap = settings.bootstrap;
    return budget;
}

Plan make_plan(const Scene& scene, const Traits& traits, const ChainSettings& settings,
               const Pilot& pilot, const std::function<Renderer(const Plan&)>& build) {
    const auto on = [&](const Optimisation& optimisation) {
        return uses(settings.switches, optimisation);
    };
    const double rate = on(optimisation::light_rate) ? 0.25 : 1;
    Plan plan{std::make_shared<Scene>(with_launch_chance(scene, rate)), traits,
              plain_budget(settings)};
    if (on(optimisation::sobol)) plan.points = pixel_by_pixel(scene, sobol_points);
    plan.split.bootstrap_has_direct_light = on(optimisation::direct_light);

    const auto half = [&](int which) {
        const Pilot own(subkey(pilot.seed, which), pilot.effort);
        return inverse_brightness(rough_picture(plan, own, build));
    };
    Grid m = agreed(half(0), half(1));
    if (!on(optimisation::two_stage)) {  // the split still needs the picture's mean brightness
        for (double& value : m.values) value = 1 / value;
        m = {1, 1, {1 / mean(m)}};
    }
    plan.split.m = m;

    const SplitPilot found = run_split_pilot(*plan.scene, plan.split, pilot);
    if (on(optimisation::split))
        plan.split.limit =
            settings.handover > 0 ? settings.handover : best_limit(found, traits.step_cost);
    const double special_light = judge_specialist(plan, found, pilot);
    // A beacon has just one time, so it cannot be shared in a scene that moves.
    if (on(optimisation::beacons) && traits.has_path && scene.motions.empty())
        judge_beacons(plan, found);
    divide_effort(plan, found, special_light, settings.bootstrap);
    return plan;
}

}  // namespace lw
