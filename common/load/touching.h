// Surfaces that touch. A ray cannot tell which of two faces in one place it met first, so every
// such place is left with one face, or with several that are a hair apart.
#pragma once

#include "common/load/focus.h"

namespace lw {

/// Drops copies, winds closed glass outwards, bonds glass to what it touches and lays small faces
/// on top of large ones. Appends a material for each kind of boundary between two glasses. The
/// mesh is of triangles, and its parts know their motions.
void mend_surfaces(Mesh& mesh, const Focus& focus, const SceneSettings& settings,
                   std::vector<Material>& materials, Notices& notices);

}  // namespace lw
