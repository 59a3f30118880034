#include "ch02_uniform_mc/uniform_render.h"

#include <fmt/format.h>

#include "common/math/error.h"
#include "common/math/parallel.h"
#include "common/math/roulette.h"
#include "common/scene/camera.h"
#include "common/scene/lamps.h"
#include "common/scene/material_sampling.h"

namespace lw {
namespace {

// book:begin uniform-bounce
/// A direction in which to look for light, and the factor on whatever is found there.
struct Glance {
    Vec3 w{0};
    Rgb weight{0};
};

/// The weight is the integrand f_s |cos|, times the size of the domain.  eq:uniform-bounce
Glance glance_anywhere(const Vertex<>& v, const Vec3& to_eye, Rng& rng) {
    const bool opaque = !transmits(v);
    const Vec2 u{rng.uniform(), rng.uniform()};
    Vec3 w = sample_cap(u.x, u.y, -1.0);  // uniform on the whole sphere
    if (opaque && dot(w, v.ng) * dot(to_eye, v.ng) < 0) w = -w;
    const double solid_angle = opaque ? 2 * pi : 4 * pi;
    return {w, scatter(v, w, to_eye).f * abs(dot(w, v.ng)) * solid_angle};
}
// book:end

/// A mirror or smooth glass takes light from one or two exact directions, which a uniform one never
/// is. So ask the surface. Chapter 3 explains the weight.
Glance glance_by_law(const Vertex<>& v, const Vec3& to_eye, Rng& rng) {
    const std::optional<Vec3> w =
        sample_direction(v, to_eye, PrimarySample<double>{0.5, 0.5, rng.uniform(), 0});
    const Scatter<> bsdf = w ? scatter(v, *w, to_eye) : Scatter<>{};
    if (!w || !(bsdf.pdf_psa_to_light > 0)) return {};
    return {*w, bsdf.f / bsdf.pdf_psa_to_light};
}

}  // namespace

// book:begin uniform-radiance
Rgb uniform_radiance(const Scene& scene, const Vec2& point, Rng& rng) {
    Vertex<> from = camera_vertex(scene.camera, rng.uniform());
    Vec3 w = camera_direction(scene.camera, point.x, point.y);
    Rgb radiance(0), throughput(1);  // throughput is the product of the weights so far
    for (int k = 1; k <= scene.max_length && luminance(throughput) > 0; ++k) {
        const std::optional<Vertex<>> v = trace(scene, from, w);
        if (!v) break;
        radiance += throughput * emitted(*v, -w);
        const Glance next =
            is_specular(*v) ? glance_by_law(*v, -w, rng) : glance_anywhere(*v, -w, rng);
        throughput *= next.weight;
        if (k >= 8) {  // a long path is ended at random, and those that go on make up for it
            const double chance = survival(k, largest(throughput));
            if (rng.uniform() >= chance) break;
            throughput /= chance;
        }
        from = *v;
        w = next.w;
    }
    return radiance;
}
// book:end

Renderer uniform_renderer(const Scene& scene) {
    const auto add_batch = [&scene](const Batch& batch, Film& film) {
        const Vec2 size(scene.view.width, scene.view.height);
        const double share = 1 / (batch.spp * size.x * size.y);
        parallel_for(scene.view.height, [&](std::int64_t row) {
            Rng rng(subkey(batch.key, row));
            for (int column = 0; column < scene.view.width; ++column) {
                const Vec2 corner(column, row);
                Rgb sum(0);
                // A fraction of a sample is a whole one, taken with that chance.
                const double samples = std::floor(batch.spp + rng.uniform());
                for (int i = 0; i < samples; ++i) {
                    const Vec2 point = (corner + Vec2{rng.uniform(), rng.uniform()}) / size;
                    sum += uniform_radiance(scene, point, rng);
                }
                if (samples > 0 && std::isfinite(luminance(sum)))
                    film.splat((corner + 0.5) / size, sum * share);
            }
        });
    };
    return {.batch_spp = spp_for(scene, 1e6), .add_batch = add_batch, .takes_fractions = true};
}

void check_uniform_finds_light(const Scene& scene) {
    if (!has_lamps(scene)) {
        throw InputError(fmt::format("{}: no light reaches the camera, because nothing emits any",
                                     scene.model->name));
    }
    constexpr int paths_each = 1024, most_rays = 1 << 24;
    const int groups = most_rays / paths_each / std::clamp(scene.max_length, 8, 16);
    std::atomic<bool> found = false;
    parallel_for(groups, [&](std::int64_t group) {
        Rng rng(group);
        for (int i = 0; i < paths_each && !found; ++i) {
            const Vec2 point{rng.uniform(), rng.uniform()};
            if (luminance(uniform_radiance(scene, point, rng)) > 0) found = true;
        }
    });
    if (found) return;
    throw InputError(
        fmt::format("{}: no light reaches the camera along {} random paths. The lamps are hidden, "
                    "face away, or are too "
                    "small to hit by luck; ch03_importance aims at them",
                    scene.model->name, groups * paths_each));
}

}  // namespace lw
