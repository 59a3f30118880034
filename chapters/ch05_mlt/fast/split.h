// Most paths are easy, and evenly spread samples render those better than any chain. So the
// bootstrap keeps each path's light up to a limit, and the chains carry what that limit cuts off.
#pragma once

#include "ch03_importance/fast/direct_light.h"
#include "ch03_importance/path.h"
#include "ch05_mlt/fast/grid.h"
#include "common/math/statistics.h"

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

/// A lamp that is seen in a mirror or through glass. Few rays find one, so it is not left to the
/// bootstrap as other direct light is.
inline bool is_glint(const Path& x) { return length(x) == 2 && is_specular(x[1]); }
bool is_glint(const Scene& scene, const Sampler& u, const PathSample& path);

/// The paths of a short bootstrap, from which the limit and the budget are chosen.
struct SplitPilot {
    struct Found {
        PathSample path;
        double ratio, weight;  // m I / p, and m times the path's part of W
    };
    PointSet points;
    std::vector<std::vector<Found>> samples;  // the paths that the chains might share
    Moments direct_light = {};                // the weight of the others, and
    double direct_variance = 0;               // its variance at one point of the image
};
SplitPilot run_split_pilot(const Scene& scene, const Split& split, const Pilot& pilot);

/// The bootstrap keeps light of mean square V, and hands over light of mean b.
struct Division {
    double V, b;
};
Division divide(const SplitPilot& found, double limit);

/// A step of a chain costs `step_cost` bootstrap samples.
double best_limit(const SplitPilot& found, double step_cost);

/// The best number of bootstrap samples for each step.
double samples_a_step(const Division& division, double step_cost);

}  // namespace lw
