#include "ch06_pssmlt/devices/partial_steps.h"

namespace lw {
namespace {

// book:begin partial-steps
/// Which vertex is moved depends only on k and s, which stay, so the step is symmetric.
Proposal<CubeState> image_step(const Problem& problem, const CubeState& x, Rng& rng) {
    const int k = length(x.cube);
    PerVertex<Numbers<double>> u = x.cube.u;
    // With t = 1, any bounce moves the image point.
    const int i = x.cube.s < k ? k - 1 : 1 + rng.below(k - 1);
    nudge(u[i], rng.log_uniform(0.002, 0.05), rng);
    return move_to(problem, x.cube, u);
}

Proposal<CubeState> vertex_step(const Problem& problem, const CubeState& x, Rng& rng) {
    PerVertex<Numbers<double>> u = x.cube.u;
    const int i = rng.below(length(x.cube) + (problem.scene.motions.empty() ? 0 : 1));
    nudge(u[i], rng.log_uniform(0.005, 0.5), rng);
    return move_to(problem, x.cube, u);
}
// book:end

}  // namespace

std::vector<Mutation<CubeState>> with_partial_steps(const Problem& problem,
                                                    std::vector<Mutation<CubeState>> mutations) {
    mutations.push_back({"image", 2, std::bind_front(image_step, problem)});
    mutations.push_back({"vertex", 1, std::bind_front(vertex_step, problem)});
    return mutations;
}

}  // namespace lw
