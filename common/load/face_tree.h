// A tree of boxes that finds faces near one another. A node is split only when a search enters it,
// so a large mesh that touches little costs little.
#pragma once

#include <functional>

#include "common/load/focus.h"

namespace lw {

class FaceTree {
public:
    /// Each face has a group, which is 0 or more. The mesh outlives the tree.
    FaceTree(const Mesh& mesh, const Focus& focus, const std::vector<int>& groups);

    /// Visits the pairs of faces, from different groups, that may touch. Returns false if there
    /// are too many, or as soon as `visit` does.
    bool for_pairs(const std::function<bool(int, int)>& visit);

    struct Hit {
        int face = -1;
        double share = 1;  // of the span
    };

    /// The first face that `wanted` accepts, on the way from `from` to `from + span`.
    Hit first_hit(const Vec3& from, const Vec3& span, const std::function<bool(int)>& wanted);

private:
    /// Boxes are in the model's units. A node's `group` is -1 if its faces have several.
    struct Entry {
        glm::vec3 low, high;
        int group, face;
    };
    struct Node {
        glm::vec3 low, high;
        int group, first, count, left = -1;
    };

    void add_node(int first, int count);
    int left_child(int node);  // the right one follows it
    bool near_plane(const Node& leaf, const Node& other) const;

    const Mesh& mesh;
    Focus focus;
    std::vector<Entry> entries;
    std::vector<Node> nodes;
    std::int64_t ray_steps;  // that are left, so that no heap of faces can take for ever
};

}  // namespace lw
