#include "common/load/framing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw {
namespace {

constexpr double default_sky = 0.1;
constexpr double default_irradiance = 2.5;  // white that faces the lamp has radiance 2.5 / pi

/// One of the six faces of a box.
struct Side {
    int axis, sign;

    Vec3 outwards() const {
        Vec3 v(0);
        v[axis] = sign;
        return v;
    }
    Side opposite() const { return {axis, -sign}; }
    std::string name() const { return {sign > 0 ? '+' : '-', "xyz"[axis]}; }
};

Side side_towards(const Vec3& v) {
    const Vec3 size = abs(v);
    const int axis = size.y == largest(size) ? 1 : size.z == largest(size) ? 2 : 0;
    return {axis, v[axis] < 0 ? -1 : 1};
}

/// The share of a side of the box that has a surface just behind it, seen on a coarse grid.
double wall_share(const Mesh& mesh, const Box& box, Side side, double depth = 0.1) {
    constexpr int cells = 24;
    const int a = (side.axis + 1) % 3, b = (side.axis + 2) % 3;
    const Vec3 extent = box.extent();
    if (largest(-extent) > -1e-3 * largest(extent)) return 0;
    const double plane = (side.sign > 0 ? box.high : box.low)[side.axis];
    const auto area = [](const Vec2& u, const Vec2& v) { return u.x * v.y - u.y * v.x; };
    std::array<bool, cells * cells> covered{};
    for (const Face& face : mesh.faces) {
        std::array<Vec2, 3> p{};
        Vec3 behind;
        for (int i = 0; i < 3; ++i) {
            const Vec3& point = mesh.point(face, i);
            const Vec3 share = (point - box.low) / extent;
            p[i] =
                Vec2(share[a], share[b]) * double{cells} - Vec2(0.47, 0.52);  // off the diagonals
            behind[i] = abs(point[side.axis] - plane) / extent[side.axis];
        }
        if (largest(behind) > depth) continue;
        const glm::ivec2 first(clamp(ceil(min(min(p[0], p[1]), p[2])), 0.0, double{cells}));
        const glm::ivec2 last(clamp(floor(max(max(p[0], p[1]), p[2])), -1.0, cells - 1.0));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const Vec2 q(x, y);
                const Vec3 turn(area(p[0] - q, p[1] - q), area(p[1] - q, p[2] - q),
                                area(p[2] - q, p[0] - q));
                if (largest(turn) < 0 || largest(-turn) < 0) covered[y * cells + x] = true;
            }
        }
    }
    return static_cast<double>(std::ranges::count(covered, true)) / covered.size();
}

/// Most exporters have y up, but CAD programs have z. The signs of z are a floor at the bottom of z
/// and none at the bottom of y, or lamps that shine down z from a ceiling.
Side likely_up(const Mesh& mesh, const auto& is_lamp, const Box& solid) {
    const Side y{1, 1}, z{2, 1};
    if (wall_share(mesh, solid, z.opposite()) < 0.7) return y;
    // A backdrop may reach below the floor.
    if (wall_share(mesh, solid, y.opposite()) < 0.35)
        return wall_share(mesh, solid, y.opposite(), 0.35) < 0.7 ? z : y;
    Vec3 shine(0);
    double area = 0;
    for (const Face& face : mesh.faces) {
        if (!is_lamp(face)) continue;
        shine += area_vector(mesh, face);
        area += length(area_vector(mesh, face));
    }
    return -shine.z > 0.9 * area && wall_share(mesh, solid, z) > 0.7 ? z : y;
}

/// What can be told about a model's shape, and about where its light is.
struct Layout {
    Box subject;  // without the lamps and the ground, unless there is nothing else
    Side up{1, 1};
    std::array<std::array<bool, 2>, 3> walls{};
    Box lamps;
    bool lit_inside = false;
    bool courtyard = false;

    bool wall(Side s) const { return walls[s.axis][s.sign > 0 ? 1 : 0]; }
    int wall_count() const {
        int count = 0;
        for (const auto& pair : walls) count += static_cast<int>(std::ranges::count(pair, true));
        return count;
    }
};

/// A floor and four walls, a roof with an opening, and something that stands within.
bool is_courtyard(const Mesh& mesh, const Layout& layout) {
    if (layout.wall_count() - (layout.wall(layout.up) ? 1 : 0) < 5) return false;
    const Box& box = layout.subject;
    const double roof = wall_share(mesh, box, layout.up);
    if (roof < 0.3 || roof > 0.99) return false;
    const Vec3 margin = 0.15 * box.extent(), down = margin * layout.up.outwards();
    const Box within{box.low + margin - down, box.high - margin - down};
    return std::ranges::any_of(mesh.faces, [&](const Face& face) {
        return within.holds(box_of(mesh, face).centre()) &&
               abs(dot(unit(area_vector(mesh, face)), layout.up.outwards())) < 0.7;
    });
}

