// Who renders which share of a path's light: the bootstrap, a specialist, the chains, or their
// beacons.
#pragma once

#include "ch05_mlt/fast/plan.h"

namespace lw {

/// m and c, for a path that may be a glint: a lamp that is seen in a mirror or through glass.
Share share_of(const Plan& plan, const Vec2& point, int k, double I_over_p, bool is_glint);

// book:begin treatment
/// The chains follow e m c I, and leave the share alpha of their light to the beacons.
struct Treatment {
    double e = 1, alpha = 0;
};
Treatment treatment_of(const Plan& plan, const Path& x);
// book:end

/// Leaves the paths holding e m c f / p on average. If there is a film, it first gets the
/// bootstrap's share of each path, times `scale`.
void hand_over(const Plan& plan, const Sampler& u, PathSamples& paths, Film* film = nullptr,
               double scale = 0);

/// Renders the specialist's light, if there is one, for a batch whose chains take so many steps.
void run_specialist(const Plan& plan, double steps, Key key, Film& film);

}  // namespace lw
