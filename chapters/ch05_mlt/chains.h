// The chain runner. Every Metropolis renderer in the course is a State and a list of mutations,
// handed to this file.
#pragma once

#include "ch05_mlt/bootstrap.h"
#include "ch05_mlt/chain_log.h"
#include "ch05_mlt/mutation.h"
#include "common/math/parallel.h"

namespace lw {

// book:begin chains
/// What a state adds to the image for each step that a chain spends there: the colour f / I.
struct Splat {
    Vec2 point;
    Rgb colour;
};

/// All that makes one Metropolis renderer differ from another. A State has a `target` and `splats`.
template <class State>
struct Chains {
    const Scene& scene;
    Integrator integrator;  // makes the bootstrap's samples
    /// The state in which a chain starts, from the numbers and the paths of one such sample.
    std::function<std::optional<State>(const Sampler&, const PathSamples&, Rng&)> start;
    std::vector<Mutation<State>> mutations;
};

/// A batch has N bootstrap samples, and M chains of n steps. All three are fixed beforehand.
struct BatchSize {
    std::int64_t N, M, n;
};
// book:end

/// How a batch spends its effort.
struct Budget {
    double steps = 1;         // mutations, and
    double bootstrap = 0.25;  // bootstrap samples, for each sample that --spp asks for
    int chains = 0;           // 0 for as many as it takes at the length below
    int chain_length = 1 << 13;
    double batch = 7e5;  // about how many samples make a batch of the largest size
};

BatchSize batch_size(const Scene& scene, const Budget& budget, double spp);

/// A renderer whose batches are made by add_batch(size, key, film, log), and which reports the log.
Renderer chain_renderer(
    const Scene& scene, const Budget& budget, ChainLog log,
    const std::function<void(const BatchSize&, Key, Film&, ChainLog&)>& add_batch);

/// The bootstrap keeps only weights, so a sample is made again when it is picked.
template <class State>
std::optional<State> start_from(const Chains<State>& chains, const PointSet& points, std::int64_t i,
                                Rng& rng) {
    const Sampler u = [&](Side side, int vertex) { return points(i, side, vertex); };
    PathSamples paths;
    chains.integrator(u, paths);
    return chains.start(u, paths, rng);
}

// book:begin run-chains
/// Runs M chains of n steps. The log only keeps the counts for the report.
template <class State>
void run_chains(const Chains<State>& chains, const Bootstrap& bootstrap, const BatchSize& size,
                Key key, Film& film, ChainLog& total) {
    note_bootstrap(total, bootstrap);
    if (bootstrap.b == 0) return;  // no sample found light, and the batch is black

    // Each step adds b / (M n) times f / I. The film supplies h_j.  eq:mlt-estimator
    const double scale = bootstrap.b / static_cast<double>(size.M * size.n);
    const auto record = [&](const State& x, double weight) {
        for (const Splat& splat : x.splats)
            film.splat(splat.point, splat.colour * (weight * scale));
    };
    const double offset = Rng(key).uniform();
    parallel_for(size.M, [&](std::int64_t j) {
        Rng rng(subkey(key, j + 2));
        const std::int64_t i = pick_sample(bootstrap, j, size.M, offset);
        std::optional<State> x = start_from(chains, bootstrap.points, i, rng);
        ChainLog log = log_of_chain(chains.mutations, x, bootstrap, size.M);
        for (std::int64_t step = 0; x && step < size.n && !stop_requested; ++step) {
            const std::size_t m = pick_mutation(chains.mutations, rng);
            Proposal<State> proposal = chains.mutations[m].propose(*x, rng);
            const char* const refusal = proposal.refusal;
            note_step(log, m, refusal, metropolis_step(*x, std::move(proposal), rng, record));
        }
        merge(total, log);
    });
}

/// Each batch is a bootstrap, and then chains whose seeds and b come from that same bootstrap.
template <class State>
Renderer metropolis_renderer(const Chains<State>& chains, const Budget& budget = {}) {
    const auto add_batch = [chains](const BatchSize& size, Key key, Film& film, ChainLog& log) {
        const Bootstrap bootstrap =
            run_bootstrap(chains.integrator, random_points(subkey(key, 0), size.N), size.N, &film);
        run_chains(chains, bootstrap, size, subkey(key, 1), film, log);
    };
    return chain_renderer(chains.scene, budget, blank_log(chains.mutations), add_batch);
}
// book:end

}  // namespace lw