Layout survey_layout(const Mesh& mesh, const auto& is_lamp, const SceneSettings& settings) {
    Layout layout;
    Box solid = bounds_of(mesh, [&](const Face& f) { return !is_lamp(f); });
    if (solid.empty()) solid = bounds_of(mesh, is_lamp);
    layout.up =
        settings.camera.up ? side_towards(*settings.camera.up) : likely_up(mesh, is_lamp, solid);
    const Vec3 up = layout.up.outwards();
    const double ground =
        std::min(dot(solid.low, up), dot(solid.high, up)) + 1e-3 * solid.extent()[layout.up.axis];
    layout.subject = bounds_of(mesh, [&](const Face& f) {
        const auto height = [&](int i) { return dot(mesh.point(f, i), up); };
        return !is_lamp(f) && std::max({height(0), height(1), height(2)}) > ground;
    });
    if (layout.subject.empty() || solid.extent()[layout.up.axis] < 1e-6 * solid.diagonal()) {
        layout.subject = solid;
    }
    const Vec3 extent = layout.subject.extent();
    const bool roomy = largest(-extent) < -0.02 * largest(extent);
    for (int i = 0; roomy && i < 6; ++i) {
        layout.walls[i / 2][i % 2] = wall_share(mesh, layout.subject, {i / 2, i % 2 * 2 - 1}) > 0.7;
    }
    const auto add_lamp = [&](const Vec3& p, const Vec3& facing) {
        layout.lamps.add(p);
        layout.lit_inside |=
            layout.subject.holds(p + unit(facing) * 0.01 * layout.subject.diagonal());
    };
    for (const Face& f : mesh.faces) {
        const Vec3 centre = (mesh.point(f, 0) + mesh.point(f, 1) + mesh.point(f, 2)) / 3.0;
        if (is_lamp(f)) add_lamp(centre, area_vector(mesh, f));
    }
    for (const LampSettings& lamp : settings.lamps) {
        add_lamp(lamp.position, lamp.look_at - lamp.position);
    }
    for (const BulbSettings& bulb : settings.bulbs) {
        layout.lamps.add(bulb.position);
        layout.lit_inside |= layout.subject.holds(bulb.position);
    }
    layout.courtyard = is_courtyard(mesh, layout);
    return layout;
}

/// A room has a wall across from its opening, and at least three more.
std::optional<Side> opening(const Layout& layout) {
    if (layout.wall_count() < 4) return {};
    std::optional<Side> found;
    for (const Side side : {Side{2, 1}, {2, -1}, {0, 1}, {0, -1}, {1, 1}, {1, -1}}) {
        if (layout.wall(side) || !layout.wall(side.opposite())) continue;
        if (!found || found->axis == layout.up.axis) found = side;
    }
    return found;
}

/// From above and to one side; not from behind a wall, nor away from the lamp; and more squarely
/// on to a flat model.
Vec3 three_quarter_view(const Layout& layout) {
    const Vec3 e = layout.subject.extent();
    const Vec3 face_area(e.y * e.z, e.z * e.x, e.x * e.y);
    Vec3 towards_camera;
    for (int axis = 0; axis < 3; ++axis) {
        int sign = layout.up.axis == 2 && axis == 1 ? -1 : 1;  // with z up, the front is -y
        if (!layout.lamps.empty() &&
            sign * (layout.lamps.centre() - layout.subject.centre())[axis] < -0.51 * e[axis]) {
            sign = -sign;
        }
        if (layout.wall({axis, sign}) != layout.wall({axis, -sign})) {
            sign = layout.wall({axis, 1}) ? -1 : 1;
        }
        const bool vertical = axis == layout.up.axis;
        const double lean = vertical ? 0.35 : axis == 0 ? 0.4 : 0.8;
        const double flatness = face_area[axis] / (face_area.x + face_area.y + face_area.z);
        towards_camera[axis] = (vertical ? layout.up.sign : sign) * (lean + square(flatness));
    }
    return unit(towards_camera);
}

/// How far from the target a camera must stand to see the whole box.
double distance_to_fit(const Box& box, const Vec3& target, const Vec3& back, const Vec3& up,
                       const Vec2& half_view) {
    const Vec3 right = unit(cross(can_be_up(up, back) ? up : usual_up(back), back));
    double far = 0;
    for (int i = 0; i < 8; ++i) {
        const Vec3 p = box.corner(i) - target;
        const Vec2 across = abs(Vec2(dot(p, right), dot(p, cross(back, right)))) / half_view;
        far = std::max(far, dot(p, back) + std::max(across.x, across.y));
    }
    return far;
}

