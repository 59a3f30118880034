#include "common/load/topology.h"

#include <bit>
#include <numeric>

namespace lw {
namespace {

/// For each point, the first that is equal to it.
std::vector<int> weld(const std::vector<Vec3>& points) {
    std::vector<int> table(std::bit_ceil(2 * points.size()), -1), first(points.size());
    const std::size_t mask = table.size() - 1;
    for (int i = 0; i < std::ssize(points); ++i) {
        std::size_t slot = key_of(points[i]) & mask;
        while (table[slot] >= 0 && points[table[slot]] != points[i]) slot = (slot + 1) & mask;
        if (table[slot] < 0) table[slot] = i;
        first[i] = table[slot];
    }
    return first;
}

/// Edges are dealt out by their lower vertex, which leaves only a few to sort together.
std::vector<int> rings_of(const Mesh& mesh, const std::vector<int>& vertex) {
    const auto low = [&](int e) { return std::min(vertex[e], vertex[Topology::next(e)]); };
    std::vector<int> start(mesh.positions.size() + 1), edges(vertex.size()), around(vertex.size());
    for (int e = 0; e < std::ssize(vertex); ++e) ++start[low(e)];
    std::partial_sum(start.begin(), start.end(), start.begin());
    for (int e = 0; e < std::ssize(vertex); ++e) edges[--start[low(e)]] = e;

    std::vector<std::pair<std::int64_t, int>> fan;
    for (std::size_t v = 0; v < mesh.positions.size(); ++v) {
        fan.clear();
        for (int i = start[v]; i < start[v + 1]; ++i) {
            const int e = edges[i];
            const Part& part = mesh.parts[mesh.faces[e / 3].part];
            const std::int64_t high = std::max(vertex[e], vertex[Topology::next(e)]);
            fan.emplace_back(high << 35 | std::int64_t{part.material} << 9 | (part.motion + 1), e);
        }
        std::sort(fan.begin(), fan.end());
        for (std::size_t i = 0, first = 0; i < fan.size(); ++i) {
            if (fan[i].first != fan[first].first) first = i;
            around[fan[i].second] = fan[first].second;
            if (i > first) around[fan[i - 1].second] = fan[i].second;
        }
    }
    return around;
}

/// Whether the faces on these two edges lie on one another.
bool is_fold(const Mesh& mesh, int edge, int other) {
    const auto point = [&](int e, int i) { return mesh.point(mesh.faces[e / 3], (e + i) % 3); };
    const Vec3 start = point(edge, 0), along = point(edge, 1) - start;
    const Vec3 a = cross(along, point(edge, 2) - start), b = cross(along, point(other, 2) - start);
    return dot(a, b) > 0 && dot(a, b) > 0.9999 * length(a) * length(b);
}

Pieces flood(const Topology& t, const auto& joins) {
    const int faces = static_cast<int>(t.vertex.size() / 3);
    Pieces pieces{std::vector<int>(faces, -1), std::vector<bool>(faces)};
    std::vector<int> open;
    for (int seed = 0; seed < faces; ++seed) {
        if (pieces.of[seed] >= 0) continue;
        pieces.of[seed] = pieces.count++;
        for (open = {seed}; !open.empty();) {
            const int f = open.back();
            open.pop_back();
            for (int e = 3 * f; e < 3 * f + 3; ++e) {
                const int other = t.around[e], g = other / 3;
                if (pieces.of[g] >= 0 || !joins(e, other)) continue;
                pieces.of[g] = pieces.of[f];
                // Neighbours that agree run along their edge in opposite directions.
                pieces.turned[g] = pieces.turned[f] != (t.vertex[e] == t.vertex[other]);
                open.push_back(g);
            }
        }
    }
    return pieces;
}

}  // namespace

Key key_of(const Vec3& p) {
    Key key = 0;
    for (int i = 0; i < 3; ++i) key = subkey(key, std::bit_cast<Key>(p[i] + 0.0));
    return key;
}

Key key_of(const Mesh& mesh, const Face& face) {
    Key key = 0;
    for (int i = 0; i < face.count; ++i) key += key_of(mesh.point(face, i));
    return key;
}

Topology topology_of(const Mesh& mesh) {
    Topology t;
    const std::vector<int> welded = weld(mesh.positions);
    t.vertex.reserve(3 * mesh.faces.size());
    for (const Face& face : mesh.faces) {
        for (int i = 0; i < 3; ++i)
            t.vertex.push_back(welded[mesh.corners[face.first + i].position]);
    }
    t.around = rings_of(mesh, t.vertex);
    t.bodies = flood(t, [](int, int) { return true; });
    t.patches = flood(
        t, [&](int e, int other) { return t.around[other] == e && !is_fold(mesh, e, other); });
    return t;
}

std::vector<Shape> shapes_of(const Mesh& mesh, const Topology& topology, const Pieces& pieces) {
    std::vector<Shape> shapes(pieces.count);
    std::vector<Vec3> apex(pieces.count);  // of the cones whose volumes are summed
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        const Face& face = mesh.faces[f];
        Shape& shape = shapes[pieces.of[f]];
        if (shape.box.empty()) apex[pieces.of[f]] = mesh.point(face, 0);
        const Vec3 area = area_vector(mesh, face) / 2.0;
        shape.area += length(area);
        shape.volume += dot(area, mesh.point(face, 0) - apex[pieces.of[f]]) / 3;
        for (int e = 3 * f; e < 3 * f + 3; ++e) {
            shape.box.add(mesh.point(face, e % 3));
            const int a = topology.vertex[e], b = topology.vertex[Topology::next(e)];
            shape.rim ^= subkey(1, static_cast<Key>(std::min(a, b)) << 32 | std::max(a, b));
        }
    }
    return shapes;
}

}  // namespace lw
