// Triangles that lie on one another: where they overlap, and how one is cut along the others.
#pragma once

#include <optional>

#include "common/load/focus.h"

namespace lw {

struct Overlap {
    Vec3 middle;
    double gap;     // at its widest
    bool opposite;  // whether the faces point opposite ways
};

/// Faces that only cross, or that only meet along an edge, have none.
std::optional<Overlap> overlap_of(const Mesh& mesh, const Focus& focus, const Face& a,
                                  const Face& b);

/// Where `face` lies under the face `by`, it joins another of the mesh's parts, or is gone.
struct Cover {
    static constexpr int gone = -1;
    int face, by, part;
};

/// Replaces each covered face by its pieces. Returns false, with the faces as they were, if there
/// would be too many.
bool cut_covered_faces(Mesh& mesh, const Focus& focus, std::vector<Cover> covers);

}  // namespace lw
