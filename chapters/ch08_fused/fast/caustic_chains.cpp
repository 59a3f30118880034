#include "ch08_fused/fast/caustic_chains.h"

#include "ch05_mlt/reweighting.h"
#include "ch08_fused/manifold.h"

namespace lw {
namespace {

/// Chains for the caustics alone. The plan and the swarm outlive them.
Chains<PathState> caustic_chains(const Plan& plan, const Swarm& swarm) {
    const Scene& scene = *plan.scene;
    // A push from the lamp needs no walk through the surface that made the caustic.
    const std::vector<Mutation<PathState>> mutations = mixture(
        path_mutations(scene, {}), "manifold-caustic=8,lens=3,manifold,caustic,bidirectional");
    const auto start = [&](const Sampler& u, const PathSamples&, Rng& rng) {
        std::optional<PathState> seed;
        double total = 0;
        find_caustics(plan, swarm, u, [&](const PathState& x, const Rgb& estimate, double) {
            total += luminance(estimate);
            if (rng.uniform() * total < luminance(estimate)) seed = x;
        });
        return seed;
    };
    const PathWeight g = [&](const Vec2& point, int k, double I_over_p) {
        const auto [m, c] = chains_share(plan.split, point, k, I_over_p);
        return m * c;
    };
    Chains<PathState> chains =
        reweighted<PathState>({scene, {}, start, mutations}, g, [&](PathState& x) {
            if (!is_caustic(x.path)) x.target = 0;
            x.splats[0].colour /= look_up(plan.split.m, x.splats[0].point);
        });
    chains.integrator = [&](const Sampler& u, PathSamples& samples) {
        find_caustics(plan, swarm, u, [&](const PathState& x, const Rgb& estimate, double) {
            const Vec2& point = x.splats[0].point;
            samples.push_back(
                {point, estimate * look_up(plan.split.m, point), 1, 0, length(x.path) + 1});
        });
    };
    return chains;
}

}  // namespace

void run_caustic_chains(const Aiming& aiming, double reach, const Plan& plan, std::int64_t samples,
                        Key key, Film& film) {
    constexpr std::int64_t n = 64;  // short, since some of these paths cannot move at all
    const std::int64_t N = 1 + samples / 3, M = 1 + 2 * samples / n;
    const Swarm swarm =
        launch_swarm(*plan.scene, aiming, N, radius_for(reach / 3, N), subkey(key, 0));
    const Chains<PathState> chains = caustic_chains(plan, swarm);
    const Bootstrap bootstrap = run_bootstrap(chains.integrator, plan.points(subkey(key, 1), N), N);
    ChainLog unread = blank_log(chains.mutations);
    run_chains(chains, bootstrap, {N, M, n}, subkey(key, 2), film, unread);
}

}  // namespace lw
