#include "ch08_fused/manifold.h"

#include "ch05_mlt/mlt.h"
#include "common/scene/lamps.h"

namespace lw {
namespace {

// book:begin manifold-choice
/// The free vertex that moves, and the side from which it is pushed: 1 for the camera's, -1 for the
/// lamp's. The choice looks only at the labels, which the move keeps, so its chance cancels in R.
std::pair<int, int> choose_vertex(const Constrained& constrained, int k, int usual_side, Rng& rng) {
    if (rng.uniform() < 0.75)
        return {next_free(constrained, k, -1), usual_side};  // the image sees it
    int b = k;
    for (int n = rng.below(k - static_cast<int>(constrained.count())); n >= 0; --n)
        b = next_free(constrained, b, -1);
    return {b, rng.uniform() < 0.5 ? 1 : -1};
}

/// Moves x[b] by turning the first edge of the specular chain that leads to it from x[a].
bool push(const Scene& scene, const Steps& steps, const PathState& x, const SpecularChain& chain,
          Move<PathState>& move, Rng& rng) {
    const auto [a, b] = chain;
    if (a == length(x.path)) return shift_on_image(scene, steps, x, b, move, rng);
    Path& y = move.y.path;
    if (a < 0) {  // nothing leads to the lamp point, so it is drawn afresh
        y[0] = sample_lamp(scene, random_numbers(rng), y[0].time);
        move.log_ratio += log(lamp_pdf_area(scene, x.path[0]) / lamp_pdf_area(scene, y[0]));
        return true;
    }
    const double angle = rng.log_uniform(steps.least_angle, steps.most_angle);
    if (!retrace(scene, x.path, chain, turned(direction(y, a, a + chain.step()), angle, rng), y,
                 rng))
        return false;
    move.log_ratio += log(specular_chain_pdf_area(x.path, a, b) / specular_chain_pdf_area(y, a, b));
    return true;
}
// book:end

// book:begin manifold-follow
/// Makes the specular chain from x[c] follow the vertex b to its new place. Returns null if it has,
/// and otherwise why not.
const char* follow(const Scene& scene, const ManifoldSettings& settings, const Path& x,
                   const SpecularChain& chain, Move<PathState>& move, Rng& rng) {
    const auto [c, b] = chain;
    Path& y = move.y.path;
    const Walk back = walk_for(x, chain, x[b]);
    Walk out = back;
    out.goal = std::exchange(y[b], x[b]);
    for (int i = c + chain.step(); i != b; i += chain.step())
        out.constraints[i] = perturbed(back.constraints[i], x[i], rng);
    if (!settings.solve(scene, y, out)) return "the walk failed";

    // Several specular chains may join the same two ends. The move counts only if the walk back
    // finds the old one.
    Path z = y;
    const int near = c + chain.step();
    const double edge = std::min(distance(x[c].p, x[near].p), 1.0);  // the sky is far away
    if (!settings.solve(scene, z, back) || !(distance(z[near].p, x[near].p) < 2e-4 * edge))
        return "the walk back did not return";
    move.log_ratio += log(follower_pdf_area(scene, x, c, b) / follower_pdf_area(scene, y, c, b));
    return nullptr;
}
// book:end

}  // namespace

// book:begin manifold
Proposal<PathState> manifold(const Scene& scene, const ManifoldSettings& settings,
                             const PathState& x, Rng& rng) {
    const Constrained constrained = choose_constrained(x.path, rng);
    const auto [b, side] = choose_vertex(constrained, length(x.path), settings.side, rng);
    const auto neighbour = [&constrained, b = b](int step) {
        return b + step < 0 ? -1 : next_free(constrained, b, step);
    };
    const int a = neighbour(side), c = neighbour(-side);  // -1 lies beyond the lamp

    Proposal<PathState> move = draft(x.path);
    const Path& y = move->y.path;
    if (!push(scene, settings.steps, x, {a, b}, *move, rng)) return std::nullopt;
    if (abs(c - b) > 1) {
        if (const char* why = follow(scene, settings, x.path, {c, b}, *move, rng))
            return refuse(why);
    }
    if (!weigh(scene, move->y)) return std::nullopt;
    for (int i = std::min(b, c); c >= 0 && i < std::max(b, c); ++i) {
        if (!visible(scene, y[i], y[i + 1])) return std::nullopt;
    }
    return move;
}
// book:end

// book:begin path-mutations
std::vector<Mutation<PathState>> path_mutations(const Scene& scene, const Steps& steps) {
    ManifoldSettings settings;
    settings.steps.least = steps.least;
    settings.steps.most = steps.most;
    std::vector<Mutation<PathState>> all = veach_mutations(scene, steps);
    all.push_back({"manifold", 76, std::bind_front(manifold, std::cref(scene), settings)});
    settings.side = -1;
    all.push_back({"manifold-caustic", 12, std::bind_front(manifold, std::cref(scene), settings)});
    set_weights(all, {{"bidirectional", 20},
                      {"lens-subpath", 1},
                      {"lens", 4},
                      {"caustic", 24},
                      {"multi-chain", 2},
                      {"time", 10}});
    return all;
}
// book:end

Chains<PathState> manifold_chains(const Scene& scene, const Steps& steps) {
    std::vector<Mutation<PathState>> all = path_mutations(scene, steps);
    set_weights(all, {{"bidirectional", 3},
                      {"manifold", 7},
                      {"manifold-caustic", 0},
                      {"time", 1},
                      {"lens-subpath", 0},
                      {"lens", 0},
                      {"caustic", 0},
                      {"multi-chain", 0}});
    return path_chains(scene, all);
}

}  // namespace lw
