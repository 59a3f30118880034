// How large the next batch should be. Large batches are the most efficient, but error bars need
// many, and --time needs a last one that ends on time.
#pragma once

#include "common/program/renderer.h"

namespace lw {

/// The sizes that a batch may have, in samples per pixel.
struct Sizes {
    double least;  // if the clock presses
    double first;  // of a render's first batches
    double most;
};

/// `fixed_spp` is the value of --batch, or 0.
Sizes batch_sizes(const Scene& scene, const Renderer& renderer, int fixed_spp = 0);

/// The size of a batch under --spp. It depends on nothing but its number, so that a render comes
/// out the same however it is stopped, shared out or extended.
double untimed_spp(const Sizes& sizes, std::int64_t number);

/// The seconds that a worker takes over a batch: fixed + per_spp * spp. Zero if they are unknown.
struct Pace {
    double fixed = 0, per_spp = 0;
};

/// The largest power of two, or from 8 on 1.5 times one, that takes no more than these seconds,
/// within the sizes.
double spp_within(const Sizes& sizes, const Pace& pace, double seconds);

struct Deadline {
    double seconds;          // of the whole process
    int fewest_batches = 1;  // as far as that needs none under the first size
    double reserve = 0;      // the seconds to leave for the last save
};

/// The size of a batch under --time. It is 0 once the render should stop, but never for the first.
double timed_spp(const Sizes& sizes, const Pace& pace, const Deadline& deadline, double now,
                 bool is_first);

/// A first picture is made from about this many seconds of work.
constexpr double first_picture_seconds = 1;

}  // namespace lw
