#include "ch07_h2mc/fast/renderers.h"

namespace lw {

HessianSettings optimised(HessianSettings hessian, const Switches& switches) {
    if (uses(switches, optimisation::few_coordinates)) hessian.coordinates = few_coordinates;
    if (uses(switches, optimisation::lamp_window)) hessian.extra = lamp_window;
    return hessian;
}

Renderer h2mc_renderer(const Scene& scene, const ChainSettings& settings, const SmallSteps& steps,
                       const HessianSettings& hessian, const Pilot& pilot) {
    const auto chains = [&](const Scene& own) {
        const Switches& switches = settings.switches;
        return with_partial_steps(h2mc_chains(own, steps, optimised(hessian, switches)), switches);
    };
    return optimised<PrimaryState>(scene, settings, pilot,
                                   {.chains = chains, .traits = {.step_cost = 2}});
}

}  // namespace lw
