#include "common/load/import.h"

#include <fmt/format.h>

#include <glm/matrix.hpp>

#include "common/load/limits.h"

namespace lw {
namespace {

bool is_within_limit(const Vec3& v) { return all(lessThanEqual(abs(v), Vec3(number_limit))); }

/// Whether the corners run the other way round from what their normals say.
bool is_against_normals(const Mesh& mesh, const Face& face) {
    Vec3 sum(0);
    for (int c = face.first; c < face.first + face.count; ++c) {
        if (mesh.corners[c].normal >= 0) sum += mesh.normals[mesh.corners[c].normal];
    }
    const Vec3 area = area_vector(mesh, face);
    return dot(sum, area) < -0.5 * length(sum) * length(area);
}

void add_vertices(Mesh& mesh, const Placement& placed) {
    const Mesh& shape = *placed.shape;
    for (const Vec3& p : shape.positions) {
        mesh.positions.push_back(point_by(placed.to_world, p) + 0.0);
        if (is_within_limit(mesh.positions.back())) continue;
        throw error_at(mesh.file, 0,
                       fmt::format("{} has a vertex that is not a number between -{} and {}",
                                   shown(placed.name), number_limit, number_limit));
    }
    for (const glm::vec2& uv : shape.uvs) {
        const bool usable = std::isfinite(uv.x + uv.y);
        mesh.uvs.push_back(usable ? glm::vec2(uv.x, placed.v_is_down ? 1 - uv.y : uv.y)
                                  : glm::vec2(0));
    }
    const glm::dmat3 m(placed.to_world);  // a normal turns as the cross product of tangents does
    const glm::dmat3 cofactors(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    for (const Vec3& n : shape.normals) {
        const Vec3 turned = unit(cofactors * n) * (mirrors(placed.to_world) ? -1.0 : 1.0);
        mesh.normals.push_back(is_within_limit(turned) ? turned : Vec3(0));
    }
}

void add_shape(Mesh& mesh, const Placement& placed) {
    const Mesh& shape = *placed.shape;
    const auto size = [](const auto& list) { return static_cast<int>(list.size()); };
    const Corner start{size(mesh.positions), size(mesh.uvs), size(mesh.normals)};
    const int first_part = size(mesh.parts);
    add_vertices(mesh, placed);
    for (const int surface : placed.surfaces) {
        mesh.parts.push_back({.material = std::max(surface, 0),
                              .object = size(mesh.labels),
                              .smoothing = placed.shading == Shading::smooth ? 1 : 0});
    }
    mesh.labels.push_back(placed.name);

    const bool mirrored = mirrors(placed.to_world);
    for (const Face& own : shape.faces) {
        const int material = shape.parts[own.part].material;
        if (placed.surfaces[material] < 0) continue;
        const Face face{size(mesh.corners), own.count, first_part + material, 0};
        for (const Corner& c : std::span(shape.corners).subspan(own.first, own.count)) {
            const bool has_normal = c.normal >= 0 && placed.shading != Shading::flat;
            mesh.corners.push_back({start.position + c.position, c.uv < 0 ? -1 : start.uv + c.uv,
                                    has_normal ? start.normal + c.normal : -1});
        }
        const auto turn = [&] {
            std::reverse(mesh.corners.begin() + face.first + 1, mesh.corners.end());
        };
        if (mirrored && mesh.corners.back().normal >= 0) turn();
        if (is_against_normals(mesh, face) != placed.flipped) turn();
        mesh.faces.push_back(face);
    }
}

/// How far along the ray the first face is. If there is none, the middle of the mesh will do.
double distance_ahead(const Mesh& mesh, const Vec3& eye, const Vec3& forward) {
    const Box box = bounds_of(mesh, [](const Face&) { return true; });
    double nearest = HUGE_VAL;
    for (const Face& face : mesh.faces) {
        for (int i = 2; i < face.count; ++i) {
            const Vec3 a = mesh.point(face, 0) - eye, b = mesh.point(face, i - 1) - eye,
                       c = mesh.point(face, i) - eye;
            const Vec3 sides = forward * glm::dmat3(cross(b, c), cross(c, a), cross(a, b));
            const double t = dot(a, cross(b, c)) / (sides.x + sides.y + sides.z);
            const bool inside = largest(sides) <= 0 || largest(-sides) <= 0;
            if (inside && t > 1e-6 * box.diagonal()) nearest = std::min(nearest, t);
        }
    }
    return nearest < HUGE_VAL ? nearest : std::max(distance(eye, box.centre()), box.diagonal() / 4);
}

}  // namespace

void Import::expect(double shapes, double triangles) {
    if ((expected_shapes += shapes) > placement_limit)
        throw error_at(file, 0, fmt::format("a scene is limited to {} shapes", placement_limit));
    if ((expected_triangles += triangles) > triangle_limit)
        throw error_at(file, 0, fmt::format("a scene is limited to {} triangles", triangle_limit));
}

int Import::add(Surface surface) {
    surfaces.push_back(std::move(surface));
    return static_cast<int>(surfaces.size()) - 1;
}

void Import::stand_in(const std::string& where, const std::string& lacking,
                      const std::string& instead) {
    if (lacked.size() < 100 && lacked.insert(lacking).second)
        notices.push_back(fmt::format("{}: in place of {}, using {}", where, lacking, instead));
}

Paint Import::paint(const TextureUse& use, const Map& map, const Rgb& plain) {
    if (!map) return {plain};
    const Range range = textures.range(map);
    return {range.mean, range.varies() ? TextureUse{use.named_in, use.name, map} : TextureUse()};
}

Mesh Import::finish() {
    if (std::ssize(settings.bulbs) + std::ssize(settings.suns) > light_limit)
        throw error_at(file, 0,
                       fmt::format("a scene is limited to {} point lights and suns", light_limit));
    Mesh mesh;
    mesh.file = file;
    mesh.labels = {""};
    for (const Placement& placed : placements) add_shape(mesh, placed);
    placements.clear();
    if (mesh.faces.empty()) throw error_at(file, 0, "has no surface to render");
    for (const Surface& surface : surfaces) mesh.materials.push_back(surface.material.name);
    mesh.given_normals = static_cast<int>(mesh.normals.size());
    if (CameraSettings& camera = settings.camera; camera.position && camera.look_at) {
        const Vec3 eye = *camera.position, forward = unit(*camera.look_at - eye);
        camera.look_at = eye + forward * distance_ahead(mesh, eye, forward);
    }
    return mesh;
}

// 1 - (scale (1 - v) + offset) = scale v + 1 - scale - offset
Map with_v_up(Map map) {
    map.offset.y = 1 - map.scale.y - map.offset.y;
    return map;
}

Material glass_of(const Rgb& tint, double alpha, double ior) {
    const double eta = ior < 1 ? std::clamp(ior, least_ior, 1 - least_ior_step)
                               : std::clamp(ior, 1 + least_ior_step, most_ior);
    return {.kind = Kind::glass, .colour = tint, .alpha = alpha, .eta = eta};
}

Surface surface_of(const Principled& p) {
    const double metallic = std::clamp(p.metallic.mean.r, 0.0, 1.0);
    const double alpha = square(std::min(p.roughness.mean.r, 1.0));
    const Rgb colour = clamp(p.colour.mean, 0.0, 1.0);
    const MaterialSource maps{.texture = p.colour.use,
                              .roughness_texture = p.roughness.use,
                              .metallic_texture = p.metallic.use};
    if (p.transmission >= 0.5 && metallic < 0.5) return {glass_of(colour, alpha, p.ior), maps};
    if (metallic == 1) return {{.kind = Kind::metal, .colour = colour, .alpha = alpha}, maps};
    const bool coated = p.glossy && p.ior > 1;
    if (metallic == 0 && !coated) return {{.colour = colour}, maps};
    return {{.kind = Kind::coated,
             .colour = colour,
             .alpha = alpha,
             .eta = coated ? std::clamp(p.ior, 1 + least_ior_step, most_ior) : 1 + least_ior_step,
             .metallic = metallic},
            maps};
}

bool is_proper(const Matrix& m) {
    const auto fits = [&](int column) { return is_within_limit(m[column]); };
    return fits(0) && fits(1) && fits(2) && fits(3) && abs(determinant(glm::dmat3(m))) > 1e-90;
}

CameraSettings camera_at(const Matrix& to_world, const Vec3& forward, double fov) {
    const Vec3 eye = to_world[3], ahead = unit(vector_by(to_world, forward));
    return {eye, eye + ahead * (1 + length(eye)), unit(vector_by(to_world, {0, 1, 0})), fov};
}

Mesh empty_shape() {
    Mesh shape;
    shape.parts = {{}};
    shape.materials = {""};
    return shape;
}

void add_face(Mesh& shape, std::span<const int> vertices) {
    shape.faces.push_back(
        {static_cast<int>(shape.corners.size()), static_cast<int>(vertices.size()), 0, 0});
    for (const int v : vertices)
        shape.corners.push_back({v, shape.uvs.empty() ? -1 : v, shape.normals.empty() ? -1 : v});
}

}  // namespace lw
