// Manifold exploration (Jakob and Marschner 2012): move one free vertex b from one side, and let
// the specular chain on its other side follow it.
#pragma once

#include "ch05_mlt/mutations.h"
#include "ch08_fused/walk.h"

namespace lw {

// book:begin manifold-settings
struct ManifoldSettings {
    Steps steps = {.least_angle = 0.003, .most_angle = 0.3};
    /// The solver. Any other may stand in for it, since the mutation checks the way back.
    std::function<bool(const Scene&, Path&, const Walk&)> solve = walk_to;
    int side = 1;  // from which most moves push: 1 for the camera's, and -1 for the lamp's
};
// book:end

Proposal<PathState> manifold(const Scene& scene, const ManifoldSettings& settings,
                             const PathState& x, Rng& rng);

/// Chapter 5's mutations and manifold exploration, with weights that suit their being together.
std::vector<Mutation<PathState>> path_mutations(const Scene& scene, const Steps& steps);

/// Just the bidirectional mutation and manifold exploration, and the step in time if anything
/// moves.
Chains<PathState> manifold_chains(const Scene& scene, const Steps& steps);

}  // namespace lw
