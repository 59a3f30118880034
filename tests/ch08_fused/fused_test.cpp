// The inverse sampler, and each mutation of the fused chain alone.
#include <numeric>

#include "ch08_fused/fast/renderers.h"
#include "tests/ch06_pssmlt/primary_features.h"

namespace lw {
namespace {

Scene at_half_rate(const Model& model) { return with_launch_chance(make_scene(model), 0.5); }

const Scene scene = at_half_rate(gallery(6, Finish::mixed, true));

TEST_CASE("Forward after inverse rebuilds the path, with real rays") {
    Model model = GENERATE(false, true) ? terrace() : gallery(6, Finish::mixed, true);
    for (Material& m : model.materials) {
        if (m.emission == Rgb(0))
            m.opacity_map = {};  // a ray that comes the other way has another coin
    }
    const Scene scene = at_half_rate(model);
    int paths = 0, rebuilt = 0;
    for_states(reweighted(path_chains(scene, {}), every_path_alike), 30'000,
               [&](const PathState& x, Rng& rng) {
                   const int s = draw_technique(scene, x, rng);
                   const Proposal<PrimaryState> built =
                       move_to(scene, unbuilt_path(s), invert_path(scene, x.path, s, rng));
                   const auto near = [](const Vertex<>& a, const Vertex<>& b) {
                       return distance(a.p, b.p) < 1e-6 * (a.triangle == the_sky ? length(a.p) : 1);
                   };
                   ++paths;
                   rebuilt += built && std::ranges::equal(vertices(built->y.primary), x.path, near)
                                  ? 1
                                  : 0;
               });
    CHECK(paths > 20'000);
    CHECK(rebuilt > 0.999 * paths);
}

/// For uniform numbers that build a path of 4 segments, a histogram of each number, and of each
/// lobe against its direction. `change` stands between the numbers and the histograms.
std::vector<std::vector<double>> histograms(int s, Key key, const auto& change) {
    std::vector<std::vector<double>> counts(20, std::vector<double>(25));
    Rng rng(key);
    for (int found = 0; found < 8000;) {
        PerVertex<PrimarySample<double>> u(5);
        for (PrimarySample<double>& numbers : u) numbers = random_numbers(rng);
        const Proposal<PrimaryState> built = move_to(scene, unbuilt_path(s), u);
        if (!built) continue;
        ++found;
        auto count = counts.begin();
        for (const auto& [a, b, choice, roulette] : change(built->y.primary, rng)) {
            for (const double number : {a, b, choice}) ++count++->at(int(25 * number));
            ++count++->at(5 * int(5 * choice) + int(5 * b));
        }
    }
    return counts;
}

PerVertex<PrimarySample<double>> with_midpoint(PerVertex<PrimarySample<double>> u) {
    const auto end = std::ranges::upper_bound(scene.lamps.cdf, u[0].choice);
    u[0].choice = std::midpoint(*(end - 1), *end);
    return u;
}

TEST_CASE("The inverse's numbers are distributed like uniform numbers that build a path") {
    const int s = GENERATE(0, 1, 2, 4);
    const auto uniform = histograms(s, 1, [](const PrimaryPath<>& x, Rng&) { return x.u; });
    const auto least_p = [&](const auto& change) {
        const auto found = histograms(s, 2, change);
        double p = 1;
        for (std::size_t i = 0; i < found.size(); ++i)
            p = std::min(p, two_sample_chi_square_p(uniform[i], found[i]));
        return p;
    };
    const auto inverse = [](const PrimaryPath<>& x, Rng& rng) {
        return invert_path(scene, vertices(x), x.s, rng);
    };
    CHECK(least_p(inverse) > p_limit);
    if (s == 2)
        CHECK(least_p([&](const PrimaryPath<>& x, Rng& rng) {
                  return with_midpoint(inverse(x, rng));
              }) < p_limit);
}

/// The states start with the very numbers that made them, so the test owes nothing to the inverse.
Chains<FusedState> chains_with_numbers(const Scene& scene) {
    const Chains<PrimaryState> primary = primary_chains(scene, {});
    const auto start = [primary, &scene](const Sampler& u, const PathSamples& samples,
                                         Rng& rng) -> std::optional<FusedState> {
        FusedState x;
        x.numbers = primary.start(u, samples, rng);
        if (!x.numbers) return std::nullopt;
        x.path = vertices(x.numbers->primary);
        return weigh(scene, x) ? std::optional(x) : std::nullopt;
    };
    return {scene, primary.integrator, start,
            fused_chains(scene, FusedSettings{.steps = all_steps, .small_steps = {0.02, 0.2}})
                .mutations};
}

/// The mutation, with the numbers of its proposals drawn at once, for the features to see.
Mutation<FusedState> eager(const Scene& scene, const Mutation<FusedState>& mutation) {
    return {mutation.name, 1,
            [&scene, mutation](const FusedState& x, Rng& rng) -> Proposal<FusedState> {
                Proposal<FusedState> move = mutation.propose(x, rng);
                if (move && numbers_of(scene, move->y, rng) == nullptr) move.reset();
                return move;
            }};
}

/// ln w_s, or ln p_s.
double log_technique(const FusedState& x, bool as_weight) {
    const PerVertex<double> p = technique_densities(scene, x.path, x.value);
    return log(p[x.numbers.value().primary.s] / (as_weight ? std::reduce(p.begin(), p.end()) : 1));
}

std::vector<Feature<FusedState>> fused_features() {
    std::vector<Feature<FusedState>> features = path_features<FusedState>();
    for (const Feature<PrimaryState>& feature : primary_features())
        features.push_back({feature.name, [feature](const FusedState& x) {
                                return feature.phi(x.numbers.value());
                            }});
    features.push_back({"ln w", [](const FusedState& x) { return log_technique(x, true); }});
    features.push_back({"ln p", [](const FusedState& x) { return log_technique(x, false); }});
    return features;
}

TEST_CASE("Each mutation of the fused chain keeps detailed balance") {
    std::size_t tested = 0;
    const auto check = [&](const std::string& where, const Scene& scene,
                           const std::map<std::string, double>& tries,
                           const PathWeight& g = every_path_alike) {
        const Chains<FusedState> chains = chains_with_numbers(scene);
        std::vector<Trial<FusedState>> trials = trials_of(chains.mutations, tries);
        for (Trial<FusedState>& trial : trials) trial.mutation = eager(scene, trial.mutation);
        check_balanced(where, chains, trials, fused_features(), g);
        tested += trials.size();
    };
    const Scene bright = at_half_rate(glowing(gallery(6, Finish::mixed, true)));
    check("fused", bright,
          {{"bidirectional", 4},
           {"lens-subpath", 2},
           {"lens", 1},
           {"caustic", 2},
           {"time", 0.4},
           {"manifold", 0.8},
           {"manifold-caustic", 0.8},
           {"small", 0.8},
           {"large", 3},
           {"image", 0.4},
           {"vertex", 0.4},
           {"technique", 0.4}});
    check("fused", scene, {{"hessian", 4}}, short_paths_first);
    const Scene flooded = at_half_rate(flooded_gallery(true));
    check("fused, flooded scene", flooded, {{"multi-chain", 3}});
    CHECK(tested == fused_chains(scene, FusedSettings()).mutations.size());
}

TEST_CASE("Each of them keeps it under a sky and a sun, among the other materials") {
    const Scene outdoors = at_half_rate(terrace(5, false, true));
    const Chains<FusedState> chains = chains_with_numbers(outdoors);
    std::vector<Trial<FusedState>> trials = trials_of(chains.mutations, {{"bidirectional", 4},
                                                                         {"lens-subpath", 2},
                                                                         {"lens", 1},
                                                                         {"caustic", 2},
                                                                         {"multi-chain", 6},
                                                                         {"time", 0.4},
                                                                         {"manifold", 1},
                                                                         {"small", 0.8},
                                                                         {"technique", 0.4}});
    for (Trial<FusedState>& trial : trials) trial.mutation = eager(outdoors, trial.mutation);
    check_balanced("fused, under a sky", chains, trials, fused_features());
}

TEST_CASE("The mistakes that fusion invites are caught") {
    const Chains<FusedState> chains = chains_with_numbers(scene);
    const Mutation<FusedState> lens = named(chains.mutations, "lens");
    const auto keep_technique = [&](const FusedState& x, Rng& rng) -> Proposal<FusedState> {
        Proposal<FusedState> move = lens.propose(x, rng);
        if (!move) return std::nullopt;
        const int s = x.numbers.value().primary.s;
        move->y.numbers =
            primary_state_of(scene, move->y.path, s, invert_path(scene, move->y.path, s, rng));
        if (!move->y.numbers) move.reset();
        return move;
    };
    check_unbalanced<FusedState>(
        chains, {{"technique kept, MIS ratio left out", 1, keep_technique}, 2}, fused_features());

    const auto p_again = [](const FusedState& x, Move<FusedState>& move) {
        move.log_ratio += log_technique(x, false) - log_technique(move.y, false);
    };
    check_unbalanced(chains, {spoilt("p counted twice", eager(scene, lens), p_again), 2},
                     fused_features());

    const auto midpoint = [](const FusedState&, Move<FusedState>& move) {
        PrimaryPath<>& cube = move.y.numbers.value().primary;
        if (cube.s > 0) cube.u = with_midpoint(cube.u);
        if (cube.s > 1) cube.u[1].choice = 0.5;  // a lamp's direction leaves this number free
    };
    check_unbalanced(chains,
                     {spoilt("midpoints in place of uniform draws",
                             named(chains.mutations, "technique"), midpoint),
                      1},
                     fused_features());
}

}  // namespace
}  // namespace lw
