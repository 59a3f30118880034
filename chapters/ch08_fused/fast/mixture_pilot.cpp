#include "ch08_fused/fast/mixture_pilot.h"

#include <numeric>

namespace lw {
namespace {

/// Roughly, in lens perturbations. A clock would say it better, but then one seed would not always
/// give one picture. The mutations that are not named here do work that the image does not show,
/// such as changing the kind of path, so they keep their weights.
const std::map<std::string, double> step_costs = {
    {"lens-subpath", 1},     {"lens", 1},  {"caustic", 1}, {"multi-chain", 1.5}, {"manifold", 2},
    {"manifold-caustic", 2}, {"small", 2}, {"image", 2}};
constexpr double idle_cost = 0.2;  // of any step, even one that does not apply

// book:begin progress
/// A short move earns its length squared, as in a random walk. A move of many pixels earns 1.
double progress(const FusedState& x, const Proposal<FusedState>& move) {
    if (!move) return 0;
    const double squared = square(distance(x.splats[0].point, move->y.splats[0].point));
    return acceptance(x, move) * squared / (squared + square(0.015));
}
// book:end

Tryout try_each(const std::vector<Mutation<FusedState>>& mutations, FusedState x, Rng& rng) {
    constexpr int rounds = 16;
    Tryout tryout{std::vector<double>(mutations.size()), std::vector<double>(mutations.size())};
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t m = 0; m < mutations.size(); ++m) {
            const auto cost = step_costs.find(mutations[m].name);
            if (cost == step_costs.end()) continue;
            Proposal<FusedState> move = mutations[m].propose(x, rng);
            tryout.progress[m] += progress(x, move) / rounds;
            tryout.cost[m] +=
                (idle_cost + (move.refusal == does_not_apply ? 0 : cost->second)) / rounds;
            metropolis_step(x, std::move(move), rng, [](const FusedState&, double) {});
        }
    }
    return tryout;
}

std::vector<Tryout> run_pilot(const Chains<FusedState>& chains, const Pilot& pilot) {
    const Key key = subkey(pilot.seed, 0x6d6978);
    const std::int64_t N = pilot_size(pilot, pixel_count(chains.scene) / 3.0, 1 << 9, 1 << 14);
    const std::int64_t M = N / 128;
    const Bootstrap bootstrap = run_bootstrap(chains.integrator, random_points(key, N), N);
    std::vector<Tryout> tryouts(bootstrap.b > 0 ? M : 0);
    parallel_for(std::ssize(tryouts), [&](std::int64_t j) {
        Rng rng(subkey(key, N + j));
        if (const auto x =
                start_from(chains, bootstrap.points, pick_sample(bootstrap, j, M, 0.5), rng))
            tryouts[j] = try_each(chains.mutations, *x, rng);
    });
    std::erase_if(tryouts, [](const Tryout& tryout) { return tryout.cost.empty(); });
    return tryouts;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Makes the weights sum to 1, and returns what their sum was.
double normalise(std::vector<double>& w) {
    const double sum = std::reduce(w.begin(), w.end());
    for (double& weight : w) weight /= sum;
    return sum;
}

}  // namespace

// book:begin best-mixture
/// Weight flows to the mutations that gain most for their cost.  eq:best-mixture
std::vector<double> best_weights(const std::vector<Tryout>& tryouts, std::vector<double> w) {
    for (int pass = 0; pass < 40; ++pass) {
        std::vector<double> gain(w.size()), cost(w.size());
        for (const Tryout& tryout : tryouts) {
            const double tau = 1 / (dot(w, tryout.progress) + 0.01);  // finite, even if it is stuck
            for (std::size_t m = 0; m < w.size(); ++m) {
                gain[m] += square(tau) * tryout.progress[m];
                cost[m] += tryout.cost[m];
            }
        }
        if (dot(w, gain) == 0) break;
        for (std::size_t m = 0; m < w.size(); ++m)
            w[m] *= gain[m] > 0 ? sqrt(gain[m] / cost[m]) : 0;
        normalise(w);
    }
    return w;
}
// book:end

void tune_mixture(Chains<FusedState>& chains, const Pilot& pilot) {
    std::vector<double> w;
    w.reserve(chains.mutations.size());
    for (const Mutation<FusedState>& mutation : chains.mutations)
        w.push_back(step_costs.contains(mutation.name) ? mutation.weight : 0);
    const double share = normalise(w);
    const std::vector<double> best = best_weights(run_pilot(chains, pilot), w);
    // The pilot sees few of the rare paths, so each mutation keeps a quarter of what it had.
    for (std::size_t m = 0; m < w.size(); ++m)
        chains.mutations[m].weight += 0.75 * share * (best[m] - w[m]);
}

}  // namespace lw
