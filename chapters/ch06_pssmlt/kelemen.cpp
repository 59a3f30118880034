#include "ch06_pssmlt/kelemen.h"

namespace lw {

// book:begin pssmlt
void weigh(KelemenState& x, const PathSamples& paths) {
    x.target = weight_of(paths);  // the sum of I / p
    x.splats.clear();
    for (const PathSample& path : paths) {
        if (weight_of(path) == 0) continue;
        if (x.splats.empty() || x.splats.back().point != path.point)
            x.splats.push_back({path.point, Rgb(0)});
        x.splats.back().colour += path.value * (path.roulette_weight / x.target);
    }
}

/// Runs the integrator on the numbers that `draw` gives, and keeps them.
static KelemenState state_of(const Integrator& integrator, const auto& draw) {
    KelemenState y;
    y.paths.reserve(16);
    for (auto& numbers : y.u) numbers.reserve(12);
    const auto read = [&](Side side, int vertex) {
        auto& numbers = y.u[static_cast<int>(side)];
        while (std::ssize(numbers) <= vertex) numbers.push_back(draw(side, std::ssize(numbers)));
        return numbers[vertex];
    };
    integrator(std::cref(read), y.paths);
    weigh(y, y.paths);
    return y;
}

Chains<KelemenState> kelemen_chains(const Scene& scene, const Integrator& integrator,
                                    const SmallSteps& steps) {
    // The seed is the bootstrap's sample itself.
    const auto start = [integrator](const Sampler& u, const PathSamples&, Rng&) {
        KelemenState x = state_of(integrator, u);
        return x.target > 0 ? std::optional(std::move(x)) : std::nullopt;
    };
    // Moves every number a little, either way, and round the edge of the unit cube. It is
    // symmetric.
    const auto small_step = [integrator, steps](const KelemenState& x, Rng& rng) {
        const double sigma = rng.log_uniform(steps.least, steps.most);
        const auto moved = [&](double u) { return wrap(u + sigma * rng.normal()); };
        const auto draw = [&](Side side, std::size_t vertex) -> PrimarySample<double> {
            const auto& old = x.u[static_cast<int>(side)];
            if (vertex >= old.size()) return random_numbers(rng);
            const PrimarySample<double>& u = old[vertex];
            return {moved(u.a), moved(u.b), moved(u.choice), moved(u.roulette)};
        };
        return Move<KelemenState>{state_of(integrator, draw)};
    };
    // Forgets x. Its density is 1 everywhere, so it is symmetric too.
    const auto large_step = [integrator](const KelemenState&, Rng& rng) {
        return Move<KelemenState>{
            state_of(integrator, [&](Side, int) { return random_numbers(rng); })};
    };
    return {scene, integrator, start, {{"small", 0.7, small_step}, {"large", 0.3, large_step}}};
}
// book:end

void add_small_step_options(Program& program, SmallSteps& steps) {
    program.options.insert(
        program.options.end(),
        {{"--least-sigma", &steps.least, "The small step's least size in the unit cube", 1e-9, 1},
         {"--most-sigma", &steps.most, "Its greatest size", 1e-9, 1}});
}

}  // namespace lw
