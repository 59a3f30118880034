// Any Metropolis renderer, made fast. Its chains are not changed: they are given another integrand,
// and others render the rest.
#pragma once

#include "ch05_mlt/fast/beacons.h"
#include "ch05_mlt/fast/hand_over.h"
#include "ch05_mlt/reweighting.h"

namespace lw {

template <class State>
struct Recipe {
    std::function<Chains<State>(const Scene&)> chains;
    Traits traits = {};
    /// A last pilot, which may change the mutations' weights.
    std::function<void(Chains<State>&)> tune = {};
};

template <class State>
concept HasPath = requires(State x) {
    path_of(x);
};

// book:begin planned-chains
/// The chains follow e m c I, and each of their splats is divided by e m again.  eq:shared-light
template <class State>
Chains<State> planned_chains(const Plan& plan, const Chains<State>& plain) {
    const PathWeight g = [&plan](const Vec2& point, int k, double I_over_p) {
        // Until its vertices are looked at, any path of two segments may be a glint.
        const auto [m, c] = share_of(plan, point, k, I_over_p, HasPath<State> && k == 2);
        return m * c;
    };
    Chains<State> chains = reweighted(plain, g, [&plan](State& x) {
        Treatment treatment;
        if constexpr (HasPath<State>) treatment = treatment_of(plan, path_of(x));
        x.target *= treatment.e;
        for (Splat& splat : x.splats)
            splat.colour *=
                (1 - treatment.alpha) / (treatment.e * look_up(plan.split.m, splat.point));
    });
    chains.integrator = [&plan, whole = plain.integrator](const Sampler& u, PathSamples& paths) {
        whole(u, paths);
        hand_over(plan, u, paths);
    };
    return chains;
}
// book:end

// book:begin leaving-beacons
/// The same chains, which leave a beacon with the chance rate eta alpha / e at each step.
template <class State>
Chains<State> leaving_beacons(Chains<State> chains, const Plan& plan, Beacons& beacons) {
    if constexpr (HasPath<State>) {
        if (!plan.leaves_beacons) return chains;
        for (Mutation<State>& mutation : chains.mutations) {
            mutation.propose = [&, plain = mutation.propose](const State& x, Rng& rng) {
                if (rng.uniform() < beacons.rate) {
                    const Path& path = path_of(x);
                    const auto [e, alpha] = treatment_of(plan, path);
                    if (rng.uniform() < gathered_emphasis * alpha / e)
                        leave_beacon(*plan.scene, plan.split, path, rng.key(), beacons);
                }
                return plain(x, rng);
            };
        }
    }
    return chains;
}
// book:end

// book:begin optimised
template <class State>
Renderer planned_renderer(const Plan& given, Chains<State> plain, const auto& tune) {
    const auto plan = std::make_shared<const Plan>(given);
    if (plan->traits.over_bdpt && plan->split.bootstrap_has_direct_light)
        plain.integrator = bdpt_with_direct_light_by_camera(plain.scene);
    Chains<State> chains = planned_chains(*plan, plain);
    tune(chains);

    const auto add_batch = [plan, chains, whole = plain.integrator](const BatchSize& size, Key key,
                                                                    Film& film, ChainLog& log) {
        const auto N = static_cast<double>(size.N), steps = static_cast<double>(size.M * size.n);
        const auto sharing = [&](const Sampler& u, PathSamples& paths) {
            whole(u, paths);
            hand_over(*plan, u, paths, &film, 1 / N);
        };
        const Bootstrap bootstrap =
            run_bootstrap(sharing, plan->points(subkey(key, 0), size.N), size.N);
        Beacons beacons{beacon_rate(steps)};
        run_chains(leaving_beacons(chains, *plan, beacons), bootstrap, size, subkey(key, 1), film,
                   log);
        const double scale = bootstrap.b / steps;
        log.light += N * gather(*plan->scene, plan->split, beacons, scale, subkey(key, 2), film);
        run_specialist(*plan, steps, subkey(key, 3), film);
    };
    return chain_renderer(chains.scene, plan->budget, blank_log(chains.mutations), add_batch);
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

    Traits traits = recipe.traits;
    traits.has_path = HasPath<State>;
    const Plan plan = make_plan(scene, traits, settings, pilot, [&](const Plan& rough) {
        return planned_renderer(rough, chains_in(*rough.scene), [](Chains<State>&) {});
    });
    return planned_renderer(plan, chains_in(*plan.scene), [&](Chains<State>& chains) {
        constexpr double worth_tuning = 0.25;  // steps for each sample that --spp asks for
        if (recipe.tune && plan.budget.steps >= worth_tuning) recipe.tune(chains);
    });
}

}  // namespace lw
