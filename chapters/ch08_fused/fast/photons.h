// A swarm of caustic photons, sorted so that those near a point can be found.
#pragma once

#include "ch05_mlt/fast/grid.h"
#include "ch08_fused/photon_walk.h"

namespace lw {

/// Most rays from a lamp meet no mirror or glass. So their two numbers are drawn from this density,
/// which a pilot chooses.
struct Aiming {
    Grid density;
    std::vector<double> sums;  // its running sums
};

struct Photon {
    glm::vec3 lands{0};
    float flux = 0;    // of luminance; 0 if it is no caustic
    float chance = 1;  // as for a Beam, times the density of the aiming
    int index = 0;     // among the swarm's points
    std::uint8_t bounces = 0, reflects = 0;
};

struct Swarm {
    const Aiming* aiming;
    PointSet points;
    std::int64_t launched;
    double radius;
    std::vector<Photon> photons = {};  // bucket by bucket
    std::vector<int> starts = {};      // where each bucket starts, and where the last ends
};

/// There is none if the pilot finds no caustic.
std::optional<Aiming> choose_aiming(const Scene& scene, const Pilot& pilot);

/// The radius that would hold a few dozen photons of a swarm, times the root of the number
/// launched.
double choose_reach(const Scene& scene, const Aiming& aiming, const Pilot& pilot);

/// The aiming outlives the swarm.
Swarm launch_swarm(const Scene& scene, const Aiming& aiming, std::int64_t count, double radius,
                   Key key);

/// However few the photons, it stays small beside the scene.
inline double radius_for(double reach, std::int64_t count) {
    return std::min(reach / sqrt(static_cast<double>(count)), 0.05);
}

/// One of the photons near a point.
struct Pick {
    const Photon* photon = nullptr;
    double weight = 0;      // 1 / the chance of picking it, and over the number launched
    double irradiance = 0;  // what photon mapping would make of them all
};
Pick pick_photon(const Swarm& swarm, const Vec3& p, Rng& rng);

Beam beam_of(const Scene& scene, const Swarm& swarm, const Photon& photon);

}  // namespace lw
