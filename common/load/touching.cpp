#include "common/load/touching.h"

#include <fmt/format.h>

#include <tuple>

#include "common/load/blocked_lamps.h"
#include "common/load/copies.h"
#include "common/load/overlap.h"
#include "common/load/winding.h"

namespace lw {
namespace {

struct Contact {
    int a, b;
    Overlap overlap;
};

/// The face `top` is to show in front of `under`: on both sides of it, or on just the front (1) or
/// the back (-1) of `top`.
struct Layer {
    int top, under, side;
    double gap;
};

bool is_textured(const Material& m) { return is_painted(m) || m.opacity_map; }

/// Faces of one group need no care where they touch. If a material is plain, it does not matter
/// which of two faces a ray meets.
std::vector<int> groups_of(const Mesh& mesh, const Topology& topology,
                           const std::vector<Material>& materials) {
    std::vector<int> groups = topology.patches.of;
    for (std::size_t f = 0; f < groups.size(); ++f) {
        const int number = mesh.parts[mesh.faces[f].part].material;
        const Material& m = materials[number];
        if (m.kind != Kind::glass && !emits(m) && !has_holes(m) && !is_textured(m))
            groups[f] = topology.patches.count + number;
    }
    return groups;
}

/// The boundary that has the glass `behind` at its back, and the glass `before` at its front. It
/// stands for a surface of each, so it has both their tints.
Material boundary_between(const Material& behind, const Material& before) {
    Material m = behind;
    m.name = fmt::format("{} against {}", behind.name, before.name);
    m.colour *= before.colour;
    m.colour_map.base *= before.colour;
    m.colour_map.gain *= before.colour;
    m.alpha = std::max(m.alpha, before.alpha);
    m.eta /= before.eta;
    if (abs(m.eta - 1) < 1e-3) {  // it only tints, but an index is never 1
        m.eta = m.eta < 1 ? 0.999 : 1.001;
        m.alpha = 0;
        m.roughness_map = {};
    }
    return m;
}

/// The rules. They go by what the faces are and never by their order in the file.
class Contacts {
public:
    Contacts(Mesh& mesh, const Topology& topology, const Focus& focus,
             std::vector<Material>& materials)
        : mesh(mesh),
          topology(topology),
          focus(focus),
          materials(materials),
          shapes(shapes_of(mesh, topology, topology.bodies)),
          ranks(shapes.size()) {
        std::vector<int> face_of(shapes.size());
        for (int f = 0; f < std::ssize(mesh.faces); ++f) face_of[topology.bodies.of[f]] = f;
        std::ranges::sort(face_of, {}, [&](int f) {
            const Material& m = material(f);
            const Vec3 centre = shape(f).box.centre();
            // Rounded, or the order in which areas were summed would break ties.
            return std::tuple(static_cast<float>(shape(f).area / square(focus.size)), !emits(m),
                              !has_holes(m), std::string_view(m.name), centre.x, centre.y, centre.z,
                              f);
        });
        for (int i = 0; i < std::ssize(face_of); ++i) ranks[topology.bodies.of[face_of[i]]] = i;
    }

    void settle(Contact c) {
        if (rank(c.b) < rank(c.a)) std::swap(c.a, c.b);
        if (is_glass(c.a) && is_glass(c.b) && moves_as_one(c)) return join_glasses(c);
        if (is_glass(c.a)) settle_glass(c, c.a, c.b);
        if (is_glass(c.b)) settle_glass(c, c.b, c.a);
        if (!is_glass(c.a) && !is_glass(c.b)) settle_sheets(c);
    }

    /// Moves and cuts the faces. Returns false if there was too much to cut.
    bool finish() {
        stack_layers();
        return cut_covered_faces(mesh, focus, std::move(covers));
    }

private:
    const Part& part(int f) const { return mesh.parts[mesh.faces[f].part]; }
    const Material& material(int f) const { return materials[part(f).material]; }
    const Shape& shape(int f) const { return shapes[topology.bodies.of[f]]; }
    Vec3 normal(int f) const { return unit(area_vector(mesh, mesh.faces[f])); }
    bool moves_as_one(const Contact& c) const { return part(c.a).motion == part(c.b).motion; }

    /// The lower rank shows, and belongs to the smaller body.
    std::pair<int, int> rank(int f) const {
        return {ranks[topology.bodies.of[f]], topology.patches.of[f]};
    }

    bool is_pane(int f) const { return material(f).kind == Kind::glass && mesh.faces[f].lifted; }

