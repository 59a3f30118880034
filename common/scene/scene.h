// A model made ready for rendering.
#pragma once

#include <memory>
#include <span>

#include "common/scene/model.h"

namespace lw {

/// A pinhole. The image point (x, y) lies along forward + (2x - 1) right + (1 - 2y) up.
struct Camera {
    Vec3 position, forward, right, up;
    double film_area;  // of the image, at distance 1
};

/// What sample_lamp picks from: the triangles that emit, then the sky, and then each sun.
struct Lamps {
    std::vector<int> triangles;    // in rising order
    std::vector<double> cdf;       // cdf[i] is the chance of picking a lamp before the i-th
    std::vector<double> pdf_area;  // for each of the scene's triangles, its chance over its area
    double brightest = 1;          // about the largest radiance
    double launch_chance = 1;      // that a light subpath goes beyond its point on the lamp
};

/// The sky is a lamp like any other: the inside of a sphere so large that the scene is a speck.
struct Dome {
    const Material* material = nullptr;  // none if there is no sky
    Vec3 centre{0};                      // the middle of what the camera sees
    double stage = 0;                    // most of what it sees is within this distance of that,
    double reach = 0;                    // and the whole scene is within this one
    double radius = 0;

    /// The sky cut into cells of latitude and longitude, each as likely as it is bright.
    std::vector<double> row_cdf = {};
    std::vector<std::vector<double>> column_cdf = {};  // within each row
    std::vector<double> height = {};  // the cosine at the top of each row, and -1 below the last
    double strength = 0;              // the sum of the cells' luminance times solid angle
};

struct Accelerator;

/// Copies share the model, and so are cheap.
struct Scene {
    std::shared_ptr<const Model> model;
    std::span<const Triangle> triangles;  // these three lie in the model
    std::span<const Material> materials;
    std::span<const Motion> motions;
    View view;
    int max_length;
    Camera camera;
    Lamps lamps;
    std::shared_ptr<const Dome> dome;
    std::shared_ptr<const Accelerator> accelerator;
};

Scene make_scene(Model model);

/// The same picture, for which only that share of the samples trace a ray from a lamp.
inline Scene with_launch_chance(Scene scene, double chance) {
    scene.lamps.launch_chance = chance;
    return scene;
}

/// The most segments of a path that is stored whole.
inline int longest_stored(const Scene& scene) { return std::min(scene.max_length, length_limit); }

inline std::int64_t pixel_count(const Scene& scene) {
    return std::int64_t{scene.view.width} * scene.view.height;
}

}  // namespace lw
