// Chains for another integrand: g f, where g is a weight for each path. Any g will do that looks
// only at the path. The mutations stay as they are, since R takes the target from the states.
#pragma once

#include "ch03_importance/bdpt.h"
#include "ch05_mlt/path_state.h"

namespace lw {

// book:begin path-weight
/// g, from where a path lands, its length k, and I / p, where p is the density with which BDPT as a
/// whole makes it. I / p is large for a path that matters and is hard to find.
using PathWeight = std::function<double(const Vec2& point, int k, double I_over_p)>;
// book:end

inline double weight_for(const Scene& scene, const PathWeight& g, const PathSample& path) {
    return g(path.point, length(path), over_all_techniques(scene, luminance(path.value), path.s));
}

/// Weighs the state afresh, and multiplies its target by g. Each kind of state has such a function.
void reweigh(const Scene& scene, const PathWeight& g, PathState& x);

inline const Path& path_of(const PathState& x) { return x.path; }

// book:begin reweighted
/// `finish` is given each new state, once it has its new target.
template <class State>
Chains<State> reweighted(Chains<State> chains, const PathWeight& g, const auto& finish) {
    const auto adjust = [&scene = chains.scene, g, finish](State& x) {
        reweigh(scene, g, x);
        finish(x);
        return x.target > 0;
    };
    chains.integrator = [&scene = chains.scene, g, plain = chains.integrator](const Sampler& u,
                                                                              PathSamples& paths) {
        plain(u, paths);
        for (PathSample& path : paths) path.value *= weight_for(scene, g, path);
    };
    chains.start = [adjust, plain = chains.start](const Sampler& u, const PathSamples& paths,
                                                  Rng& rng) {
        std::optional<State> x = plain(u, paths, rng);
        if (x && !adjust(*x)) x.reset();
        return x;
    };
    for (Mutation<State>& mutation : chains.mutations) {
        mutation.propose = [adjust, plain = mutation.propose](const State& x, Rng& rng) {
            Proposal<State> move = plain(x, rng);
            if (move && !adjust(move->y)) move.reset();
            return move;
        };
    }
    return chains;
}
// book:end

template <class State>
Chains<State> reweighted(Chains<State> chains, const PathWeight& g) {
    return reweighted(std::move(chains), g, [](State&) {});
}

}  // namespace lw
