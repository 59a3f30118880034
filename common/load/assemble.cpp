#include "common/load/assemble.h"

#include <fmt/format.h>

#include <utility>

#include "common/load/flush_lamps.h"
#include "common/load/limits.h"
#include "common/math/warps.h"

namespace lw {
namespace {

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

/// Eighty triangles round the origin, facing out: an icosahedron with each face cut into four.
std::vector<std::array<Vec3, 3>> unit_ball() {
    std::vector<Vec3> points(12, Vec3(0));
    for (int i = 0; i < 12; ++i) {
        points[i][i % 3] = i / 3 % 2 == 0 ? 1 : -1;
        points[i][(i + 1) % 3] = i < 6 ? std::numbers::phi : -std::numbers::phi;
    }
    std::vector<std::array<Vec3, 3>> ball;
    for (int i = 0; i < 12 * 12 * 12; ++i) {
        const int first = i / 144, second = i / 12 % 12, third = i % 12;
        const Vec3 &a = points[first], &b = points[second], &c = points[third];
        if (first > std::min(second, third) || dot(a, cross(b, c)) < 1 ||
            std::min({dot(a, b), dot(b, c), dot(c, a)}) < 0)
            continue;
        const Vec3 ab = unit(a + b), bc = unit(b + c), ca = unit(c + a);
        ball.insert(ball.end(),
                    {{unit(a), ab, ca}, {unit(b), bc, ab}, {unit(c), ca, bc}, {ab, bc, ca}});
    }
    return ball;
}

class Assembler {
public:
    Assembler(const Mesh& mesh, const SceneSettings& settings, const Focus& focus, Model& model)
        : mesh(mesh), settings(settings), place(focus), model(model) {}

    void add_view() {
        const CameraSettings& camera = settings.camera;
        const Vec3 position = camera.position.value_or(Vec3(0));
        const Vec3 look_at = camera.look_at.value_or(Vec3(0));
        const Box bounds = bounds_of(mesh, [](const Face&) { return true; });
        check_reach(position - place.origin, "camera", camera.line);
        View& view = model.view;
        view.position = place(position);
        view.look_at = view.position + unit(look_at - position);
        view.up = unit(camera.up.value_or(view.up));
        view.fov = camera.fov.value_or(view.fov);
        view.mirrored = camera.mirrored;
        for (const Vec3& p : {place(bounds.low), place(bounds.high), view.position}) all.add(p);
    }

    void add_mesh() {
        std::vector<Box> bodies(settings.motions.size());
        model.triangles.reserve(mesh.faces.size() + 2 * settings.lamps.size() +
                                80 * settings.bulbs.size());
        for (const Face& face : mesh.faces) {
            const int material = mesh.parts[face.part].material,
                      motion = mesh.parts[face.part].motion;
            const Vec3 rise =
                face.raised == 0 ? Vec3(0) : double{face.raised} * unit(area_vector(mesh, face));
            const auto corner = [&](int i) { return place(mesh.point(face, i) + rise); };
            auto t = rounded(corner(0), corner(1), corner(2), material);
            if (!t) continue;
            if (face.lifted && !emits(model.materials[material])) lift(*t);
            touching.push_back(face.lifted);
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

    void lift_lamps() { lift_flush_lamps(model, touching); }

    /// Over all directions, a convex body shows a quarter of its surface.
    void add_bulb(const BulbSettings& bulb, int number) {
        double radius =
            bulb.radius.value_or(std::max(distance(place.eye, place.origin), place.stage) / 100);
        check_reach(abs(bulb.position - place.origin) + radius, "bulb", bulb.line);
        if (bulb.shade) {  // which takes the bulb's room
            add_shade(*bulb.shade, place(bulb.position), radius / place.size);
            radius *= std::min(0.1, bulb.shade->angle / 4);
        }
        const auto at = [&](const Vec3& p) {
            return place(bulb.position) + p * radius / place.size;
        };
        double area = 0;
        for (const auto& [a, b, c] : unit_ball()) {
            const auto t = rounded(at(a), at(b), at(c), static_cast<int>(model.materials.size()));
            if (!t) {
                throw error(bulb.line, "the bulb is too small for a scene of this size");
            }
            model.triangles.push_back(*t);
            area += length(normal_of(*t)) / 2 * square(place.size);
        }
        for (const double side : {-1, 1}) all.add(at(Vec3(side)));
        add_emitter(fmt::format("bulb {}", number), bulb.intensity / (area / 4));
    }

    void box_the_sky() {
        const Vec3 margin(0.25 * all.diagonal());
        model.sky.low = all.low - margin;
        model.sky.high = all.high + margin;
    }

private:
    /// What has no line in the TOML file comes from the scene's own.
    InputError error(std::int64_t line, std::string_view cause) const {
        return error_at(line > 0 ? settings.file : mesh.file, line, cause);
    }

    void add_shade(const Shade& shade, const Vec3& centre, double size) {
        constexpr int sides = 32;
        const auto rim = [&](int i) {
            const Vec3 local =
                sample_cap(static_cast<double>(i % sides) / sides, 1.0, cos(shade.angle));
            return centre + size * frame_about(shade.direction).to_world(local);
        };
        const int material = static_cast<int>(model.materials.size());
        add_emitter("shade", Rgb(0));
        for (int i = 0; i < sides; ++i) {
            if (const auto t =
                    rounded(centre - size * shade.direction, rim(i), rim(i + 1), material))
                model.triangles.push_back(*t);
        }
    }

    void check_reach(const Vec3& offset, const char* what, std::int64_t line) const {
        if (length(offset) <= reach_limit * place.diagonal) return;
        throw error(line,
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
    Focus place;
    Model& model;
    std::vector<bool> touching;  // for each of the mesh's triangles
    Box all;                     // what the sky must enclose
};

}  // namespace

// "g a b" may be one group or two.
void assign_motions(Mesh& mesh, const SceneSettings& settings) {
    if (settings.motions.empty()) return;
    std::map<std::string_view, int> numbers;
    for (const auto& [name, motion] : settings.motions) numbers.emplace(name, numbers.size());
    std::set<std::string_view> known;
    for (Part& part : mesh.parts) {
        const std::string& group = mesh.labels[part.group];
        std::vector<std::string_view> names = split_words(group);
        names.insert(names.end(), {group, mesh.labels[part.object]});
        for (const std::string_view name : names) {
            if (!name.empty()) known.insert(name);
            const auto found = numbers.find(name);
            if (found == numbers.end() || found->second == part.motion) continue;
            if (std::exchange(part.motion, found->second) < 0) continue;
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
}

void assemble(const Mesh& mesh, const SceneSettings& settings, const Focus& focus, Model& model) {
    Assembler assembler(mesh, settings, focus, model);
    assembler.add_view();
    assembler.add_mesh();
    for (int i = 0; i < std::ssize(settings.lamps); ++i)
        assembler.add_lamp(settings.lamps[i], i + 1);
    assembler.lift_lamps();
    for (int i = 0; i < std::ssize(settings.bulbs); ++i)
        assembler.add_bulb(settings.bulbs[i], i + 1);
    assembler.box_the_sky();
    if (!model.textures.empty()) model.uv.resize(model.triangles.size());
}

}  // namespace lw
