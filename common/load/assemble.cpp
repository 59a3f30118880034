#include "common/load/assemble.h"

#include <fmt/format.h>

#include <utility>

#include "common/load/coincident_faces.h"
#include "common/load/limits.h"

namespace lw {
namespace {

/// The map from the file's units to the model's.
struct Placement {
    Vec3 origin;
    double size;

    Vec3 operator()(const Vec3& p) const { return (p - origin) / size; }
};

/// Rounds the corners to single precision, unless that flattens the triangle or turns it over.
std::optional<Triangle> rounded(const Vec3& a, const Vec3& b, const Vec3& c, int material) {
    const Triangle t{.corner = {a, b, c}, .material = material};
    if (dot(normal_of(t), cross(b - a, c - a)) > 0) return t;
    return {};
}

/// The winding decides which side is the front. A normal that is missing, or that stays on the
/// other side, gives way to the triangle's own.
void set_normals(const Mesh& mesh, const Face& face, Triangle& t) {
    const Vec3 flat = unit(normal_of(t));
    std::array<Vec3, 3> normals{};
    for (int i = 0; i < 3; ++i) {
        const int given = mesh.corners[face.first + i].normal;
        if (given >= 0 && length(mesh.normals[given]) > 0) normals[i] = unit(mesh.normals[given]);
    }
    const double side = dot(normals[0] + normals[1] + normals[2], flat) < 0 ? -1 : 1;
    for (int i = 0; i < 3; ++i) {
        const double cosine = side * dot(normals[i], flat);
        t.normal[i] = cosine > 1e-3 ? side * normals[i] : flat;
        t.smooth |= cosine > 1e-3 && cosine < 1 - 1e-8;
    }
}

/// Which motion, if any, each part of the mesh has. "g a b" may be one group or two.
std::vector<int> motion_of_parts(const Mesh& mesh, const SceneSettings& settings) {
    std::vector<int> motions(mesh.parts.size(), -1);
    if (settings.motions.empty()) return motions;
    std::map<std::string_view, int> numbers;
    for (const auto& [name, motion] : settings.motions) numbers.emplace(name, numbers.size());
    std::set<std::string_view> known;
    for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
        const std::string& group = mesh.labels[mesh.parts[i].group];
        std::vector<std::string_view> names = split_words(group);
        names.insert(names.end(), {group, mesh.labels[mesh.parts[i].object]});
        for (const std::string_view name : names) {
            if (!name.empty()) known.insert(name);
            const auto found = numbers.find(name);
            if (found == numbers.end() || found->second == motions[i]) continue;
            if (std::exchange(motions[i], found->second) < 0) continue;
            throw error_at(settings.file, settings.motions.at(std::string(name)).line,
                           fmt::format("faces of {} already have another motion", shown(name)));
        }
    }
    for (const auto& [name, motion] : settings.motions) {
        if (known.contains(name)) continue;
        throw error_at(settings.file, motion.line,
                       fmt::format("there is no object or group {}.{}", shown(name),
                                   suggestion(name, Names(known.begin(), known.end()))));
    }
    return motions;
}

class Assembler {
public:
    Assembler(const Mesh& mesh, const SceneSettings& settings, Model& model)
        : mesh(mesh), settings(settings), model(model) {}

    void add_view() {
        const CameraSettings& camera = settings.camera;
        const Vec3 position = camera.position.value_or(Vec3(0));
        const Vec3 look_at = camera.look_at.value_or(Vec3(0));
        const Box bounds = bounds_of(mesh, [](const Face&) { return true; });
        diagonal = bounds.diagonal();
        // look_at may be any point on the line of sight, so it is trusted only within the model.
        place.origin = bounds.nearest(look_at);
        place.size = std::clamp(distance(position, place.origin), diagonal / 1000, diagonal);
        check_reach(position - place.origin, "camera", camera.line);
        View& view = model.view;
        view.position = place(position);
        view.look_at = view.position + unit(look_at - position);
        view.up = unit(camera.up.value_or(view.up));
        view.fov = camera.fov.value_or(view.fov);
        for (const Vec3& p : {place(bounds.low), place(bounds.high), view.position}) all.add(p);
    }

