// Faces that have the same corners, such as the two sides of a pane.
#pragma once

#include "common/load/materials.h"
#include "common/load/topology.h"

namespace lw {

/// A flat sheet of see-through material is a window. With one surface it would bend light like the
/// top of a pool, so it gets a back.
void back_panes(Mesh& mesh, const std::vector<MaterialSource>& sources);

/// Sets each polygon's `outline`, and makes the copies of a warped one start at the same corner, so
/// that they are cut into the same triangles.
void match_outlines(Mesh& mesh);

/// Drops the spare copies of lamps and of glass, and marks the two sides of a pane as lifted.
/// Returns whether any went. The mesh is of triangles.
bool drop_copies(Mesh& mesh, const Topology& topology, const std::vector<Material>& materials);

}  // namespace lw
