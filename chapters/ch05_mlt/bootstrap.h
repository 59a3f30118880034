// The bootstrap: independent samples that say how bright the image is, and where the chains start.
#pragma once

#include "ch03_importance/sample.h"

namespace lw {

// book:begin bootstrap-struct
struct Bootstrap {
    PointSet points;                 // the numbers of its N samples
    std::vector<double> cumulative;  // the running sums of the weights W
    double b = 0;                    // the mean of W, which estimates the integral of the target
};
// book:end

/// A path's part of W, and a sample's weight W.
double weight_of(const PathSample& path);
double weight_of(const PathSamples& paths);

/// The paths that are too long for the chains go straight to the film, if there is one.
Bootstrap run_bootstrap(const Integrator& integrator, PointSet points, std::int64_t N,
                        Film* film = nullptr);

/// The sample from which chain j of M starts. `offset` is uniform, and shared by the chains.
std::int64_t pick_sample(const Bootstrap& bootstrap, std::int64_t j, std::int64_t M, double offset);

/// One of a sample's paths, in proportion to its part of W. It is null if W is zero.
const PathSample* pick_path(const PathSamples& paths, Rng& rng);

}  // namespace lw
