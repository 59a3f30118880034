// Caustics, however small the lamp (after Qin et al. 2015). A photon that has landed near a vertex
// is walked until it lands on it. That makes a true path, where photon mapping would make a blur.
#pragma once

#include "ch08_fused/walk.h"

namespace lw {

// book:begin beam
constexpr int most_bounces = 4;

/// Whether the path leaves its lamp by a specular chain of at most that many vertices, which ends
/// on a broad lobe. These are the paths that this file finds.
bool is_caustic(const Path& x);

/// How a photon sets out, and what it does at each specular vertex.
struct Beam {
    Vertex<> lamp;
    Vec3 w;
    int bounces;
    std::bitset<most_bounces> reflects;
    double chance;  // that it does just that
};

/// Photons that land within the radius of a vertex are walked to it.
struct Ball {
    Vertex<> v;
    double radius;
};
// book:end

/// How much a photon counts, per unit area, if it lands at this distance from the vertex.
inline double kernel(double squared_distance, double radius) {
    return 2 / (pi * square(radius)) * std::max(0.0, 1 - squared_distance / square(radius));
}

/// The path from the beam's lamp to the vertex, visibility aside, if the beam leads to one.
std::optional<Path> root_of(const Scene& scene, const Beam& beam, const Ball& at);

/// f r / p, for a whole path x that starts with the root to which the beam has led. Here p is the
/// density of the photon and of the camera's subpath. It is 0 if the root is blocked.
Rgb photon_estimate(const Scene& scene, const PathState& x, const Beam& beam, double radius);

/// Draws beams from the density r until one leads to that root again, and counts them. The
/// estimate must be multiplied by this.
double tries_to_find(const Scene& scene, const Path& x, Beam beam, const Ball& at, Rng& rng);

}  // namespace lw
