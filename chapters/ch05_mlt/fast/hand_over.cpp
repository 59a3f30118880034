#include "ch05_mlt/fast/hand_over.h"

#include "ch03_importance/bdpt.h"
#include "ch05_mlt/fast/beacons.h"
#include "common/math/discrete.h"

namespace lw {
namespace {

/// To find e we need a path's vertices, which means tracing it again. So just one path is kept, in
/// proportion to its weight, and it stands for them all. No vertex reads the number that picks it.
void emphasise(const Plan& plan, const Sampler& u, PathSamples& paths) {
    const double W = weight_of(paths);
    if (W == 0) return;
    const auto weight = [](const PathSample& path) { return weight_of(path); };
    PathSample one = paths[pick(paths, u(Side::camera, 0).roulette, weight)];
    const std::optional<Path> x = build_path(*plan.scene, u, one.s, one.t);
    one.roulette_weight *= x ? treatment_of(plan, *x).e * W / weight_of(one) : 0;
    paths.assign(1, one);
}

}  // namespace

Share share_of(const Plan& plan, const Vec2& point, int k, double I_over_p, bool is_glint) {
    // A glint counts as one segment longer, so that it is not direct light.
    return chains_share(plan.split, point, is_glint ? k + 1 : k, I_over_p);
}

// book:begin hand-over
Treatment treatment_of(const Plan& plan, const Path& x) {
    const Specialist& specialist = plan.traits.specialist;
    if (!is_for_chains(plan.split, length(x)) && !is_glint(x)) return {.e = 0};
    if (specialist.takes && specialist.takes(x)) return {.e = 0};
    const double alpha = plan.leaves_beacons ? gathered_share(*plan.scene, x) : 0;
    return {1 - alpha + alpha * gathered_emphasis, alpha};
}

void hand_over(const Plan& plan, const Sampler& u, PathSamples& paths, Film* film, double scale) {
    thread_local PathSamples kept;
    kept.clear();
    for (PathSample& path : paths) {
        const double I_over_p = over_all_techniques(*plan.scene, luminance(path.value), path.s);
        const bool glint = plan.traits.has_path && is_glint(*plan.scene, u, path);
        const auto [m, c] = share_of(plan, path.point, length(path), I_over_p, glint);
        kept.emplace_back(path).value *= 1 - c;
        path.value *= m * c;
    }
    if (film != nullptr) splat_all(*film, kept, scale);
    if (plan.leaves_beacons || plan.traits.specialist.takes) emphasise(plan, u, paths);
}
// book:end

void run_specialist(const Plan& plan, double steps, Key key, Film& film) {
    if (!plan.traits.specialist.render) return;
    const auto pixels = static_cast<double>(pixel_count(*plan.scene));
    const double each = plan.specialist_rate * steps / pixels;
    const double samples = std::ceil((each > 1 ? std::round(each) : each) * pixels);
    plan.traits.specialist.render(plan, static_cast<std::int64_t>(samples), key, film);
}

}  // namespace lw
