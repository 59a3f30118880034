#include "ch07_h2mc/h2mc.h"

namespace lw {

// book:begin h2mc
const LocalShape& local_shape(const Scene& scene, const HessianSettings& settings,
                              const PrimaryState& x) {
    const auto work_out = [&](const Anchors& anchors, Chart chart) -> LocalShape {
        if (settings.holds_time && !chart.empty() && chart[0].vertex == length(x.primary))
            chart.erase(chart.begin());
        if (chart.empty()) return {};
        const auto g_and_H =
            frozen_derivatives(scene, x.primary, chart, Order::hessian, settings.extra, anchors);
        return {anchors, chart, shape_of(g_and_H, static_cast<int>(chart.size()))};
    };
    struct LensShape : LocalShape {};  // the cache holds one value of each type
    if (settings.is_lens) {
        return x.cache.get<LensShape>([&] {
            return LensShape{work_out(lens_anchors(x.primary), image_coordinates(x.primary))};
        });
    }
    return x.cache.get<LocalShape>(
        [&] { return work_out(world_anchors(x.primary), settings.coordinates(scene, x.primary)); });
}

Proposal<PrimaryState> hessian_step(const Scene& scene, const HessianSettings& settings,
                                    const PrimaryState& x, Rng& rng, HessianStep& step) {
    const LocalShape& here = local_shape(scene, settings, x);
    if (here.chart.empty()) return refuse(does_not_apply);
    step.sigma = rng.log_uniform(settings.least, settings.most);
    step.delta = draw_step(here.shape, step.sigma, rng);

    // With real rays, which give y its true target.
    Proposal<PrimaryState> move = anchored_move(
        scene, x.primary, here.anchors, [&](auto& u) { u = stepped(u, here.chart, step.delta); });
    if (!move) return std::nullopt;

    // The way back is minus the step that was drawn, under the Gaussian at y.  eq:h2mc-ratio
    const LocalShape& there = local_shape(scene, settings, move->y);
    if (there.chart != here.chart || there.anchors != here.anchors) return std::nullopt;
    move->log_ratio += log_pdf_step(there.shape, step.sigma, step.delta, -1) -
                       log_pdf_step(here.shape, step.sigma, step.delta);
    return move;
}

Mutation<PrimaryState> hessian_mutation(const Scene& scene, const HessianSettings& settings,
                                        double weight) {
    return {settings.is_lens ? "hessian-lens" : "hessian", weight,
            [&scene, settings](const PrimaryState& x, Rng& rng) {
                HessianStep step;
                return hessian_step(scene, settings, x, rng, step);
            }};
}

/// Multiplexed MLT, with two more mutations.
Chains<PrimaryState> h2mc_chains(const Scene& scene, const SmallSteps& steps,
                                 HessianSettings hessian) {
    Chains<PrimaryState> chains = mmlt_chains(scene, steps);
    chains.mutations.push_back(hessian_mutation(scene, hessian, 10));
    hessian.is_lens = true;
    chains.mutations.push_back(hessian_mutation(scene, hessian, 10));
    return chains;
}
// book:end

void add_hessian_options(Program& program, HessianSettings& hessian) {
    program.options.insert(program.options.end(),
                           {{"--least-prior", &hessian.least,
                             "The least width of the prior that bounds a Hessian step", 1e-9, 1},
                            {"--most-prior", &hessian.most, "Its greatest width", 1e-9, 1},
                            {"--hold-time", &hessian.holds_time,
                             "Leave the time out of a Hessian step's coordinates"}});
}

}  // namespace lw
