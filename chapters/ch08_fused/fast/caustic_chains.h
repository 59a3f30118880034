// Under wild water the photon walk finds the caustics, but as fireflies. So it becomes the
// bootstrap of chains that spread them out.
#pragma once

#include "ch08_fused/fast/caustics.h"

namespace lw {

/// Renders the same light as render_caustics, in about the same time.
void run_caustic_chains(const Aiming& aiming, double reach, const Plan& plan, std::int64_t samples,
                        Key key, Film& film);

}  // namespace lw
