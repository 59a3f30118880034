// From a mesh and its settings to the triangles that are rendered.
#pragma once

#include "common/load/materials.h"

namespace lw {

/// Adds the view, the motions, and the triangles of the mesh, the lamps and the sky, all moved and
/// scaled as Model asks. The mesh is of triangles, and the camera is complete.
void assemble(const Mesh& mesh, const SceneSettings& settings, Model& model);

}  // namespace lw
