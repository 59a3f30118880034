#include "ch06_pssmlt/devices/large_step_mis.h"

namespace lw {

static double large_step_chance(const Chains<SampleState>& chains) {
    const auto large = std::ranges::find(chains.mutations, "large", &Mutation<SampleState>::name);
    return large == chains.mutations.end() ? 0 : large->weight;
}

// book:begin large-step-mis
void run_batch_with_large_steps(Chains<SampleState> chains, Budget budget, const Batch& batch,
                                Film& film, ChainLog& log) {
    const BatchSize size = batch_size(chains.problem.scene, budget, batch.spp);
    // The expected number, which is fixed before any is drawn.
    const double large_steps = large_step_chance(chains) * static_cast<double>(size.M * size.n);
    constexpr double worth = 0.25;  // beside a pool sample, which is one of an evenly spread set
    const double each = worth / (worth * large_steps + static_cast<double>(size.N));
    budget.pool_credit = 1 - each * large_steps;

    for (Mutation<SampleState>& mutation : chains.mutations) {
        if (mutation.name != "large") continue;
        mutation.propose = [&film, each, propose = mutation.propose](const SampleState& x,
                                                                     Rng& rng) {
            Proposal<SampleState> move = propose(x, rng);
            expose(film, move->y.rest, each);
            return move;
        };
    }
    if (run_batch(chains, budget, batch, film, log) > 0 || large_steps == 0) return;

    // With an empty pool no chain ran, but the large steps still owe their share.
    const auto N = static_cast<std::int64_t>(std::ceil(large_steps));
    draw_pool(chains.sampler, chains.problem.goal, random_points(subkey(batch.key, 2), N), N, film,
              1 - budget.pool_credit);
}
// book:end

}  // namespace lw
