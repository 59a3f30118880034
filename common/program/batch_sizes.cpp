#include "common/program/batch_sizes.h"

namespace lw {
namespace {

double power_of_two_below(double x) { return std::exp2(std::floor(std::log2(x))); }

}  // namespace

Sizes batch_sizes(const Scene& scene, const Renderer& renderer, int fixed_spp) {
    constexpr double fewest_samples = 4096;
    const double fraction =
        power_of_two_below(fewest_samples / static_cast<double>(pixel_count(scene)));
    const double least = renderer.takes_fractions ? std::min(fraction, 1.0) : 1;
    if (fixed_spp > 0) return {least, 1.0 * fixed_spp, 1.0 * fixed_spp};
    // At 4 spp, every method's default makes at least 12 batches.
    return {least, 1.0 * std::min(renderer.batch_spp, 4), 1.0 * renderer.batch_spp};
}

/// Eight of the first size, and then four of each double.
double untimed_spp(const Sizes& sizes, std::int64_t number) {
    const std::int64_t doublings = std::clamp<std::int64_t>(number / 4 - 1, 0, 32);
    return std::min(std::ldexp(sizes.first, static_cast<int>(doublings)), sizes.most);
}

double spp_within(const Sizes& sizes, const Pace& pace, double seconds) {
    if (pace.per_spp == 0 || seconds <= pace.fixed) return sizes.least;
    const double room = (seconds - pace.fixed) / pace.per_spp, whole = power_of_two_below(room);
    return std::clamp(whole >= 8 && 1.5 * whole <= room ? 1.5 * whole : whole, sizes.least,
                      sizes.most);
}

double timed_spp(const Sizes& sizes, const Pace& pace, const Deadline& deadline, double now,
                 bool is_first) {
    const double seconds = deadline.seconds, left = seconds - deadline.reserve - now;
    const double share = seconds / deadline.fewest_batches;
    const double largest = std::max(spp_within(sizes, pace, share), sizes.first);
    // The pace is only a guess at first.
    const double trial = std::clamp(seconds / 8, 0.05, 2 * first_picture_seconds);
    if (is_first) return std::min(spp_within(sizes, pace, trial), largest);

    // It is good enough to end within the slack. A batch may take a fifth longer than the last.
    const double slack = 0.05 * seconds, room = (left + slack) / 1.2;
    if (left < slack || room < pace.fixed + pace.per_spp * sizes.least) return 0;
    return std::min(spp_within(sizes, pace, room), largest);
}

}  // namespace lw
