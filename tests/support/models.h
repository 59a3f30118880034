// Small scenes made in code. Their lamps are large and no surfaces touch, which keeps error bars
// honest.
#pragma once

#include "common/scene/scene.h"

namespace lw {

inline Material lamp(const Rgb& emission) { return {.colour = Rgb(0), .emission = emission}; }

/// The square centre +- e1 +- e2, whose front faces e1 x e2, in `strips` pairs of triangles.
void add_square(Model& model, const Material& material, const Vec3& centre, const Vec3& e1,
                const Vec3& e2, int strips = 1);

/// A ball of 4 rings^2 triangles or so.
void add_ball(Model& model, const Material& material, const Vec3& centre, double radius, int rings,
              bool smooth = true);

/// An even sky, or one that is multiplied by a small, uneven map, with its axes leaning.
void add_sky(Model& model, const Rgb& radiance, bool mapped = false);

/// The camera stands inside the cube [-1, 1]^3, whose walls face inwards. The image is 4 x 3.
Model room(const Material& wall, int max_length);

/// Sets the last material's triangles moving.
void move_last(Model& model, const Motion& motion);

enum class Finish { mixed, smooth, rough };

/// Every material, smooth normals, a texture and two unequal lamps, in a room.
Model gallery(int max_length = 6, Finish finish = Finish::mixed, bool moving = false);

/// Phong, coated, Beckmann and conducting things, a bubble, a cut-out and a textured lamp, on a
/// floor under a mapped sky and a sun. With `rough`, no lobe is narrow.
Model terrace(int max_length = 5, bool rough = false, bool moving = false);

/// A gallery with walls that glow faintly, so that far more paths end on a lamp.
Model glowing(Model model);

/// The gallery with water over its floor, so that much of its light is a caustic seen through
/// water.
Model flooded_gallery(bool moving = false);

/// A floor under steep ripples of water, where several runs join the same two points.
Model ripples();

/// The same for a wall that is lit by way of a bumpy mirror.
Model bumpy_mirror();

}  // namespace lw
