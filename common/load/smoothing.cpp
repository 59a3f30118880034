// Normals for faces that have a smoothing group.
#include <numeric>
#include <span>

#include "common/load/mesh.h"

namespace lw {
namespace {

/// Faces that turn by more than this from one another meet in a crease. A bent tube of five sides
/// is round, and a cube is not.
constexpr double crease = 82 * pi / 180;

/// Where more faces than this meet, as at the tip of a cone, they are not compared in pairs.
constexpr std::size_t crowd = 256;

struct Use {
    int group, corner, face;

    auto operator<=>(const Use&) const = default;
};

/// The corners of one group at one vertex. Faces count in proportion to their area, so that a
/// sliver cannot tilt a normal.
void smooth_fan(Mesh& mesh, std::span<const Use> fan, const std::vector<Vec3>& areas) {
    const auto within = [](const Vec3& a, const Vec3& b, double cosine) {
        return dot(a, b) >= cosine * sqrt(dot(a, a) * dot(b, b));
    };
    Vec3 all(0);
    for (const Use& use : fan) all += areas[use.face];
    const auto is_typical = [&](const Use& use) {
        return length(all) > 0 && within(areas[use.face], all, cos(crease / 2));
    };
    const bool even = std::ranges::all_of(fan, is_typical);
    const int shared = static_cast<int>(mesh.normals.size());
    mesh.normals.push_back(all);
    for (const Use& use : fan) {
        int& normal = mesh.corners[use.corner].normal;
        if (even || (fan.size() > crowd && is_typical(use))) {
            normal = shared;
        } else if (fan.size() <= crowd) {
            normal = static_cast<int>(mesh.normals.size());
            Vec3& sum = mesh.normals.emplace_back(0);
            for (const Use& other : fan) {
                if (within(areas[use.face], areas[other.face], cos(crease)))
                    sum += areas[other.face];
            }
        }
    }
}

}  // namespace

void smooth_groups(Mesh& mesh) {
    const auto for_each_use = [&](const auto& visit) {
        for (int f = 0; f < std::ssize(mesh.faces); ++f) {
            const Face& face = mesh.faces[f];
            const int group = mesh.parts[face.part].smoothing;
            for (int c = face.first; group != 0 && c < face.first + face.count; ++c) {
                if (mesh.corners[c].normal < 0) visit(mesh.corners[c].position, Use{group, c, f});
            }
        }
    };
    std::vector<int> start(mesh.positions.size() + 1);
    for_each_use([&](int vertex, const Use&) { ++start[vertex]; });
    std::partial_sum(start.begin(), start.end(), start.begin());
    if (start.back() == 0) return;
    std::vector<Use> uses(start.back());
    for_each_use([&](int vertex, const Use& use) { uses[--start[vertex]] = use; });
    std::vector<Vec3> areas;
    areas.reserve(mesh.faces.size());
    for (const Face& face : mesh.faces) areas.push_back(area_vector(mesh, face));

    for (std::size_t v = 0; v < mesh.positions.size(); ++v) {
        const auto end = uses.begin() + start[v + 1];
        std::sort(uses.begin() + start[v], end);
        for (auto first = uses.begin() + start[v], last = first; first != end; first = last) {
            while (last != end && last->group == first->group) ++last;
            smooth_fan(mesh, {first, last}, areas);
        }
    }
}

}  // namespace lw
