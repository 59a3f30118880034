// Russian roulette: end a path at random, and divide what survives by its chance of surviving.
#pragma once

#include <algorithm>

namespace lw {

// book:begin roulette
/// The chance that a subpath goes on from its i-th vertex, given the share of its light still left.
inline double survival(int i, double share_left) {
    constexpr int sure_bounces = 2;
    constexpr double safe_share = 0.4;  // a path that has more than this left goes on
    if (i < sure_bounces) return 1;
    // Even a path that loses no light must end. Its weight then grows only as i^2.
    return std::min(i < 256 ? 1 : 1 - 2.0 / i, share_left / safe_share);
}
// book:end

}  // namespace lw
