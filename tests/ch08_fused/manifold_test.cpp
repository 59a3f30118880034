// The constraint derivative, the walk, and manifold exploration as a mutation.
#include "ch08_fused/manifold.h"

#include <glm/matrix.hpp>

#include "tests/ch05_mlt/balance.h"

namespace lw {
namespace {

const Scene still = make_scene(gallery()), moving = make_scene(gallery(6, Finish::mixed, true)),
            pond = make_scene(ripples()), outdoors = make_scene(terrace());

/// The run from x[c] to x[b], traced with real rays under the laws that x obeys.
std::optional<Path> traced(const Scene& scene, const Path& x, int c, int b, Vec3 w) {
    const int step = b > c ? 1 : -1;
    Path y = x;
    for (int i = c + step;; i += step) {
        const std::optional<Vertex<>> v = trace(scene, y[i - step], w);
        if (!v || v->triangle != x[i].triangle) return std::nullopt;
        y[i] = *v;
        if (i == b) return y;
        const std::optional<Vec3> onward = satisfy(constraint_at(x, i), y[i - step], *v);
        if (!onward) return std::nullopt;
        w = *onward;
    }
}

TEST_CASE(
    "The derivative and the generalised geometry term match finite differences of traced rays") {
    const Scene& scene = GENERATE(false, true) ? moving : still;
    int runs = 0, same_derivative = 0, same_G = 0;
    for_states(
        reweighted(path_chains(scene, {}), every_path_alike), 20'000,
        [&](const PathState& state, Rng& rng) {
            const Path& x = state.path;
            const Constrained constrained = choose_constrained(x, rng);
            const int c = rng.below(length(x) + 1), step = rng.uniform() < 0.5 ? 1 : -1;
            if (constrained[c] || c + step < 0 || c + step >= length(x) || !constrained[c + step])
                return;
            const int b = next_free(constrained, c, step);
            if (b == length(x)) return;

            constexpr double angle = 1e-8;
            const Frame<double> aim = frame_about(direction(x, c, c + step));
            Mat2 near_per_angle, end_per_angle;
            for (const int axis : {0, 1}) {
                const std::optional<Path> y =
                    traced(scene, x, c, b, unit(aim.n + angle * (axis == 0 ? aim.t : aim.b)));
                if (!y) return;
                const auto moved = [&](int i) {
                    return Vec2(tangents(x[i]).to_local((*y)[i].p - x[i].p)) / angle;
                };
                near_per_angle[axis] = moved(c + step);
                end_per_angle[axis] = moved(b);
            }
            const Mat2 miss = neighbour_per_end(scene, x, c, b) * end_per_angle - near_per_angle;
            ++runs;
            same_derivative +=
                length(miss[0]) + length(miss[1]) < 1e-3 * length(near_per_angle[0]) ? 1 : 0;
            const double G = abs(dot(aim.n, x[c].ng) / determinant(end_per_angle));
            same_G += abs(generalised_G(scene, x, c, b) / G - 1) < 1e-3 ? 1 : 0;
        });
    CHECK(runs > 1000);
    CHECK(same_derivative > 0.995 * runs);  // at a focus or a grazing edge, differences fail
    CHECK(same_G > 0.995 * runs);
}

/// A walk needs a constrained vertex, and is likely only if one lies just beyond the vertex that is
/// seen. This looks ahead at the labels that the mutation will draw. A move keeps them, so skipping
/// by them keeps the balance.
bool worth_trying(const Path& x, Rng& rng) {
    const bool anyway = rng.uniform() < 0.2;
    Rng ahead = rng;
    const Constrained constrained = choose_constrained(x, ahead);
    const int seen = next_free(constrained, length(x), -1);
    if (constrained.any() && (anyway || (seen > 0 && constrained[seen - 1]))) return true;
    rng = ahead;
    return false;
}

/// Manifold exploration, counted only where a walk took place. Without the return check, the solver
/// pretends that the walk back found the old path.
Mutation<PathState> walks(const Scene& scene, bool check_return = true) {
    return {"manifold", 1,
            [&scene, check_return](const PathState& x, Rng& rng) -> Proposal<PathState> {
                if (!worth_trying(x.path, rng)) return std::nullopt;
                int walked = 0;
                const auto solve = [&](const Scene&, Path& y, const Walk& walk) {
                    if (++walked == 1 || check_return) return walk_to(scene, y, walk);
                    y = x.path;
                    return true;
                };
                Proposal<PathState> move = manifold(scene, {all_steps, std::cref(solve)}, x, rng);
                if (walked == 0) move.reset();
                return move;
            }};
}

/// Walks are hardest near a focus, where the generalised geometry term is large.
std::vector<Feature<PathState>> walk_features(const Scene& scene) {
    std::vector<Feature<PathState>> features = path_features();
    features.push_back({"ln G of the lamp's run", [&scene](const PathState& x) {
                            int b = 1;
                            while (is_specular(x.path[b])) ++b;
                            return log(generalised_G(scene, x.path, 0, b));
                        }});
    return features;
}

TEST_CASE("Manifold exploration keeps detailed balance") {
    for (const auto& [name, place] : {std::pair{"still scene", &still},
                                      {"moving scene", &moving},
                                      {"ripples", &pond},
                                      {"under a sky", &outdoors}}) {
        const Scene& scene = *place;
        check_balanced(std::string("its walks, ") + name, path_chains(scene, {}),
                       {{walks(scene), 12}}, walk_features(scene));
    }
    const Scene& scene = still;
    check_balanced<PathState>(
        "all its moves", path_chains(scene, {}),
        {{{"manifold", 1, std::bind_front(manifold, std::cref(scene), ManifoldSettings{all_steps})},
          3},
         {{"manifold-caustic", 1,
           std::bind_front(manifold, std::cref(scene),
                           ManifoldSettings{.steps = all_steps, .side = -1})},
          3}},
        path_features());
}

TEST_CASE("A walk without its Jacobian is caught") {
    const Scene& scene = pond;
    const Chains<PathState> chains = path_chains(scene, {});
    const auto forget = [](const PathState&, Move<PathState>& move) { move.log_ratio = 0; };
    check_unbalanced(chains,
                     {spoilt("manifold mutation without its Jacobian", walks(scene), forget), 24},
                     path_features());
}

TEST_CASE("Where several runs join the same ends, the return check is needed") {
    const Scene scene = make_scene(bumpy_mirror());
    const std::vector<Feature<PathState>> features = {
        {"place on the mirror", [](const PathState& x) { return 3 * x.path[1].p.z; }}};
    check_balanced("its walks, bumpy mirror", path_chains(scene, {}), {{walks(scene), 12}},
                   features);
    check_unbalanced<PathState>(  // only one move in thirty goes one way
        path_chains(scene, {}),
        {{"manifold mutation without its return check", 1, walks(scene, false).propose}, 24},
        features, 0.035);
}

}  // namespace
}  // namespace lw
