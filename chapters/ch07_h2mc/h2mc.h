// The Hessian-Hamiltonian mutation: a small step of multiplexed MLT, shaped to fit the target.
#pragma once

#include "ch06_pssmlt/multiplexed.h"
#include "ch07_h2mc/frozen.h"
#include "ch07_h2mc/gaussian.h"

namespace lw {

// book:begin hessian-settings
struct HessianSettings {
    double least = 0.004;  // the prior's width sigma is log-uniform between these
    double most = 0.06;
    Chart (*coordinates)(const Scene&, const PrimaryPath<>&) = all_coordinates;  // those that move
    ExtraTerm extra = nullptr;  // added to the log of the target before it is differentiated
    bool is_lens = false;       // the lens step moves just the image point, and has its own anchors
    bool holds_time = false;
};

/// The coordinates of a state, and the target's shape in them. Both depend on the state alone.
struct LocalShape {
    Anchors anchors;
    Chart chart;  // empty if the path has too many coordinates
    Shape shape;
};

/// What a step drew, for figures and tests.
struct HessianStep {
    double sigma;
    Coordinates<> delta;
};
// book:end

/// Worked out when first asked for, and then kept with the state.
const LocalShape& local_shape(const Scene& scene, const HessianSettings& settings,
                              const PrimaryState& x);

Proposal<PrimaryState> hessian_step(const Scene& scene, const HessianSettings& settings,
                                    const PrimaryState& x, Rng& rng, HessianStep& step);

Mutation<PrimaryState> hessian_mutation(const Scene& scene, const HessianSettings& settings,
                                        double weight);

/// metropolis_renderer(h2mc_chains(scene, steps, hessian)) is H2MC.
Chains<PrimaryState> h2mc_chains(const Scene& scene, const SmallSteps& steps,
                                 HessianSettings hessian);

/// The settings outlive the program.
void add_hessian_options(Program& program, HessianSettings& hessian);

}  // namespace lw
