// Beacons. A step of a chain lights one pixel, and costs as much as ten shadow rays. But most of
// a path is a lamp in its own right, which could light any pixel. So now and then a chain leaves
// that part of its path behind, and many camera rays are connected to it.
#pragma once

#include <deque>
#include <mutex>

#include "ch03_importance/path.h"
#include "ch03_importance/subpath.h"
#include "ch05_mlt/fast/split.h"

namespace lw {

namespace optimisation {
constexpr Optimisation beacons{"beacons"};
}

/// eta: the chains give gathered light only this share of the steps that it would have had.
constexpr double gathered_emphasis = 0.25;

/// alpha: the share of a path's light that is gathered. The chains splat the rest.
double gathered_share(const Scene& scene, const Path& x);

/// A subpath, with its throughput held apart, so that `connect` gives just the link f_s G f_s.
struct End {
    Subpath<> subpath;
    Rgb throughput;
};

/// What a chain leaves behind.
struct Beacon {
    End light;
    Vec2 point;  // where the chain's own path lands,
    Rgb value;   // and that path's alpha c f / p
    Key order;   // random, and the same on any number of threads
};

struct Beacons {
    double rate;  // the share of the steps that may leave one
    std::deque<Beacon> all = {};
    std::mutex mutex = {};
};

/// One step in eight, unless that would make too few beacons, or too many for the memory. The
/// rarer they are, the more pixels each is connected to.
inline double beacon_rate(double steps) {
    return std::min(std::clamp(steps / 8, 0x1p12, 0x1p17) / steps, 1.0);
}

/// Any thread may call it.
void leave_beacon(const Scene& scene, const Split& split, const Path& x, Key order, Beacons& list);

/// Connects each beacon to many camera subpaths, and shares out its light among the paths so made.
/// `step_scale` is b / (M n). Returns the luminance that it has splatted.
double gather(const Scene& scene, const Split& split, const Beacons& beacons, double step_scale,
              Key key, Film& film);

}  // namespace lw
