#include "ch05_mlt/mutations.h"

#include "common/math/error.h"

namespace lw {

std::vector<Mutation<PathState>> veach_mutations(const Problem& problem, const Steps& steps) {
    if (steps.least >= steps.most) throw UsageError("--least-step must be less than --most-step");
    return {
        {"bidirectional", 2, std::bind_front(bidirectional, problem)},
        {"lens-subpath", 0.5, std::bind_front(lens_subpath, problem)},
        {"lens", 3, std::bind_front(lens, problem, steps)},
        {"caustic", 2, std::bind_front(caustic, problem, steps)},
        {"multi-chain", 3, std::bind_front(multi_chain, problem, steps)},
        {"time", problem.scene.motions.empty() ? 0.0 : 2.0, std::bind_front(shift_time, problem)}};
}

}  // namespace lw
