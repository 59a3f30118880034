// A ray cannot tell a lamp from the ceiling that it is flush with, so they are parted by a hair.
#pragma once

#include "common/load/materials.h"

namespace lw {

/// Moves the triangle forward by a hair.
void lift(Triangle& t);

/// Lifts each lamp that lies in the plane of a ceiling, or back to back with another lamp.
/// `touching` marks triangles that are known to do so.
void lift_flush_lamps(Model& model, const std::vector<bool>& touching);

/// The normal, with twice the area as its length.
inline Vec3 normal_of(const Triangle& t) {
    return cross(Vec3(t.corner[1]) - Vec3(t.corner[0]), Vec3(t.corner[2]) - Vec3(t.corner[0]));
}

}  // namespace lw