    /// Whether the face has glass behind it.
    bool is_glass(int f) const {
        return material(f).kind == Kind::glass && !is_pane(f) && !has_holes(material(f));
    }

    /// A distance across the face that a ray cannot miss.
    double hair(int f) const {
        const Box box = box_of(mesh, mesh.faces[f]);
        const Vec3 far = max(abs(box.low - focus.origin), abs(box.high - focus.origin));
        return 1e-5 * std::max(focus.stage, dot(abs(normal(f)), far));
    }

    void join_glasses(const Contact& c) {
        if (!c.overlap.opposite) return covers.push_back({c.b, c.a, Cover::gone});
        if (&material(c.a) == &material(c.b) && fill_one_place(c) &&
            topology.bodies.of[c.a] != topology.bodies.of[c.b]) {
            // A two-sided surface, whose sides are cut differently.
            for (const int f : {c.a, c.b}) {
                if (!shape(f).closed()) {
                    mesh.faces[f].raised = static_cast<float>(hair(f) + c.overlap.gap);
                } else if (shape(f).volume < 0) {
                    covers.push_back({f, c.a + c.b - f, Cover::gone});
                }
            }
            return;
        }
        const auto claim = [&](int f) {
            const Material& m = material(f);
            return std::tuple(is_textured(m), m.eta, std::string_view(m.name));
        };
        const int kept = claim(c.a) < claim(c.b) ? c.b : c.a, lost = c.a + c.b - kept;
        covers.push_back({lost, kept, Cover::gone});
        const Material &m = material(kept), &other = material(lost);
        if (m.eta == other.eta && m.colour == other.colour && m.colour_map == other.colour_map)
            return covers.push_back({kept, lost, Cover::gone});

        const auto [entry, is_new] = boundaries.try_emplace(
            {part(kept).material, part(lost).material}, static_cast<int>(materials.size()));
        if (is_new) materials.push_back(boundary_between(m, other));
        const auto [place, is_new_part] = boundary_parts.try_emplace(
            {entry->second, part(kept).motion}, static_cast<int>(mesh.parts.size()));
        if (is_new_part)
            mesh.parts.push_back({.material = entry->second, .motion = part(kept).motion});
        covers.push_back({kept, lost, place->second});
    }

    /// Glass is bonded to what it touches: no air lies between them, so it has no surface there.
    void settle_glass(const Contact& c, int glass, int other) {
        if (!moves_as_one(c)) {
            float& raised = mesh.faces[glass].raised;
            raised = std::min(raised, static_cast<float>(-hair(glass) - c.overlap.gap));
        } else if (has_holes(material(other))) {
            // The glass shows through the holes. A label lies on it, and it sinks into a floor.
            const bool forwards = (other == c.a) != c.overlap.opposite;
            layers.push_back({other, glass, forwards ? 1 : -1, c.overlap.gap});
        } else if (!is_pane(other)) {
            covers.push_back({glass, other, Cover::gone});
        }
    }

    void settle_sheets(const Contact& c) {
        Face &a = mesh.faces[c.a], &b = mesh.faces[c.b];
        const Material &top = material(c.a), &under = material(c.b);
        const bool alike = &top == &under &&
                           (!is_textured(top) || distance(uv_at(mesh, a, c.overlap.middle),
                                                          uv_at(mesh, b, c.overlap.middle)) < 1e-4);
        // Lamps and panes count on each side for themselves.
        const bool sided = (emits(top) && emits(under)) || (is_pane(c.a) && is_pane(c.b));
        if (sided && c.overlap.opposite) {
            a.lifted = b.lifted = true;
        } else if (moves_as_one(c) && (has_holes(top) ? alike : sided)) {
            covers.push_back({c.b, c.a, Cover::gone});  // or it would count twice
        } else if (alike && !sided) {
            return;
        } else if (c.overlap.opposite &&
                   (a.outline == b.outline || fill_one_place(c))) {  // two-sided
            a.lifted |= !emits(under);
            b.lifted |= !emits(top);
        } else if (emits(top) || (!is_hidden(c, c.a, c.b) && !is_hidden(c, c.b, c.a))) {
            a.lifted |= emits(top);
            // A second copy would darken what is seen through both.
            const bool one_side = has_holes(top) && (has_holes(under) || is_pane(c.b));
            const int to_eye = dot(focus.eye - c.overlap.middle, normal(c.a)) < 0 ? -1 : 1;
            layers.push_back({c.a, c.b, one_side ? to_eye : 0, c.overlap.gap});
        }
    }

