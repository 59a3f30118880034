// From polygons to triangles. GLU's tessellator, which needs no graphics context, cuts all but the
// simplest.
#ifdef __APPLE__
#include <OpenGL/glu.h>
#else
#include <GL/glu.h>
#endif
#include <fmt/format.h>

#include <memory>

#include "common/load/limits.h"
#include "common/load/mesh.h"

namespace lw {
namespace {

/// A triangle that is less high than this share of its length is a line.
constexpr double least_thickness = 1e-8;

bool has_area(const Vec3& a, const Vec3& b, const Vec3& c) {
    const double longest = std::max({dot(b - a, b - a), dot(c - b, c - b), dot(a - c, a - c)});
    return length(cross(b - a, c - a)) > least_thickness * longest;
}

bool turns_one_way(const Mesh& mesh, const Face& face, const Vec3& normal) {
    for (int i = 0; i < face.count; ++i) {
        const Vec3& p = mesh.point(face, (i + 1) % face.count);
        const Vec3 turn =
            cross(p - mesh.point(face, i), mesh.point(face, (i + 2) % face.count) - p);
        if (dot(turn, normal) <= 0) return false;
    }
    return true;
}

/// A scribble of n corners falls into about n^2 pieces, so it is refused before it is cut.
void refuse_tangle(const Mesh& mesh, const Face& face, const Vec3& normal) {
    if (square(std::int64_t{face.count}) / 2 <= crossing_limit) return;
    const auto point = [&](int i) { return mesh.point(face, i == face.count ? 0 : i); };
    const auto straddles = [&](int i, int j) {
        const Vec3 a = point(i), across = cross(point(i + 1) - a, normal);
        return dot(point(j) - a, across) * dot(point(j + 1) - a, across) < 0;
    };
    int crossings = 0;
    for (int i = 0; i < face.count; ++i) {
        for (int j = i + 2; j < face.count; ++j) {
            if (straddles(i, j) && straddles(j, i) && ++crossings > crossing_limit) {
                throw error_at(
                    mesh.file, face.line,
                    fmt::format("the face crosses itself over {} times", crossing_limit));
            }
        }
    }
}

/// GLU names a vertex by a pointer. Here it points at a Corner, which stays where it is.
struct Tessellation {
    Mesh& mesh;
    std::vector<Corner>& triangles;
    std::vector<std::unique_ptr<Corner>> crossings = {};
    bool failed = false;
};

void on_corner(void* corner, void* data) {
    static_cast<Tessellation*>(data)->triangles.push_back(*static_cast<Corner*>(corner));
}

/// Where edges cross or corners coincide, a new corner is blended from up to four old ones.
void on_crossing(double* /*point*/, void** old, const float* weights, void** made, void* data) {
    Tessellation& job = *static_cast<Tessellation*>(data);
    const auto blend = [&]<class V>(std::vector<V>& list, int Corner::*field) {
        const int first = static_cast<Corner*>(old[0])->*field;
        if (first < 0) return -1;
        V sum = list[first];
        for (int i = 1; i < 4 && old[i] != nullptr; ++i) {
            const int other = static_cast<Corner*>(old[i])->*field;
            if (other >= 0) sum += (list[other] - list[first]) * V(weights[i]);
        }
        list.push_back(sum);
        return static_cast<int>(list.size()) - 1;
    };
    job.crossings.push_back(std::make_unique<Corner>(
        Corner{blend(job.mesh.positions, &Corner::position), blend(job.mesh.uvs, &Corner::uv),
               blend(job.mesh.normals, &Corner::normal)}));
    *made = job.crossings.back().get();
}

void on_error(GLenum /*code*/, void* data) { static_cast<Tessellation*>(data)->failed = true; }

void on_edge_flag(GLboolean /*flag*/) {}  // asking for flags rules out strips and fans

void tessellate(Mesh& mesh, const Face& face, const Vec3& normal, std::vector<Corner>& triangles) {
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(),
                                                                         gluDeleteTess);
    GLUtesselator* const glu = owner.get();
    if (glu == nullptr) throw std::bad_alloc();
    using Callback = void (*)();
    gluTessCallback(glu, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(on_corner));
    gluTessCallback(glu, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(on_crossing));
    gluTessCallback(glu, GLU_TESS_ERROR_DATA, reinterpret_cast<Callback>(on_error));
    gluTessCallback(glu, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(on_edge_flag));
    gluTessProperty(glu, GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_NONZERO);

