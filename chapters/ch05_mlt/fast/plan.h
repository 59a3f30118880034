// What the pilots decide for a Metropolis renderer, before its first batch.
#pragma once

#include <memory>

#include "ch03_importance/path.h"
#include "ch05_mlt/chains.h"
#include "ch05_mlt/fast/settings.h"
#include "ch05_mlt/fast/split.h"

namespace lw {

namespace optimisation {
constexpr Optimisation light_rate{"light-rate"};
}

struct Plan;

// book:begin plan
/// A sampler for one kind of path. It renders the share c of those, in the chains' place.
struct Specialist {
    std::function<bool(const Path&)> takes = {};
    std::function<void(const Plan&, std::int64_t samples, Key, Film&)> render = {};
    bool is_last_resort = false;  // it is no better than the chains, if they can be given seeds
};

/// What differs from one method to another.
struct Traits {
    double step_cost = 1;   // roughly, in bootstrap samples
    bool over_bdpt = true;  // whether the chains' integrator is BDPT
    bool has_path = true;   // whether a state is a single path
    Specialist specialist = {};
};

struct Plan {
    std::shared_ptr<const Scene> scene;  // with the light rate
    Traits traits = {};
    Budget budget = {};
    Points points = random_points;  // of the bootstrap
    Split split = {};
    bool leaves_beacons = false;
    double specialist_rate = 0;  // its samples for each step of the chains
};
// book:end

/// The budget that the settings ask for.
Budget plain_budget(const ChainSettings& settings);

/// Runs the pilots. `build` makes the renderer for a plan.
Plan make_plan(const Scene& scene, const Traits& traits, const ChainSettings& settings,
               const Pilot& pilot, const std::function<Renderer(const Plan&)>& build);

}  // namespace lw