std::string place_camera(const Layout& layout, SceneSettings& settings) {
    CameraSettings& camera = settings.camera;
    const Box& box = layout.subject;
    const bool aimed = camera.look_at.has_value();
    const Vec3 target = camera.look_at.value_or(box.centre());
    camera.look_at = target;
    if (camera.position) return "a camera that looks at the model's centre";

    if (layout.wall_count() == 6 && layout.lit_inside) {
        const Side near = layout.up.axis == 2 ? Side{1, -1} : Side{2, 1};
        camera.position = box.centre() + 0.39 * box.extent() * near.outwards();
        camera.fov = camera.fov.value_or(70);
        camera.up = camera.up.value_or(layout.up.outwards());
        return "a camera inside the closed room";
    }
    if (layout.courtyard) {  // low down, and looking along it
        const int deep = layout.up.axis == 2 ? 1 : 2, wide = 3 - deep - layout.up.axis;
        const Side near{box.extent()[wide] > 1.1 * box.extent()[deep] ? wide : deep, 1};
        const Vec3 middle = box.centre() - 0.25 * box.extent() * layout.up.outwards();
        if (!aimed) camera.look_at = middle;
        camera.position = middle + 0.33 * box.extent() * near.outwards();
        camera.fov = camera.fov.value_or(70);
        camera.up = camera.up.value_or(layout.up.outwards());
        return fmt::format("a camera inside the courtyard, with {} up", layout.up.name());
    }
    const std::optional<Side> open = opening(layout);
    const Vec3 back = open ? open->outwards() : three_quarter_view(layout);
    Side up = layout.up;
    if (open && open->axis == up.axis) up = up.axis == 2 ? Side{1, 1} : Side{2, -open->sign};
    camera.up = camera.up.value_or(up.outwards());
    const auto [width, height] = settings.size.value_or(std::array{1, 1});
    const double half_height = std::tan(camera.fov.value_or(View().fov) * pi / 360);
    const Vec2 half_view = Vec2(half_height * width / height, half_height) * (open ? 1 : 0.9);
    camera.position = target + back * distance_to_fit(box, target, back, *camera.up, half_view);
    return open ? fmt::format("a camera at the open {} side, with {} up", open->name(), up.name())
                : fmt::format("a camera that frames the model, with {} up", up.name());
}

/// Beside the camera, where it cannot be seen and what it lights can. It stays closer to the camera
/// if it has to shine through an opening, and closer still if it is indoors.
LampSettings lamp_by_camera(const Layout& layout, const View& view) {
    const Vec3 forward = unit(view.look_at - view.position);
    const Vec3 right = unit(cross(forward, view.up)), up = cross(right, forward);
    const double far =
        std::max(distance(view.position, layout.subject.centre()), 0.3 * layout.subject.diagonal());
    const double spread = layout.subject.holds(view.position) ? 0.03 : opening(layout) ? 0.25 : 1;
    const Vec3 position = view.position + (0.5 * up - 0.6 * right - 0.2 * forward) * spread * far;
    const Vec3 target = view.position + forward * far;
    const double side = 0.4 * spread * far;
    const double radiance = default_irradiance * square(distance(position, target) / side);
    // It is rounded, or the noise in its last bits would decide how 32.03125 is printed.
    return {position, target, up, Vec2(side), Rgb(static_cast<float>(radiance))};
}

void check_aim(const Vec3& position, const Vec3& look_at, const std::optional<Vec3>& up,
               const char* what, const SceneSettings& settings, std::int64_t line) {
    const Vec3 forward = look_at - position;
    if (length(forward) <= std::max(1e-100, 1e-13 * length(position))) {
        throw error_at(
            settings.file, line,
            fmt::format("the {} is on its target: position and look_at must differ", what));
    }
    if (up && !can_be_up(*up, forward)) {
        throw error_at(settings.file, line,
                       fmt::format("the {} looks along its up direction: choose another up", what));
    }
}

}  // namespace

std::string assume_the_rest(const Mesh& mesh, const std::vector<Material>& materials,
                            const std::vector<MaterialSource>& sources, SceneSettings& settings) {
    for (const LampSettings& lamp : settings.lamps) {
        check_aim(lamp.position, lamp.look_at, lamp.up, "lamp", settings, lamp.line);
    }
    CameraSettings& camera = settings.camera;
    const bool aimed = camera.position && camera.look_at;
    const auto is_lamp = [&](const Face& face) {
        const int m = mesh.parts[face.part].material;
        return emits(materials[m]) && (aimed || !sources[m].glows);
    };
    const bool lit = !settings.lamps.empty() || !settings.bulbs.empty() || sky_shines(settings) ||
                     std::ranges::any_of(mesh.faces, is_lamp);
    const Layout layout = aimed && lit ? Layout() : survey_layout(mesh, is_lamp, settings);

    std::vector<std::string> assumed;
    if (!aimed) assumed.push_back(place_camera(layout, settings));
    View view{camera.position.value_or(Vec3(0)), camera.look_at.value_or(Vec3(0))};
    check_aim(view.position, view.look_at, camera.up, "camera", settings, camera.line);
    camera.up = view.up = camera.up.value_or(usual_up(view.look_at - view.position));
    camera.fov = camera.fov.value_or(view.fov);
    if (!lit) {
        settings.lamps.push_back(lamp_by_camera(layout, view));
        assumed.emplace_back(settings.sky
                                 ? "a lamp beside the camera, as there is no other"
                                 : "a grey sky and a lamp beside the camera, as there is no other");
        settings.sky = settings.sky.value_or(Rgb(default_sky));
    }
    return fmt::format("{}", fmt::join(assumed, "; "));
}

}  // namespace lw
