// Any Metropolis renderer, made fast. Its chains are not changed: they are given another integrand,
// and the bootstrap renders the rest.
#pragma once

#include "ch05_mlt/fast/plan.h"
#include "ch05_mlt/reweighting.h"

namespace lw {

template <class State>
struct Recipe {
    std::function<Chains<State>(const Scene&)> chains;
    double step_cost = 1;   // roughly, in bootstrap samples
    bool over_bdpt = true;  // whether the chains' integrator is BDPT
    /// A last pilot, which may change the mutations' weights.
    std::function<void(Chains<State>&)> tune = {};
};

// book:begin optimised
/// The chains render m c f, and each of their splats is divided by m again.  eq:shared-light
template <class State>
Renderer planned_renderer(const Plan& plan, Chains<State> plain, const Recipe<State>& recipe) {
    const auto own = std::make_shared<const Plan>(plan);
    const PathWeight g = [own](const Vec2& point, int k, double I_over_p) {
        const auto [m, c] = chains_share(own->split, point, k, I_over_p);
        return m * c;
    };
    if (recipe.over_bdpt && plan.split.bootstrap_has_direct_light)
        plain.integrator = bdpt_with_direct_light_by_camera(plain.scene);
    Chains<State> chains = reweighted(plain, g, [own](State& x) {
        for (Splat& splat : x.splats) splat.colour /= look_up(own->split.m, splat.point);
    });
    if (recipe.tune) recipe.tune(chains);

    const auto add_batch = [own, chains, whole = plain.integrator](const BatchSize& size, Key key,
                                                                   Film& film, ChainLog& log) {
        const auto sharing = [&](const Sampler& u, PathSamples& paths) {
            whole(u, paths);
            hand_over(*own, paths, film, 1 / static_cast<double>(size.N));
        };
        const Bootstrap bootstrap =
            run_bootstrap(sharing, own->points(subkey(key, 0), size.N), size.N);
        run_chains(chains, bootstrap, size, subkey(key, 1), film, log);
    };
    return chain_renderer(chains.scene, plan.budget, blank_log(chains.mutations), add_batch);
}
// book:end

/// The renderer with the optimisations that the settings leave on. With --plain it is just
/// metropolis_renderer.
template <class State>
Renderer optimised(const Scene& scene, const ChainSettings& settings, const Pilot& pilot,
                   const Recipe<State>& recipe) {
    const auto chains_in = [&](const Scene& own) {
        Chains<State> chains = recipe.chains(own);
        chains.mutations = mixture(chains.mutations, settings.mutations);
        return chains;
    };
    if (settings.switches.plain)
        return metropolis_renderer(chains_in(scene), plain_budget(settings));

    Recipe<State> untuned = recipe;
    untuned.tune = {};
    const auto for_pilot = [&](const Plan& plan) {
        return planned_renderer(plan, chains_in(*plan.scene), untuned);
    };
    const Plan plan = make_plan(scene, settings, pilot, for_pilot, recipe.step_cost);
    return planned_renderer(plan, chains_in(*plan.scene), recipe);
}

}  // namespace lw
