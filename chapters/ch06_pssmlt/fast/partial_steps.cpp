#include "ch06_pssmlt/fast/partial_steps.h"

#include "ch06_pssmlt/anchors.h"

namespace lw {
namespace {

// book:begin partial-steps
/// Which vertex is moved depends only on k and s, which stay, so the step is symmetric.
Proposal<PrimaryState> image_step(const Scene& scene, const PrimaryState& x, Rng& rng) {
    const int k = length(x.primary);
    // With t = 1, any bounce moves the image point.
    const int i = x.primary.s < k ? k - 1 : std::min(1 + rng.below(k - 1), k - 1);
    const Anchors anchors = lens_anchors(x.primary);
    Proposal<PrimaryState> move = anchored_move(scene, x.primary, anchors, [&](auto& u) {
        nudge(u[i], rng.log_uniform(0.002, 0.05), rng);
    });
    if (move && lens_anchors(move->y.primary) != anchors) move.reset();
    return move;
}

Proposal<PrimaryState> vertex_step(const Scene& scene, const PrimaryState& x, Rng& rng) {
    PerVertex<PrimarySample<double>> u = x.primary.u;
    const int i = rng.below(length(x.primary) + (scene.motions.empty() ? 0 : 1));
    nudge(u[i], rng.log_uniform(0.005, 0.5), rng);
    return move_to(scene, x.primary, u);
}
// book:end

}  // namespace

Chains<PrimaryState> with_partial_steps(Chains<PrimaryState> chains, const Switches& switches) {
    if (!uses(switches, optimisation::partial_steps)) return chains;
    double others = 0;  // which keep two thirds of the steps
    for (const Mutation<PrimaryState>& mutation : chains.mutations) others += mutation.weight;
    const auto scene = std::cref(chains.scene);
    chains.mutations.push_back({"image", others / 3, std::bind_front(image_step, scene)});
    chains.mutations.push_back({"vertex", others / 6, std::bind_front(vertex_step, scene)});
    return chains;
}

}  // namespace lw
