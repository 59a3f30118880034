// Ray queries, answered by Embree. They say which triangle is in the way; surface.h says where.
#pragma once

#include "common/scene/scene.h"

namespace lw {

/// The model outlives it.
std::shared_ptr<const Accelerator> build_accelerator(const Model& model);

/// The first triangle along the ray at the given shutter time, or -1.
int first_triangle(const Scene& scene, const Vec3& origin, const Vec3& direction, double time);

/// Whether any triangle lies between the two points.
bool blocked(const Scene& scene, const Vec3& from, const Vec3& to, double time);

}  // namespace lw
