// Most paths are easy, and evenly spread samples render those better than any chain. So the
// bootstrap keeps each path's light up to a limit, and the chains carry what that limit cuts off.
#pragma once

#include "ch03_importance/fast/direct_light.h"
#include "ch03_importance/fast/grid.h"

namespace lw {

namespace optimisation {
constexpr Optimisation split{"split"};
}

// book:begin split
struct Split {
    Grid m = {};       // about 1 / the brightness of the picture
    double limit = 0;  // of m I / p
    bool bootstrap_has_direct_light = false;
};

/// c, the share of a path's light that the chains carry.  eq:split
inline double chains_share(const Split& split, double m, int k, double I_over_p) {
    if ((split.bootstrap_has_direct_light && is_direct(k)) || k > length_limit) return 0;
    return m * I_over_p > split.limit ? 1 - split.limit / (m * I_over_p) : 0;
}
// book:end

struct Division {
    double limit;
    double bootstrap;  // samples for each mutation: a power of two
};

/// Judges from a short bootstrap. A step of a chain costs `step_cost` of its samples.
Division divide_effort(const Scene& scene, const Split& split, double step_cost,
                       const Pilot& pilot);

}  // namespace lw