    // GLU would project along an axis, which can fold a warped face. So it gets a flat outline.
    const Vec3 n = unit(normal);
    const Vec3 u = unit(cross(n, abs(n.x) < 0.6 ? Vec3(1, 0, 0) : Vec3(0, 1, 0))), v = cross(n, u);
    Tessellation job{mesh, triangles};
    gluTessNormal(glu, 0, 0, 1);
    gluTessBeginPolygon(glu, &job);
    gluTessBeginContour(glu);
    for (int i = 0; i < face.count; ++i) {
        const Vec3 p = mesh.point(face, i) - mesh.point(face, 0);
        std::array<double, 3> flat{dot(p, u), dot(p, v), 0};
        gluTessVertex(glu, flat.data(), &mesh.corners[face.first + i]);
    }
    gluTessEndContour(glu);
    gluTessEndPolygon(glu);
    if (job.failed) throw error_at(mesh.file, face.line, "the face cannot be cut into triangles");
}

/// Appends three corners for each of the face's triangles.
void cut(Mesh& mesh, const Face& face, std::vector<Corner>& triangles) {
    const auto add = [&](std::initializer_list<int> corners) {
        for (const int i : corners) triangles.push_back(mesh.corners[face.first + i]);
    };
    if (face.count == 3) return add({0, 1, 2});
    const Vec3 normal = area_vector(mesh, face);
    if (length(normal) == 0) return;
    if (face.count == 4 && turns_one_way(mesh, face, normal)) {
        // The shorter diagonal. Rounding must not decide between two that are equal.
        const double even = distance(mesh.point(face, 0), mesh.point(face, 2));
        const double odd = distance(mesh.point(face, 1), mesh.point(face, 3));
        return even < 1.0001 * odd ? add({0, 1, 2, 0, 2, 3}) : add({0, 1, 3, 1, 2, 3});
    }
    refuse_tangle(mesh, face, normal);
    tessellate(mesh, face, normal, triangles);
}

}  // namespace

Vec3 area_vector(const Mesh& mesh, const Face& face) {
    Vec3 sum(0);
    const Vec3& first = mesh.point(face, 0);
    for (int i = 2; i < face.count; ++i) {
        sum += cross(mesh.point(face, i - 1) - first, mesh.point(face, i) - first);
    }
    return sum;
}

Vec3 weights_at(const Mesh& mesh, const Face& face, const Vec3& p) {
    const Vec3 n = area_vector(mesh, face);
    const Vec3 a = mesh.point(face, 0) - p, b = mesh.point(face, 1) - p,
               c = mesh.point(face, 2) - p;
    return Vec3(dot(cross(b, c), n), dot(cross(c, a), n), dot(cross(a, b), n)) / dot(n, n);
}

Vec2 uv_at(const Mesh& mesh, const Face& face, const Vec3& p) {
    const Vec3 weights = weights_at(mesh, face, p);
    Vec2 sum(0);
    for (int i = 0; i < 3; ++i) {
        const int uv = mesh.corners[face.first + i].uv;
        if (uv >= 0) sum += weights[i] * Vec2(mesh.uvs[uv]);
    }
    return sum;
}

Face part_of(Mesh& mesh, const Face& face, const std::array<Vec3, 3>& points) {
    const auto append = [](auto& list, const auto& value) {
        list.emplace_back(value);
        return static_cast<int>(list.size()) - 1;
    };
    const Vec3 flat = unit(area_vector(mesh, face));
    std::array normals{flat, flat, flat};
    bool smooth = false;
    for (int i = 0; i < 3; ++i) {
        const int given = mesh.corners[face.first + i].normal;
        if (given < 0 || length(mesh.normals[given]) == 0) continue;
        normals[i] = unit(mesh.normals[given]) * std::copysign(1.0, dot(mesh.normals[given], flat));
        smooth = true;
    }
    Face part = face;
    part.first = static_cast<int>(mesh.corners.size());
    for (const Vec3& p : points) {
        const Vec3 w = weights_at(mesh, face, p);
        const Vec3 normal = w[0] * normals[0] + w[1] * normals[1] + w[2] * normals[2];
        mesh.corners.push_back({append(mesh.positions, p),
                                mesh.uvs.empty() ? -1 : append(mesh.uvs, uv_at(mesh, face, p)),
                                smooth ? append(mesh.normals, normal) : -1});
    }
    return part;
}

void triangulate(Mesh& mesh) {
    std::vector<Face> faces;
    std::vector<Corner> corners, pieces;
    faces.reserve(mesh.corners.size() - 2 * mesh.faces.size());
    corners.reserve(3 * faces.capacity());
    for (const Face& face : mesh.faces) {
        pieces.clear();
        cut(mesh, face, pieces);
        const auto point = [&](std::size_t i) { return mesh.positions[pieces[i].position]; };
        for (std::size_t i = 0; i + 2 < pieces.size(); i += 3) {
            if (!has_area(point(i), point(i + 1), point(i + 2))) continue;
            faces.push_back(face);
            faces.back().first = static_cast<int>(corners.size());
            faces.back().count = 3;
            corners.insert(corners.end(), {pieces[i], pieces[i + 1], pieces[i + 2]});
        }
        if (std::ssize(faces) > triangle_limit) throw too_many_triangles(mesh, face.line);
    }
    if (faces.empty()) throw error_at(mesh.file, 0, "has no face with any area");
    mesh.faces = std::move(faces);
    mesh.corners = std::move(corners);
}

}  // namespace lw
