// Light that reaches the camera by way of glass or polished metal is the hardest to find. So the
// pixels that look at such things get several samples for each that the others get.
#pragma once

#include "ch03_importance/fast/switches.h"
#include "ch03_importance/sample.h"

namespace lw {

namespace optimisation {
constexpr Optimisation hard_pixels{"hard-pixels"};
}

// book:begin allotment
/// Samples are dealt out evenly among slots, and a hard pixel has several slots.
struct Allotment {
    std::vector<int> pixel_of_slot;
    std::vector<std::uint8_t> slots_of_pixel;

    double slots_a_pixel() const {
        return static_cast<double>(pixel_of_slot.size()) /
               static_cast<double>(slots_of_pixel.size());
    }
};
// book:end

/// Looks through the middle of each pixel. With `evenly`, each has one slot.
Allotment allot(const Scene& scene, bool evenly);

/// Like pixel_by_pixel. The allotment outlives the points.
Points slot_by_slot(const Scene& scene, const Allotment& allotment, const Points& points);

/// Divides the paths that went through the sample's image point by the density of that point.
void allow_for_slots(const Scene& scene, const Allotment& allotment, PathSamples& paths);

}  // namespace lw
