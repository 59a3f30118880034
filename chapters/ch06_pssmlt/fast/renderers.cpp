#include "ch06_pssmlt/fast/renderers.h"

#include "ch03_importance/bdpt.h"
#include "ch03_importance/path_tracer.h"

namespace lw {

Renderer pssmlt_renderer(const Scene& scene, const ChainSettings& settings, const SmallSteps& steps,
                         const std::string& integrator, const Pilot& pilot) {
    const bool over_bdpt = integrator == "bdpt";
    const auto chains = [&](const Scene& own) {
        return kelemen_chains(own, over_bdpt ? bdpt_integrator(own) : path_integrator(own), steps);
    };
    return optimised<KelemenState>(scene, settings, pilot,
                                   {.chains = chains, .traits = {.over_bdpt = over_bdpt}});
}

Renderer mmlt_renderer(const Scene& scene, const ChainSettings& settings, const SmallSteps& steps,
                       const Pilot& pilot) {
    const auto chains = [&](const Scene& own) {
        return with_partial_steps(mmlt_chains(own, steps), settings.switches);
    };
    return optimised<PrimaryState>(scene, settings, pilot, {chains});
}

}  // namespace lw
