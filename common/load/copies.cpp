#include "common/load/copies.h"

#include <boost/pending/disjoint_sets.hpp>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace lw {
namespace {

bool is_warped(const Mesh& mesh, const Face& face) {
    if (face.count == 3) return false;
    const Vec3 area = area_vector(mesh, face);
    for (int i = 1; i < face.count; ++i) {
        const Vec3 span = mesh.point(face, i) - mesh.point(face, 0);
        if (abs(dot(span, area)) > 1e-6 * length(span) * length(area)) return true;
    }
    return false;
}

/// Patches of one material that have the same vertices, however they are cut into triangles.
struct Copies {
    std::vector<int> first;    // for each patch, the first such patch
    std::vector<int> count;    // for each first patch
    std::vector<Vec3> facing;  // for each patch
};

Copies find_copies(const Mesh& mesh, const Topology& t, const std::vector<Material>& materials) {
    const int patches = t.patches.count;
    Copies copies{std::vector<int>(patches), std::vector<int>(patches, 1),
                  std::vector<Vec3>(patches, Vec3(0))};
    std::iota(copies.first.begin(), copies.first.end(), 0);
    std::vector<int> in_body(t.bodies.count), body(patches, -1);
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        if (std::exchange(body[t.patches.of[f]], t.bodies.of[f]) < 0) ++in_body[t.bodies.of[f]];
    }
    std::vector<std::pair<int, int>> corners;  // a patch and a vertex
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        const Material& m = materials[mesh.parts[mesh.faces[f].part].material];
        if (in_body[t.bodies.of[f]] == 1 || (m.kind != Kind::glass && !emits(m))) continue;
        copies.facing[t.patches.of[f]] += area_vector(mesh, mesh.faces[f]);
        for (int i = 0; i < 3; ++i) corners.emplace_back(t.patches.of[f], t.vertex[3 * f + i]);
    }
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    std::unordered_map<Key, int> first_with;
    for (std::size_t i = 0; i < corners.size();) {
        const int patch = corners[i].first;
        Key key = subkey(1, body[patch]);
        while (i < corners.size() && corners[i].first == patch)
            key = subkey(key, corners[i++].second);
        copies.first[patch] = first_with.emplace(key, patch).first->second;
        if (copies.first[patch] != patch) ++copies.count[copies.first[patch]];
    }
    return copies;
}

/// What doubled glass is meant as. Its rim tells, by how many single faces meet it there. Where
/// edges disagree, the later of these wins.
enum class Doubled {
    shell,  // it has no rim, so it is the two-sided surface of a solid
    pane,   // none: a thin sheet
    wall,   // two: it lies between two blocks of the same glass
    slip,   // one: it is part of a surface, and was listed twice
};

/// For each first patch. Doubled patches that meet are judged together.
std::vector<Doubled> judge(const Topology& t, const Copies& copies) {
    boost::disjoint_sets_with_storage<> regions(t.patches.count);
    const auto patch_at = [&](int edge) { return copies.first[t.patches.of[edge / 3]]; };
    std::vector<Doubled> verdict(t.patches.count, Doubled::shell);
    std::vector<bool> seen(t.around.size());
    for (int start = 0; start < std::ssize(t.around); ++start) {
        const int patch = patch_at(start);
        if (seen[start] || copies.count[patch] == 1) continue;
        int singles = 0, firsts = 0;
        for (int e = start; !seen[e]; e = t.around[e]) {
            seen[e] = true;
            if (copies.count[patch_at(e)] == 1) {
                ++singles;
            } else {
                regions.union_set(patch, patch_at(e));
                firsts += patch_at(e) == t.patches.of[e / 3] ? 1 : 0;
            }
        }
        const Doubled here = singles % 2 == 1 ? Doubled::slip
                             : singles > 0    ? Doubled::wall
                             : firsts == 1    ? Doubled::pane
                                              : Doubled::shell;
        verdict[patch] = std::max(verdict[patch], here);
    }
    for (int p = 0; p < t.patches.count; ++p)
        verdict[regions.find_set(p)] = std::max(verdict[regions.find_set(p)], verdict[p]);
    for (int p = 0; p < t.patches.count; ++p) verdict[p] = verdict[regions.find_set(p)];
    return verdict;
}

}  // namespace

