#include "ch08_fused/fast/photons.h"

#include <bit>
#include <numeric>

#include "ch03_importance/connect.h"
#include "ch03_importance/fast/sobol.h"
#include "common/math/parallel.h"
#include "common/math/statistics.h"

namespace lw {
namespace {

Aiming aiming_by(Grid density) {
    const double scale = 1 / mean(density);
    for (double& value : density.values) value *= scale;
    std::vector<double> sums(density.values.size());
    std::partial_sum(density.values.begin(), density.values.end(), sums.begin());
    return {std::move(density), std::move(sums)};
}

/// The numbers for a photon's direction. `choice` picks a cell of the density.
PrimarySample<double> aimed(const Swarm& swarm, int index) {
    PrimarySample<double> u = swarm.points(index, Side::light, 1);
    const Grid& grid = swarm.aiming->density;
    const auto [row, column] =
        std::div(static_cast<int>(pick_by_sums(swarm.aiming->sums, u.choice)), grid.width);
    u.a = (column + u.a) / grid.width;
    u.b = (row + u.b) / grid.height;
    return u;
}

Vertex<> lamp_of(const Scene& scene, const Swarm& swarm, int index) {
    return sample_lamp(scene, swarm.points(index, Side::light, 0), 0.0);
}

Photon trace_photon(const Scene& scene, const Swarm& swarm, int index) {
    const PrimarySample<double> u = aimed(swarm, index);
    std::optional<Subpath<>> z =
        extend(scene, light_subpath(scene, lamp_of(scene, swarm, index)), u, by_ray(scene));
    const double density = look_up(swarm.aiming->density, {u.a, u.b});
    Photon photon{.chance = static_cast<float>(density), .index = index};
    for (; z && is_specular(z->v) && photon.bounces < most_bounces; ++photon.bounces) {
        const Subpath<> last = *z;
        z = extend(scene, last, swarm.points(index, Side::light, last.count), by_ray(scene));
        const bool reflects = z && dot(last.back, last.v.ns) * dot(z->back, last.v.ns) < 0;
        photon.reflects |= static_cast<int>(reflects) << photon.bounces;
        if (!transmits(last.v)) continue;
        const double F = fresnel(dot(last.back, last.v.ns), index_ratio(last.v, last.back));
        photon.chance *= static_cast<float>(reflects ? F : 1 - F);
    }
    if (!z || photon.bounces == 0 || z->v.triangle == the_sky || is_narrow(z->v)) return photon;
    photon.lands = z->v.p;
    photon.flux = static_cast<float>(luminance(z->throughput) / density);
    return photon;
}

/// Space is cut into cubes of twice the radius, so a ball meets 2 x 2 x 2 of them. The steps from
/// one to the next keep those eight in different buckets.
constexpr std::array<std::uint64_t, 3> steps{1, 1543, 1572869};

std::uint64_t cube_of(const Swarm& swarm, const Vec3& p) {
    std::uint64_t cube = 0;
    for (int i = 0; i < 3; ++i)
        cube += steps[i] * static_cast<std::int64_t>(std::floor(p[i] / (2 * swarm.radius)));
    return cube;
}

std::size_t bucket_of(const Swarm& swarm, std::uint64_t cube) {
    return cube & (swarm.starts.size() - 2);
}

void sort_into_buckets(Swarm& swarm, const std::vector<Photon>& photons) {
    swarm.starts.assign(std::bit_ceil(photons.size() + 4096) + 1, 0);
    const auto start = [&](const Photon& photon) -> int& {
        return swarm.starts[bucket_of(swarm, cube_of(swarm, photon.lands))];
    };
    for (const Photon& photon : photons) ++start(photon);
    std::partial_sum(swarm.starts.begin(), swarm.starts.end(), swarm.starts.begin());
    swarm.photons.resize(photons.size());
    for (const Photon& photon : photons) swarm.photons[--start(photon)] = photon;
}

}  // namespace

Swarm launch_swarm(const Scene& scene, const Aiming& aiming, std::int64_t count, double radius,
                   Key key) {
    Swarm swarm{&aiming, sobol_points(key, count), count, radius};
    std::vector<Photon> photons(count);
    parallel_for(count, [&](std::int64_t i) {
        photons[i] = trace_photon(scene, swarm, static_cast<int>(i));
    });
    std::erase_if(photons, [](const Photon& photon) { return !carries_light(Rgb(photon.flux)); });
    sort_into_buckets(swarm, photons);
    return swarm;
}

std::optional<Aiming> choose_aiming(const Scene& scene, const Pilot& pilot) {
    const Aiming evenly = aiming_by({});
    const std::int64_t count = pilot_size(pilot, pixel_count(scene) / 2.0, 1 << 12, 1 << 16);
    const Swarm swarm = launch_swarm(scene, evenly, count, 1, subkey(pilot.seed, 0x61696d));
    if (swarm.photons.empty()) return {};
    constexpr int side = 48;
    Grid hits{side, side};
    std::ranges::fill(hits.values, 0);
    for (const Photon& photon : swarm.photons) {
        const PrimarySample<double> u = aimed(swarm, photon.index);
        ++hits.values[static_cast<int>(u.b * side) * side + static_cast<int>(u.a * side)];
    }
    hits = blurred(hits);
    for (double& value : hits.values) value = sqrt(value);  // the square-root rule
    const double floor = mean(hits) / 4;                    // for what the pilot has missed
    for (double& value : hits.values) value += floor;
    return aiming_by(hits);
}

double choose_reach(const Scene& scene, const Aiming& aiming, const Pilot& pilot) {
    const std::int64_t count = pilot_size(pilot, pixel_count(scene) / 4.0, 1 << 12, 1 << 14);
    const Swarm swarm = launch_swarm(scene, aiming, count, radius_for(HUGE_VAL, count),
                                     subkey(pilot.seed, 0x7265616368));
    Rng rng(pilot.seed);
    Moments log_density;  // of the photons, round a typical one
    for (std::size_t i = 0; i < swarm.photons.size(); i += 1 + swarm.photons.size() / 256) {
        const Photon& photon = swarm.photons[i];
        const double irradiance = pick_photon(swarm, photon.lands, rng).irradiance;
        if (irradiance > 0) add(log_density, log(irradiance / photon.flux));
    }
    constexpr double wanted = 40;
    return sqrt(wanted / (pi * std::exp(log_density.mean)));
}

Pick pick_photon(const Swarm& swarm, const Vec3& p, Rng& rng) {
    // Any photon in the ball may count, so the kernel is raised a little.
    const double raised = kernel(0, swarm.radius) / 10;
    const auto irradiance_of = [&](const Photon& photon) {
        const Vec3 offset = Vec3(photon.lands) - p;
        const double squared = dot(offset, offset);
        return squared < square(swarm.radius)
                   ? photon.flux * (kernel(squared, swarm.radius) + raised)
                   : 0;
    };
    thread_local std::vector<const Photon*> near;
    thread_local std::vector<double> sums;
    near.clear();
    sums.clear();
    double total = 0;
    const std::uint64_t corner = cube_of(swarm, p - swarm.radius);
    for (int i = 0; i < 8; ++i) {
        const std::size_t bucket = bucket_of(
            swarm, corner + (i & 1) * steps[0] + (i >> 1 & 1) * steps[1] + (i >> 2) * steps[2]);
        const int first = swarm.starts[bucket], end = swarm.starts[bucket + 1];
        const int stride = 1 + (end - first) / 128;  // of a crowd, only a sample is looked at
        for (int j = first + (stride > 1 ? rng.below(stride) : 0); j < end; j += stride) {
            const double own = irradiance_of(swarm.photons[j]);
            if (own == 0) continue;
            near.push_back(&swarm.photons[j]);
            sums.push_back(total += own * stride);
        }
    }
    if (near.empty()) return {};
    const Photon* photon = near[pick_by_sums(sums, rng.uniform())];
    const double mean_total = total / static_cast<double>(swarm.launched);
    return {photon, mean_total / irradiance_of(*photon), mean_total};
}

Beam beam_of(const Scene& scene, const Swarm& swarm, const Photon& photon) {
    const Vertex<> lamp = lamp_of(scene, swarm, photon.index);
    return {lamp, sample_emission(scene, lamp, aimed(swarm, photon.index)), photon.bounces,
            photon.reflects, photon.chance};
}

}  // namespace lw
