// The photon walk takes the caustics from the chains, and renders them pixel by pixel.
#pragma once

#include "ch05_mlt/fast/plan.h"
#include "ch05_mlt/path_state.h"
#include "ch08_fused/fast/photons.h"

namespace lw {

namespace optimisation {
constexpr Optimisation caustics{"caustics"};
}

/// Is given a caustic, the estimate of its share c, and the tries that are a factor of that.
using Finder = std::function<void(const PathState&, const Rgb& estimate, double tries)>;

/// Walks a photon to each broad vertex of the camera subpath that the numbers make.
void find_caustics(const Plan& plan, const Swarm& swarm, const Sampler& u, const Finder& found);

/// Renders the share c of the caustics, from N camera subpaths.
void render_caustics(const Aiming& aiming, double reach, const Plan& plan, std::int64_t N, Key key,
                     Film& film);

/// It is empty if a pilot finds no caustics.
Specialist caustic_specialist(const Scene& scene, const Pilot& pilot);

}  // namespace lw
