#include "common/load/face_tree.h"

namespace lw {
namespace {

std::int64_t step_limit(const Mesh& mesh) { return 30'000'000 + 200 * std::ssize(mesh.faces); }

/// How far along the span the face is met, or a negative number.
double share_to(const Mesh& mesh, const Face& face, const Vec3& from, const Vec3& span) {
    const Vec3 n = area_vector(mesh, face);
    if (dot(n, span) == 0) return -1;
    const double share = dot(n, mesh.point(face, 0) - from) / dot(n, span);
    return largest(-weights_at(mesh, face, from + share * span)) < 1e-9 ? share : -1;
}

}  // namespace

FaceTree::FaceTree(const Mesh& mesh, const Focus& focus, const std::vector<int>& groups)
    : mesh(mesh), focus(focus), ray_steps(step_limit(mesh)) {
    entries.reserve(mesh.faces.size());
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        const Box box = box_of(mesh, mesh.faces[f]);
        const double margin = focus.gap(box);
        entries.push_back({focus(box.low - margin), focus(box.high + margin), groups[f], f});
    }
    add_node(0, static_cast<int>(entries.size()));
}

void FaceTree::add_node(int first, int count) {
    Node node{entries[first].low, entries[first].high, entries[first].group, first, count};
    for (int i = first + 1; i < first + count; ++i) {
        node.low = min(node.low, entries[i].low);
        node.high = max(node.high, entries[i].high);
        if (entries[i].group != node.group) node.group = -1;
    }
    nodes.push_back(node);
}

int FaceTree::left_child(int node) {
    if (nodes[node].left >= 0) return nodes[node].left;
    const int first = nodes[node].first, count = nodes[node].count;
    Box centres;
    for (int i = first; i < first + count; i += 1 + count / 61)
        centres.add(entries[i].low + entries[i].high);
    const Vec3 extent = centres.extent();
    const int axis = extent.x == largest(extent) ? 0 : extent.y == largest(extent) ? 1 : 2;
    const auto begin = entries.begin() + first;
    std::nth_element(begin, begin + count / 2, begin + count, [&](const Entry& a, const Entry& b) {
        return a.low[axis] + a.high[axis] < b.low[axis] + b.high[axis];
    });
    add_node(first, count / 2);
    add_node(first + count / 2, count - count / 2);
    return nodes[node].left = static_cast<int>(nodes.size()) - 2;
}

/// The box of a large, tilted face holds much that is far from the face itself.
bool FaceTree::near_plane(const Node& leaf, const Node& other) const {
    const Face& face = mesh.faces[entries[leaf.first].face];
    const Vec3 n = area_vector(mesh, face), low = other.low, high = other.high;
    return abs(dot(n, low + high - 2.0 * focus(mesh.point(face, 0)))) <= dot(abs(n), high - low);
}

bool FaceTree::for_pairs(const std::function<bool(int, int)>& visit) {
    std::vector<std::pair<int, int>> open{{0, 0}};
    for (std::int64_t steps = step_limit(mesh); !open.empty() && steps > 0; --steps) {
        auto [i, j] = open.back();
        open.pop_back();
        const Node a = nodes[i], b = nodes[j];
        if (a.group >= 0 && a.group == b.group) continue;
        if (largest(max(a.low - b.high, b.low - a.high)) > 0) continue;
        if (a.count == 1 && b.count == 1) {
            if (!visit(entries[a.first].face, entries[b.first].face)) return false;
        } else if (i == j) {
            const int left = left_child(i), right = left + 1;
            open.insert(open.end(), {{left, left}, {right, right}, {left, right}});
        } else if (a.count == 1 ? near_plane(a, b) : b.count > 1 || near_plane(b, a)) {
            const bool b_is_larger = largest(b.high - b.low) > largest(a.high - a.low);
            if (a.count == 1 || (b.count > 1 && b_is_larger)) std::swap(i, j);
            const int left = left_child(i);
            open.emplace_back(left, j);
            open.emplace_back(left + 1, j);
        }
    }
    return open.empty();
}

FaceTree::Hit FaceTree::first_hit(const Vec3& from, const Vec3& span,
                                  const std::function<bool(int)>& wanted) {
    Hit hit;
    for (std::vector<int> open{0}; !open.empty() && ray_steps > 0; --ray_steps) {
        const int i = open.back();
        open.pop_back();
        const Vec3 a = focus(from), b = focus(from + hit.share * span);
        if (largest(max(Vec3(nodes[i].low) - max(a, b), min(a, b) - Vec3(nodes[i].high))) > 0)
            continue;
        if (nodes[i].count > 1) {
            const int left = left_child(i);
            open.insert(open.end(), {left + 1, left});
        } else if (const int f = entries[nodes[i].first].face; wanted(f)) {
            const double share = share_to(mesh, mesh.faces[f], from, span);
            if (share > 0 && share < hit.share) hit = {f, share};
        }
    }
    return hit;
}

}  // namespace lw
