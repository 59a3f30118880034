// A lamp shines on one side only, so one that is hung the wrong way up lights little.
#pragma once

#include "common/load/face_tree.h"

namespace lw {

/// Gives a notice for the mesh's lamps that face an opaque surface from very near.
void notice_blocked_lamps(const Mesh& mesh, const std::vector<Material>& materials,
                          const Focus& focus, FaceTree& tree, Notices& notices);

}  // namespace lw