    /// Whether the faces' bodies have the same bounds and area.
    bool fill_one_place(const Contact& c) const {
        const Box &a = shape(c.a).box, &b = shape(c.b).box;
        return distance(a.low, b.low) + distance(a.high, b.high) < 2 * focus.rounding() &&
               abs(shape(c.a).area / shape(c.b).area - 1) < 1e-3;
    }

    /// Whether the face belongs to a solid that stands on the other, so that no ray gets between.
    bool is_hidden(const Contact& c, int f, int other) const {
        const auto is_solid = [&](int g) {
            return shape(g).closed() && !shape(g).box.holds(focus.eye) && !has_holes(material(g));
        };
        const auto outwards = [&](int g) { return normal(g) * shape(g).volume; };
        if (!is_solid(f)) return false;
        if (is_solid(other)) return dot(outwards(f), outwards(other)) < 0;
        const Box &solid = shape(f).box, &sheet = shape(other).box;
        const bool is_label =
            largest(max(solid.low - sheet.low, sheet.high - solid.high)) < focus.gap(solid);
        return !is_label && !has_holes(material(other)) &&
               dot(outwards(f), focus.eye - c.overlap.middle) < 0;
    }

    /// From the bottom up, each face rises above those under it. Which side of a wall a label is
    /// meant for cannot be told from their winding, so it gets a copy on each. What is under it
    /// stays whole, and lets no light through.
    void stack_layers() {
        std::ranges::sort(layers, std::greater(), [&](const Layer& l) { return rank(l.top); });
        std::vector<double> height(layers.empty() ? 0 : mesh.faces.size());
        for (const Layer& l : layers) {
            const Face& under = mesh.faces[l.under];
            double clear = height[l.under];
            if (under.lifted || emits(material(l.under)))  // by `lift`, later
                clear += 2e-5 * std::max(focus.size, focus.reach(box_of(mesh, under)));
            if (!mesh.faces[l.top].lifted || l.gap > hair(l.top)) clear += l.gap + hair(l.top);
            height[l.top] = std::max(height[l.top], clear);
        }
        std::ranges::sort(layers, {},
                          [](const Layer& l) { return std::tuple(l.top, abs(l.side), l.side); });
        for (std::size_t i = 0; i < layers.size(); ++i) {
            const int f = layers[i].top;
            if (i > 0 && layers[i - 1].top == f) continue;
            const int side = mesh.faces[f].lifted ? 1 : layers[i].side;
            const auto rise =
                static_cast<float>(std::min(height[f], 200 * std::max(hair(f), 1e-5 * focus.size)));
            mesh.faces[f].raised = side < 0 ? -rise : rise;
            if (side != 0) continue;
            mesh.faces.push_back(mesh.faces[f]);
            mesh.faces.back().raised = -rise;
        }
    }

    Mesh& mesh;
    const Topology& topology;
    const Focus& focus;
    std::vector<Material>& materials;
    std::vector<Shape> shapes;  // of each body
    std::vector<int> ranks;
    std::vector<Cover> covers;
    std::vector<Layer> layers;
    std::map<std::pair<int, int>, int> boundaries, boundary_parts;
};

}  // namespace

void mend_surfaces(Mesh& mesh, const Focus& focus, const SceneSettings& settings,
                   std::vector<Material>& materials, Notices& notices) {
    Topology topology = topology_of(mesh);
    if (drop_copies(mesh, topology, materials)) topology = topology_of(mesh);
    FaceTree tree(mesh, focus, groups_of(mesh, topology, materials));
    const Vec3 up = nearest_axis(settings.camera.up.value_or(View().up));
    const Names turned = wind_glass(mesh, topology, materials, focus, up, tree);
    if (!turned.empty()) {
        notices.push_back(
            fmt::format("{}: turned faces of closed glass that pointed the wrong way: {}",
                        mesh.file.string(), listed(turned)));
    }
    notice_blocked_lamps(mesh, materials, focus, tree, notices);

    std::vector<Contact> found;
    bool complete = tree.for_pairs([&](int a, int b) {
        if (const auto overlap = overlap_of(mesh, focus, mesh.faces[a], mesh.faces[b]))
            found.push_back({a, b, *overlap});
        return found.size() < 2'000'000 + 8 * mesh.faces.size();
    });
    if (!found.empty()) {
        Contacts contacts(mesh, topology, focus, materials);
        for (const Contact& contact : found) contacts.settle(contact);
        complete &= contacts.finish();
    }
    if (complete) return;
    notices.push_back(fmt::format(
        "{}: too many faces lie on one another to mend them all, so their order may matter",
        mesh.file.string()));
}

}  // namespace lw
