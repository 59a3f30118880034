#include "ch03_importance/survey.h"

#include <fmt/format.h>

#include <numeric>

#include "ch03_importance/bdpt.h"
#include "common/math/error.h"

namespace lw {
namespace {

constexpr int first_round = 1 << 8;
constexpr int last_round = 1 << 21;  // the rounds double, so about four million samples in all
constexpr int glance = 1 << 13;

/// A ray can slip through the seam between two walls by rounding. A real path survives a nudge.
bool survives_nudge(const Integrator& integrator, const PointSet& points, std::int64_t index) {
    PathSamples samples;
    integrator(
        [&](Side side, int vertex) {
            PrimarySample<double> u = points(index, side, vertex);
            u.a = wrap(u.a + 1e-4);
            u.b = wrap(u.b + 1e-4);
            return u;
        },
        samples);
    return !samples.empty();
}

Scene without_limit(Scene scene) {
    scene.max_length = any_length;
    return scene;
}

bool finds_light(const Scene& scene, int most_samples) {
    const Integrator integrator = bdpt_integrator(scene);
    for (int count = first_round; count <= most_samples; count *= 2) {
        const PointSet points = random_points(count, count);
        std::vector<char> lit(count);
        for_each_sample(integrator, points, count, [&](std::int64_t i, const PathSamples& samples) {
            lit[i] = samples.empty() ? 0 : 1;
        });
        for (int i = 0; i < count; ++i) {
            if (lit[i] != 0 && survives_nudge(integrator, points, i)) return true;
        }
    }
    return false;
}

std::string why_dark(const Scene& scene) {
    int camera_hits = 0, lamp_hits = 0;
    Rng rng(0);
    for (int i = 0; i < glance; ++i) {
        const double time = rng.uniform();
        const auto hits = [&](const Subpath<>& start) {
            return extend(scene, start, random_numbers(rng), by_ray(scene)) ? 1 : 0;
        };
        camera_hits += hits(camera_subpath(scene, time));
        lamp_hits += hits(light_subpath(scene, sample_lamp(scene, random_numbers(rng), time)));
    }
    if (camera_hits == 0) return "The camera sees nothing: it may face away from the model.";
    if (lamp_hits == 0) {
        return "The lamps shine on nothing: they may face backwards. A lamp shines on the side "
               "from which its corners run anticlockwise.";
    }
    if (scene.max_length < any_length && finds_light(without_limit(scene), glance)) {
        return fmt::format("Light needs paths of more than {} segments: raise --max-length.",
                           scene.max_length);
    }
    return "The lamp may be sealed in or face backwards, or the camera may be inside a solid.";
}

/// The share of the light that is on paths beyond the limit.
double share_lost(const Scene& scene) {
    std::vector<double> kept(glance), lost(glance);
    const Scene unlimited = without_limit(scene);
    for_each_sample(bdpt_integrator(unlimited), random_points(0, glance), glance,
                    [&](std::int64_t i, const PathSamples& samples) {
                        for (const PathSample& path : samples) {
                            (length(path) > scene.max_length ? lost : kept)[i] +=
                                luminance(path.value) * path.roulette_weight;
                        }
                    });
    const double beyond = std::reduce(lost.begin(), lost.end());
    return beyond / (beyond + std::reduce(kept.begin(), kept.end()));
}

}  // namespace

void survey(const Scene& scene, const Run& run) {
    if (!has_lamps(scene)) {
        throw InputError(fmt::format("{}: no light reaches the camera. Nothing emits light.",
                                     scene.model->name));
    }
    if (!finds_light(scene, last_round)) {
        throw InputError(
            fmt::format("{}: no light reaches the camera. {}", scene.model->name, why_dark(scene)));
    }
    if (scene.max_length == any_length) return;
    if (const double share = share_lost(scene); share > 0.01) {
        run.notice(
            fmt::format("paths stop at {} segments, which loses about {:.0f}% of the light; "
                        "--max-length raises the limit",
                        scene.max_length, 100 * share));
    }
}

}  // namespace lw
