// An integrator turns uniform numbers into light on the image. This file says what goes in, what
// comes out, and how many samples become a picture.
#pragma once

#include <functional>
#include <vector>

#include "common/math/roulette.h"
#include "common/math/warps.h"
#include "common/program/renderer.h"

namespace lw {

// book:begin sample
enum class Side { light, camera };

/// The numbers of one sample: u(side, i) makes vertex i of the subpath that starts on that side.
/// The camera's vertex 0 is the pinhole, and its number `a` is the time in the shutter.
using Sampler = std::function<PrimarySample<double>(Side, int)>;

/// What one path adds to the image: `value` times `roulette_weight`, at `point`.
struct PathSample {
    Vec2 point;
    Rgb value;               // the path's contribution over its density, weighted by MIS
    double roulette_weight;  // 1 / the chance of surviving Russian roulette
    int s, t;                // how many of its vertices came from the light, and from the camera
};
using PathSamples = std::vector<PathSample>;

/// Appends the paths of one sample to the list.
using Integrator = std::function<void(const Sampler&, PathSamples&)>;
// book:end

/// The number of segments in the path.
inline int length(const PathSample& sample) { return sample.s + sample.t - 1; }

/// A set of samples: the numbers for vertex `vertex` of one side of sample `index`.
using PointSet = std::function<PrimarySample<double>(std::int64_t index, Side side, int vertex)>;

/// Makes the set of `count` samples that belongs to a key.
using Points = std::function<PointSet(Key key, std::int64_t count)>;

/// Independent uniform numbers.
PointSet random_points(Key key, std::int64_t count);

/// The same points, with the image points dealt out evenly among the pixels.
Points pixel_by_pixel(const Scene& scene, Points points);

/// Calls visit(index, paths) for each of `count` samples, on any thread.
void for_each_sample(const Integrator& integrator, const PointSet& points, std::int64_t count,
                     const std::function<void(std::int64_t, PathSamples&)>& visit);

/// Adds the paths' estimates, times `scale`, to the film.
void splat_all(Film& film, const PathSamples& samples, double scale);

/// The mean of independent samples, in batches of at most about `batch_samples`.
Renderer independent_renderer(const Scene& scene, Integrator integrator, Points points,
                              double batch_samples);

}  // namespace lw
