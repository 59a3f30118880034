// What the pilots decide for a Metropolis renderer, before its first batch.
#pragma once

#include <memory>

#include "ch05_mlt/chains.h"
#include "ch05_mlt/fast/settings.h"
#include "ch05_mlt/fast/split.h"

namespace lw {

namespace optimisation {
constexpr Optimisation light_rate{"light-rate"};
}

struct Plan {
    std::shared_ptr<const Scene> scene;  // with the light rate
    Budget budget;
    Points points = random_points;  // of the bootstrap
    Split split = {};
};

/// The budget that the settings ask for.
Budget plain_budget(const ChainSettings& settings);

/// Runs the pilots. `build` makes the renderer for a plan, and one of its steps costs about
/// `step_cost` bootstrap samples.
Plan make_plan(const Scene& scene, const ChainSettings& settings, const Pilot& pilot,
               const std::function<Renderer(const Plan&)>& build, double step_cost);

/// Splats the bootstrap's share of each path, times `scale`, and leaves the paths holding m c f /
/// p.
void hand_over(const Plan& plan, PathSamples& paths, Film& film, double scale);

}  // namespace lw
