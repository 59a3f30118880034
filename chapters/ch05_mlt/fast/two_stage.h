// The two-stage target (Veach 1997). A chain that follows luminance leaves dark regions noisy.
// Dividing its target by a rough picture evens out the relative error.
#pragma once

#include "ch03_importance/fast/switches.h"
#include "ch05_mlt/fast/grid.h"

namespace lw {

namespace optimisation {
constexpr Optimisation two_stage{"two-stage"};
}

/// One m from two independent pilots. It is flattened as far as they disagree, since a wrong m
/// costs more than none.
Grid agreed(Grid a, const Grid& b);

}  // namespace lw
