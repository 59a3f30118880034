// Most paths are easy, and evenly spread samples render those better than any chain. So the
// bootstrap keeps each path's light up to a limit, and the chains carry what that limit cuts off.
#pragma once

#include "ch03_importance/fast/direct_light.h"
#include "ch05_mlt/fast/grid.h"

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

/// The share of a path's light that lies above the limit.  eq:split
inline double share_above(double limit, double m_I_over_p) {
    return m_I_over_p > limit ? 1 - limit / m_I_over_p : 0;
}

inline bool is_for_chains(const Split& split, int k) {
    return k <= length_limit && !(split.bootstrap_has_direct_light && is_direct(k));
}

/// The chains carry the share c of a path's light, and follow m times that.
struct Share {
    double m, c;
};

inline Share chains_share(const Split& split, const Vec2& point, int k, double I_over_p) {
    const double m = look_up(split.m, point);
    return {m, is_for_chains(split, k) ? share_above(split.limit, m * I_over_p) : 0};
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
