#include "common/load/winding.h"

#include <map>

namespace lw {
namespace {

/// A closed patch of glass.
struct Shell {
    std::vector<int> faces;
    double top = -HUGE_VAL;
    double volume = 0;     // if all were wound like the first
    bool mixed = false;    // some are not
    bool flipped = false;  // as a whole, by us
};

std::map<int, Shell> shells_of(const Mesh& mesh, const Topology& topology, const auto& is_glass,
                               const Vec3& up) {
    std::map<int, Shell> shells;
    std::vector<Shape> shapes;
    const Pieces& patches = topology.patches;
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        if (!is_glass(f)) continue;
        if (shapes.empty()) shapes = shapes_of(mesh, topology, patches);
        const Shape& shape = shapes[patches.of[f]];
        if (shape.rim != 0) continue;
        const Face& face = mesh.faces[f];
        Shell& shell = shells[patches.of[f]];
        shell.faces.push_back(f);
        shell.top = std::max(dot(shape.box.low, up), dot(shape.box.high, up));
        shell.mixed |= patches.turned[f];
        shell.volume += dot(area_vector(mesh, face), mesh.point(face, 0) - shape.box.centre()) /
                        (patches.turned[f] ? -6 : 6);
    }
    return shells;
}

/// A point just under the shell's highest face, and away from the lines that a model is likely to
/// have.
Vec3 under_the_top(const Mesh& mesh, const Shell& shell, const Focus& focus, const Vec3& up) {
    std::optional<Vec3> top;
    for (const int f : shell.faces) {
        const Face& face = mesh.faces[f];
        if (abs(dot(unit(area_vector(mesh, face)), up)) < 0.01) continue;
        const Vec3 p =
            0.31 * mesh.point(face, 0) + 0.33 * mesh.point(face, 1) + 0.36 * mesh.point(face, 2);
        if (!top || dot(p - *top, up) > 0) top = p;
    }
    const Vec3 p = top.value_or(mesh.point(mesh.faces[shell.faces[0]], 0));
    return p - 4 * focus.gap({p, p}) * up;
}

}  // namespace

Names wind_glass(Mesh& mesh, const Topology& topology, const std::vector<Material>& materials,
                 const Focus& focus, const Vec3& up, FaceTree& tree) {
    const auto material = [&](int f) {
        return &materials[mesh.parts[mesh.faces[f].part].material];
    };
    const auto is_glass = [&](int f) {
        return material(f)->kind == Kind::glass && !mesh.faces[f].lifted;
    };
    const Pieces& patches = topology.patches;
    std::map<int, Shell> shells = shells_of(mesh, topology, is_glass, up);
    // What is above a shell tells what it is in, so the higher ones are settled first.
    std::vector<Shell*> order;
    order.reserve(shells.size());
    for (auto& [patch, shell] : shells) order.push_back(&shell);
    std::ranges::sort(order, std::greater(), &Shell::top);

    Names mended;
    bool smooth_again = false;
    for (Shell* shell : order) {
        const int first = shell->faces[0];
        const bool inward = shell->volume < 0;
        if (!inward && !shell->mixed && !mended.contains(material(first)->name)) continue;
        const int above =
            tree.first_hit(under_the_top(mesh, *shell, focus, up), focus.diagonal * up,
                           [&](int f) { return is_glass(f) && patches.of[f] != patches.of[first]; })
                .face;
        bool hollow = false;
        if (above >= 0 && dot(area_vector(mesh, mesh.faces[above]), up) > 0) {  // within glass
            const auto outer = shells.find(patches.of[above]);
            const bool same = material(above) == material(first);
            // The inner wall of a thing that was inside out is so too.
            const bool follows = same && outer != shells.end() && outer->second.flipped;
            hollow = shell->mixed ? same : inward || follows;
        }
        shell->flipped = hollow != inward || shell->mixed;
        if (!shell->flipped) continue;
        mended.insert(material(first)->name);
        for (const int f : shell->faces) {
            Corner* const corners = &mesh.corners[mesh.faces[f].first];
            if (patches.turned[f] != (hollow != inward)) std::swap(corners[1], corners[2]);
            // Faces that were wound against one another were not smoothed together.
            for (int i = 0; i < 3 && shell->mixed; ++i) {
                if (corners[i].normal < mesh.given_normals) continue;
                corners[i].normal = -1;
                smooth_again = true;
            }
        }
    }
    if (smooth_again) smooth_groups(mesh);
    return mended;
}

}  // namespace lw
