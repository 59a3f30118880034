// Reading the textures that lie on a model's triangles.
#pragma once

#include "common/scene/model.h"

namespace lw {

/// The linear value of one texel, which must lie in the picture.
Rgb texel(const Texture& texture, int x, int y);

/// The map's value, blended from the four nearest texels. (0, 0) is the bottom left corner.
Rgb look_up(const Model& model, const Map& map, const Vec2& uv);

/// The texture point that has these weights of a triangle's second and third corners.
Vec2 uv_at(const Model& model, int triangle, const Vec2& weights);

/// The chance that a ray which reaches this point stops there. For a lamp it is 0 or 1, so that a
/// point on it either emits or does not.
double opacity_at(const Model& model, int triangle, const Vec2& weights);

}  // namespace lw
