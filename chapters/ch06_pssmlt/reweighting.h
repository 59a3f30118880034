// What chapter 5's `reweighted` needs for the two states of this chapter.
#pragma once

#include "ch05_mlt/reweighting.h"
#include "ch06_pssmlt/multiplexed.h"

namespace lw {

inline void reweigh(const Scene& scene, const PathWeight& g, KelemenState& x) {
    thread_local PathSamples paths;
    paths = x.paths;
    for (PathSample& path : paths) path.value *= weight_for(scene, g, path);
    weigh(x, paths);
}

inline Path path_of(const PrimaryState& x) { return vertices(x.primary); }

inline void reweigh(const Scene& scene, const PathWeight& g, PrimaryState& x) {
    const double I = luminance(x.value);
    x.splats[0].colour = x.value / I;
    x.target =
        I * g(x.splats[0].point, length(x.primary), over_all_techniques(scene, I, x.primary.s));
}

}  // namespace lw
