#include "ch08_fused/fast/renderers.h"

namespace lw {

Chains<FusedState> fused_chains(const Scene& scene, const FusedSettings& settings) {
    const Switches& switches = settings.chains.switches;
    auto of_numbers =
        with_partial_steps(mmlt_chains(scene, settings.small_steps), switches).mutations;
    // The Hessian step is used only if --mutations names it.
    of_numbers.push_back(hessian_mutation(scene, optimised(settings.hessian, switches), 0));
    return fused_chains(scene, path_mutations(scene, settings.steps), of_numbers);
}

Renderer fused_renderer(const Scene& scene, const FusedSettings& settings, const Pilot& pilot) {
    Recipe<FusedState> recipe{[&](const Scene& own) { return fused_chains(own, settings); }};
    if (uses(settings.chains.switches, optimisation::caustics))
        recipe.traits.specialist = caustic_specialist(scene, pilot);
    if (settings.chains.mutations.empty() && uses(settings.chains.switches, optimisation::mixture))
        recipe.tune = [&](Chains<FusedState>& chains) { tune_mixture(chains, pilot); };
    return optimised(scene, settings.chains, pilot, recipe);
}

Renderer manifold_renderer(const Scene& scene, const FusedSettings& settings, const Pilot& pilot) {
    const auto chains = [&](const Scene& own) { return manifold_chains(own, settings.steps); };
    return optimised<PathState>(scene, settings.chains, pilot, {chains});
}

}  // namespace lw