    void add_mesh() {
        const std::vector<int> motions = motion_of_parts(mesh, settings);
        std::vector<Box> bodies(settings.motions.size());
        model.triangles.reserve(mesh.faces.size() + 2 * settings.lamps.size());
        for (const Face& face : mesh.faces) {
            const int material = mesh.parts[face.part].material, motion = motions[face.part];
            auto t = rounded(place(mesh.point(face, 0)), place(mesh.point(face, 1)),
                             place(mesh.point(face, 2)), material);
            if (!t) continue;
            if (face.lifted) lift(*t);
            set_normals(mesh, face, *t);
            t->motion = static_cast<std::int16_t>(motion);
            model.triangles.push_back(*t);
            for (int i = 0; motion >= 0 && i < 3; ++i)
                bodies[motion].add(place(mesh.point(face, i)));
            if (!model.textures.empty()) add_uvs(face);
        }
        for (const auto& [name, motion] : settings.motions) {
            add_motion(motion, bodies[model.motions.size()]);
        }
    }

    void add_lamp(const LampSettings& lamp, int number) {
        check_reach(abs(lamp.position - place.origin) + Vec3(lamp.size, 0), "lamp", lamp.line);
        const Vec3 forward = unit(lamp.look_at - lamp.position);
        const Vec3 across = unit(cross(lamp.up.value_or(usual_up(forward)), forward));
        const Vec3 u = across * lamp.size.x / place.size;
        const Vec3 v = cross(forward, across) * lamp.size.y / place.size;
        add_emitter(fmt::format("lamp {}", number), lamp.radiance);
        if (!add_rectangle(place(lamp.position) - (u + v) / 2.0, u, v)) {
            throw error_at(settings.file, lamp.line,
                           "the lamp is too small for a scene of this size");
        }
    }

    void box_the_sky() {
        const Vec3 margin(0.25 * all.diagonal());
        model.sky.low = all.low - margin;
        model.sky.high = all.high + margin;
    }

private:
    void check_reach(const Vec3& offset, const char* what, std::int64_t line) const {
        if (length(offset) <= reach_limit * diagonal) return;
        throw error_at(settings.file, line,
                       fmt::format("the {} reaches over {} times the model's size from it; check "
                                   "the units",
                                   what, reach_limit));
    }

    void add_uvs(const Face& face) {
        model.uv.emplace_back();
        for (int i = 0; i < 3; ++i) {
            const int uv = mesh.corners[face.first + i].uv;
            model.uv.back()[i] = uv < 0 ? glm::vec2(0) : mesh.uvs[uv];
        }
    }

    void add_motion(const MotionSettings& s, Box body) {
        if (body.empty()) body.add(Vec3(0));
        const Motion m{s.translation.value_or(Vec3(0)) / place.size,
                       s.pivot ? place(*s.pivot) : body.centre(),
                       unit(s.axis.value_or(Motion().axis)), s.angle.value_or(0) * pi / 180};
        check_reach((abs(m.translation) + abs(m.pivot)) * place.size, "motion", s.line);
        model.motions.push_back(m);
        const Vec3 radius(distance(body.centre(), m.pivot) + body.diagonal() / 2);
        for (const Vec3& centre : {m.pivot, m.pivot + m.translation}) {
            all.add(centre - radius);
            all.add(centre + radius);
        }
    }

    void add_emitter(const std::string& name, const Rgb& radiance) {
        model.materials.push_back({.name = name, .colour = Rgb(0), .emission = radiance});
    }

    /// In the latest material, facing along u x v.
    bool add_rectangle(const Vec3& p, const Vec3& u, const Vec3& v) {
        const int material = static_cast<int>(model.materials.size()) - 1;
        const auto first = rounded(p, p + u, p + u + v, material);
        const auto second = rounded(p, p + u + v, p + v, material);
        if (!first || !second) return false;
        model.triangles.insert(model.triangles.end(), {*first, *second});
        for (const Vec3& corner : {p, p + u, p + v, p + u + v}) all.add(corner);
        return true;
    }

    const Mesh& mesh;
    const SceneSettings& settings;
    Model& model;
    Placement place{};
    double diagonal = 0;  // of the mesh, in the file's units
    Box all;              // what the sky must enclose
};

}  // namespace

void assemble(const Mesh& mesh, const SceneSettings& settings, Model& model) {
    Assembler assembler(mesh, settings, model);
    assembler.add_view();
    assembler.add_mesh();
    for (int i = 0; i < std::ssize(settings.lamps); ++i)
        assembler.add_lamp(settings.lamps[i], i + 1);
    lift_flush_lamps(model);
    assembler.box_the_sky();
    if (!model.textures.empty()) model.uv.resize(model.triangles.size());
}

}  // namespace lw