void back_panes(Mesh& mesh, const std::vector<MaterialSource>& sources) {
    std::vector<Face> clear;
    for (const Face& face : mesh.faces) {
        if (sources[mesh.parts[face.part].material].see_through) clear.push_back(face);
    }
    boost::disjoint_sets_with_storage<> pieces(clear.size());  // of faces that share corners
    std::unordered_map<Key, std::size_t> first_at;
    for (std::size_t f = 0; f < clear.size(); ++f) {
        for (int i = 0; i < clear[f].count; ++i) {
            pieces.union_set(f, first_at.emplace(key_of(mesh.point(clear[f], i)), f).first->second);
        }
    }
    // Only on a flat piece do the area vectors add up to the whole area.
    std::vector<Vec3> sum(clear.size());
    std::vector<double> area(clear.size());
    for (std::size_t f = 0; f < clear.size(); ++f) {
        const Vec3 a = area_vector(mesh, clear[f]);
        sum[pieces.find_set(f)] += a;
        area[pieces.find_set(f)] += length(a);
    }
    for (std::size_t f = 0; f < clear.size(); ++f) {
        if (length(sum[pieces.find_set(f)]) <= 0.9999 * area[pieces.find_set(f)]) continue;
        Face back = clear[f];
        back.first = static_cast<int>(mesh.corners.size());
        for (int i = back.count; i > 0; --i) {
            mesh.corners.push_back(mesh.corners[clear[f].first + i % back.count]);
        }
        mesh.faces.push_back(back);
    }
}

void match_outlines(Mesh& mesh) {
    std::vector<std::pair<Key, int>> warped;
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        const Key key = key_of(mesh, mesh.faces[f]);
        mesh.faces[f].outline = static_cast<std::uint32_t>(key);
        if (is_warped(mesh, mesh.faces[f])) warped.emplace_back(key, f);
    }
    std::ranges::sort(warped);
    for (std::size_t i = 1; i < warped.size(); ++i) {
        if (warped[i].first != warped[i - 1].first) continue;
        const Face &face = mesh.faces[warped[i].second],
                   &earlier = mesh.faces[warped[i - 1].second];
        const auto begin = mesh.corners.begin() + face.first, end = begin + face.count;
        const auto starts = [&](const Corner& corner) {
            return mesh.positions[corner.position] == mesh.point(earlier, 0);
        };
        std::rotate(begin, std::find_if(begin, end, starts), end);
    }
}

bool drop_copies(Mesh& mesh, const Topology& topology, const std::vector<Material>& materials) {
    const Copies copies = find_copies(mesh, topology, materials);
    if (std::ranges::max(copies.count) == 1) return false;
    const std::vector<Doubled> verdict = judge(topology, copies);
    std::vector<int> back(topology.patches.count, -1);  // the first copy that faces the other way
    for (int p = 0; p < topology.patches.count; ++p) {
        const int first = copies.first[p];
        if (back[first] < 0 && dot(copies.facing[p], copies.facing[first]) < 0) back[first] = p;
    }
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        Face& face = mesh.faces[f];
        const int patch = topology.patches.of[f], first = copies.first[patch];
        if (copies.count[first] == 1) continue;
        const bool lamp = emits(materials[mesh.parts[face.part].material]);
        if (lamp || verdict[first] == Doubled::pane) {
            face.lifted = back[first] >= 0;
            if (patch != first && patch != back[first]) face.count = 0;
        } else if (patch != first || verdict[first] == Doubled::wall) {
            face.count = 0;
        }
    }
    return std::erase_if(mesh.faces, [](const Face& face) { return face.count == 0; }) > 0;
}

}  // namespace lw
