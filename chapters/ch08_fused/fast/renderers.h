// The chapter's renderers, as the program offers them.
#pragma once

#include "ch07_h2mc/fast/renderers.h"
#include "ch08_fused/fast/caustics.h"
#include "ch08_fused/fast/mixture_pilot.h"
#include "ch08_fused/manifold.h"

namespace lw {

struct FusedSettings {
    ChainSettings chains = {};
    Steps steps = {};
    SmallSteps small_steps = {};
    HessianSettings hessian = {};
};

/// With every mutation of chapters 5 to 8 that the settings allow.
Chains<FusedState> fused_chains(const Scene& scene, const FusedSettings& settings);

Renderer fused_renderer(const Scene& scene, const FusedSettings& settings, const Pilot& pilot);
Renderer manifold_renderer(const Scene& scene, const FusedSettings& settings, const Pilot& pilot);

}  // namespace lw
