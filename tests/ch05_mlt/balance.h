// The flux test as a verdict, and features of a path.
#pragma once

#include <fmt/format.h>

#include <map>

#include "ch05_mlt/mlt.h"
#include "tests/ch05_mlt/sharp_flux.h"
#include "tests/support/catch.h"
#include "tests/support/models.h"
#include "tests/support/verdict.h"

namespace lw {

/// The error in R that each row is made sharp enough to catch.
inline double usual_sharpness() { return 0.0294 / sqrt(effort()); }

template <class State>
void check_balanced(const std::string& where, const Chains<State>& chains,
                    const std::vector<Trial<State>>& trials,
                    const std::vector<Feature<State>>& features,
                    const PathWeight& g = every_path_alike) {
    const std::vector<Flux> fluxes =
        sharp_flux_test(chains, trials, features, usual_sharpness(), g);
    for (std::size_t t = 0; t < trials.size(); ++t) {
        INFO("feature " << fluxes[t].feature);
        CHECK(fluxes[t].moves > 1000);
        check_unbiased({trials[t].mutation.name + " mutation, " + where, "zero net flow",
                        fluxes[t].z, detectable_error_in_R(fluxes[t])});
    }
}

/// Most planted bugs are gross, and a blunt test will do.
template <class State>
Flux check_unbalanced(const Chains<State>& chains, const Trial<State>& trial,
                      const std::vector<Feature<State>>& features, double sharpness = 0.1,
                      const PathWeight& g = every_path_alike) {
    Flux flux = sharp_flux_test(chains, {trial}, features, sharpness, g)[0];
    check_caught({trial.mutation.name, "zero net flow", flux.z, 0});
    return flux;
}

/// The mutation, with spoil(x, move) applied to each of its moves.
template <class State>
Mutation<State> spoilt(const std::string& name, const Mutation<State>& mutation, auto spoil) {
    return {name, 1, [=](const State& x, Rng& rng) {
                Proposal<State> move = mutation.propose(x, rng);
                if (move) spoil(x, *move);
                return move;
            }};
}

/// Plants the very error that a row claims to catch, and tests it as that row is tested.
template <class State>
void check_slight_error(const Chains<State>& chains, const Trial<State>& trial,
                        const std::vector<Feature<State>>& features) {
    const auto to_the_right = [](const State& x, Move<State>& move) {
        move.log_ratio +=
            log(1 + bias_to_catch()) * direction_of(move.y.splats[0].point.x - x.splats[0].point.x);
    };
    const std::string name = fmt::format("{} mutation, R {:g}% too large to the right",
                                         trial.mutation.name, 100 * bias_to_catch());
    const Flux flux =
        check_unbalanced(chains, {spoilt(name, trial.mutation, to_the_right), trial.tries},
                         features, usual_sharpness());
    CHECK(detectable_error_in_R(flux) > 0.9 * usual_sharpness());  // and by no sharper a test
}

template <class State>
Mutation<State> named(const std::vector<Mutation<State>>& mutations, const std::string& name) {
    return mixture(mutations, name).at(0);
}

/// A trial of each mutation named, with that many tries.
template <class State>
std::vector<Trial<State>> trials_of(const std::vector<Mutation<State>>& mutations,
                                    const std::map<std::string, double>& tries) {
    std::vector<Trial<State>> trials;
    for (const Mutation<State>& mutation : mutations) {
        if (tries.contains(mutation.name)) trials.push_back({mutation, tries.at(mutation.name)});
    }
    REQUIRE(trials.size() == tries.size());
    return trials;
}

/// Steps large enough to change the Jacobians.
constexpr Steps large_steps{0.05, 0.4, 0.02, 0.4};

/// The same, and also small ones, which are more often accepted.
constexpr Steps all_steps{0.004, 0.4, 0.002, 0.4};

/// A PathWeight for mutations that are slow on long paths, or seldom accepted there.
inline double short_paths_first(const Vec2& point, int k, double I_over_p) {
    return every_path_alike(point, k, I_over_p) * std::pow(0.5, std::max(0, k - 2));
}

template <class State = PathState>
std::vector<Feature<State>> path_features() {
    const auto edge = [](const Path& x, int i) { return edge_between(x[i], x[i + 1]); };
    return {
        {"ln I", [](const State& x) { return log(x.target); }},
        {"k", [](const State& x) { return length(x.path); }},
        {"image x", [](const State& x) { return 4 * x.splats[0].point.x; }},
        {"image y", [](const State& x) { return 4 * x.splats[0].point.y; }},
        {"off centre", [](const State& x) { return 8 * distance(x.splats[0].point, Vec2(0.5)); }},
        {"time", [](const State& x) { return 4 * x.path[0].time; }},
        {"emission", [](const State& x) { return x.path[0].look.emission.b; }},
        {"first G", [=](const State& x) { return log(edge(x.path, 0).G); }},
        {"last G", [=](const State& x) { return log(edge(x.path, length(x.path) - 1).G); }},
        {"ln J from the camera",
         [](const State& x) { return log(specular_chain_pdf_area(x.path, length(x.path), 0)); }},
        {"ln J from the lamp",
         [](const State& x) { return log(specular_chain_pdf_area(x.path, 0, length(x.path))); }}};
}

/// Calls visit(state, rng) on states drawn as the seeds of chains are.
template <class State>
void for_states(const Chains<State>& chains, int samples, const auto& visit) {
    const PointSet points = random_points(11, samples);
    Rng rng(12);
    for (int i = 0; i < samples; ++i) {
        if (const std::optional<State> x = start_from(chains, points, i, rng)) visit(*x, rng);
    }
}

}  // namespace lw
