// From a mesh and its settings to the triangles that are rendered.
#pragma once

#include "common/load/focus.h"
#include "common/load/materials.h"

namespace lw {

/// Tells each part of the mesh which motion it has.
void assign_motions(Mesh& mesh, const SceneSettings& settings);

/// Adds the view, the motions, and the triangles of the mesh, the lamps and the sky, all moved and
/// scaled as Model asks. The mesh is of triangles, and the camera is complete.
void assemble(const Mesh& mesh, const SceneSettings& settings, const Focus& focus, Model& model);

}  // namespace lw
