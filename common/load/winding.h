// Glass must point out into the air, and a closed surface shows where that is.
#pragma once

#include "common/load/face_tree.h"
#include "common/load/topology.h"

namespace lw {

/// Turns the faces of closed glass that is inside out, or wound both ways. Open surfaces are left
/// as they are, and so are bubbles. Afterwards only the topology's pieces still hold.
Names wind_glass(Mesh& mesh, const Topology& topology, const std::vector<Material>& materials,
                 const Focus& focus, const Vec3& up, FaceTree& tree);

}  // namespace lw
