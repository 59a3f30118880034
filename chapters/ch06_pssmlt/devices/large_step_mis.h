// A large step proposes an independent sample, just like one of the pool's. So, accepted or not, it
// can splat the light that the chains do not carry (Kelemen et al. 2002).
#pragma once

#include "ch06_pssmlt/kelemen.h"

namespace lw {

/// Stands in for run_batch.
void run_batch_with_large_steps(Chains<SampleState> chains, Budget budget, const Batch& batch,
                                Film& film, ChainLog& log);

}  // namespace lw
