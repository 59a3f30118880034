#include "ch08_fused/fast/caustics.h"

#include <bit>
#include <numeric>

#include "ch03_importance/connect.h"
#include "ch08_fused/fast/caustic_chains.h"
#include "common/math/statistics.h"

namespace lw {
namespace {

/// Whether the tries often fail. The walks that succeed must then make up for that, as fireflies.
bool are_wild(const Scene& scene, const Aiming& aiming, double reach, const Pilot& pilot) {
    const std::int64_t count = pilot_size(pilot, pixel_count(scene) / 4.0, 1 << 10, 1 << 14);
    const Key key = subkey(pilot.seed, 0x77696c64);
    const Swarm swarm = launch_swarm(scene, aiming, count, radius_for(reach, count), key);
    const Plan plan{std::make_shared<Scene>(scene)};
    const PointSet points = random_points(subkey(key, count), count);
    Moments failed;
    for (std::int64_t i = 0; i < count / 16; ++i) {
        find_caustics(
            plan, swarm, std::bind_front(std::cref(points), i),
            [&](const PathState&, const Rgb&, double tries) { add(failed, tries > 1 ? 1 : 0); });
    }
    return failed.mean > 0.15;
}

}  // namespace

// book:begin find-caustics
void find_caustics(const Plan& plan, const Swarm& swarm, const Sampler& u, const Finder& found) {
    const Scene& scene = *plan.scene;
    const PrimarySample<double> on_image = u(Side::camera, 1), unused = u(Side::light, 0);
    const Vec2 point(on_image.a, on_image.b);
    const double m = look_up(plan.split.m, point);
    Rng rng(subkey(std::bit_cast<Key>(unused.a), std::bit_cast<Key>(unused.b)));
    Path seen;  // from the camera onwards
    const auto catch_one = [&](const Subpath<>& eye, double weight) {
        seen.push_back(eye.v);
        if (eye.count == 1 || eye.v.triangle == the_sky || is_narrow(eye.v)) return;
        const Pick pick = pick_photon(swarm, eye.v.p, rng);

        // Russian roulette saves the walk where the photons promise little of a pixel's light.
        const double albedo = std::max(luminance(eye.v.look.colour), gloss_of(eye.v).share);
        const double promise =
            m * weight * luminance(eye.throughput) * albedo * pick.irradiance / pi;
        const double chance = std::min(2 * promise, 1.0);
        if (!(rng.uniform() < chance) || pick.photon->bounces + eye.count > longest_stored(scene))
            return;

        const Beam beam = beam_of(scene, swarm, *pick.photon);
        const Ball at{eye.v, swarm.radius};
        const std::optional<Path> root = root_of(scene, beam, at);
        if (!root) return;
        PathState x;
        x.path = *root;
        x.path.insert(x.path.end(), seen.rbegin() + 1, seen.rend());
        if (!is_caustic(x.path) || !weigh(scene, x)) return;

        const PerVertex<double> p = technique_densities(scene, x.path, x.value);
        const double I_over_p = x.target / std::reduce(p.begin(), p.end());
        const double c = chains_share(plan.split, point, length(x.path), I_over_p).c;
        if (c == 0) return;
        const Rgb estimate =
            photon_estimate(scene, x, beam, at.radius) * (c * weight * pick.weight / chance);
        if (!carries_light(estimate)) return;
        const double tries = tries_to_find(scene, x.path, beam, at, rng);
        found(x, estimate * tries, tries);
    };
    random_walk(scene, camera_subpath(scene, 0.0), longest_stored(scene) - 1, u, catch_one);
}
// book:end

/// Each round has a swarm of its own, and about one camera subpath for each pixel.
void render_caustics(const Aiming& aiming, double reach, const Plan& plan, std::int64_t N, Key key,
                     Film& film) {
    const PointSet points = plan.points(subkey(key, 0), N);
    const std::int64_t rounds =
        1 + (N - 1) / std::max<std::int64_t>(pixel_count(*plan.scene), 1 << 14);
    const Finder splat = [&](const PathState& x, const Rgb& estimate, double) {
        film.splat(x.splats[0].point, estimate / static_cast<double>(N));
    };
    for (std::int64_t round = 0; round < rounds; ++round) {
        const std::int64_t count = (N - round + rounds - 1) / rounds, photons = 1 + count / 2;
        const Swarm swarm = launch_swarm(*plan.scene, aiming, photons, radius_for(reach, photons),
                                         subkey(key, 1 + round));
        parallel_for(count, [&](std::int64_t j) {
            const std::int64_t i = j * rounds + round;
            find_caustics(
                plan, swarm, [&](Side side, int vertex) { return points(i, side, vertex); }, splat);
        });
    }
}

Specialist caustic_specialist(const Scene& scene, const Pilot& pilot) {
    // A photon has just one time, so it cannot be shared in a scene that moves.
    if (!has_specular(scene) || !has_lamps(scene) || !scene.motions.empty()) return {};
    const std::optional<Aiming> aiming = choose_aiming(scene, pilot);
    if (!aiming) return {};
    const double reach = choose_reach(scene, *aiming, pilot);
    const bool wild = are_wild(scene, *aiming, reach, pilot);
    return {is_caustic,
            std::bind_front(wild ? run_caustic_chains : render_caustics, *aiming, reach), wild};
}

}  // namespace lw
