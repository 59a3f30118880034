// The geometry of a scene, in its file's own units and in double precision.
#pragma once

#include <array>

#include "common/load/text.h"
#include "common/math/vector.h"

namespace lw {

/// Entries of Mesh::positions, uvs and normals. The last two may be -1.
struct Corner {
    int position, uv, normal;
};

/// What is in force for a run of faces.
struct Part {
    int material = 0;           // an entry of Mesh::materials
    int object = 0, group = 0;  // entries of Mesh::labels
    int smoothing = 0;          // 0 is flat
    int motion = -1;            // an entry of Model::motions
};

struct Face {
    int first, count;  // a run of Mesh::corners
    int part;
    std::uint32_t line;
    bool lifted = false;        // off another face, with which it lies back to back
    float raised = 0;           // how far it is moved forward, besides, to lie on top of others
    std::uint32_t outline = 0;  // a hash of the corners of the polygon that it was cut from
};

struct Mesh {
    std::filesystem::path file;
    std::vector<Vec3> positions;
    std::vector<glm::vec2> uvs;
    std::vector<Vec3> normals;  // of any length
    int given_normals = 0;      // how many of them the file has
    std::vector<Corner> corners;
    std::vector<Face> faces;
    std::vector<Part> parts;
    std::vector<std::string> materials;  // the first is "", for faces that name none
    std::vector<std::string> labels;     // the names of objects and groups
    std::vector<std::string> libraries;  // what follows each mtllib

    const Vec3& point(const Face& face, int i) const {
        return positions[corners[face.first + i].position];
    }
};

struct Box {
    Vec3 low{HUGE_VAL}, high{-HUGE_VAL};

    void add(const Vec3& p) {
        low = min(low, p);
        high = max(high, p);
    }
    bool empty() const { return low.x > high.x; }
    bool holds(const Vec3& p) const { return !empty() && nearest(p) == p; }
    Vec3 nearest(const Vec3& p) const { return clamp(p, low, high); }
    Vec3 centre() const { return (low + high) / 2.0; }
    Vec3 extent() const { return high - low; }
    double diagonal() const { return length(extent()); }
    Vec3 corner(int i) const { return mix(low, high, glm::bvec3(i & 1, i & 2, i & 4)); }
};

Mesh read_obj(const std::filesystem::path& file, Notices& notices);
InputError too_many_triangles(const Mesh& mesh, std::int64_t line);

/// The face's normal, with twice its area as length.
Vec3 area_vector(const Mesh& mesh, const Face& face);

/// Gives normals to the corners that have a smoothing group and no normal. Creases stay sharp.
void smooth_groups(Mesh& mesh);

/// Cuts every face into triangles, and drops those without area.
void triangulate(Mesh& mesh);

/// How much of each of a triangle's corners there is in a point on its plane.
Vec3 weights_at(const Mesh& mesh, const Face& face, const Vec3& p);

/// The texture point there.
Vec2 uv_at(const Mesh& mesh, const Face& face, const Vec3& p);

/// A triangle within another, whose normals and texture it takes over. Only its corners are added
/// to the mesh.
Face part_of(Mesh& mesh, const Face& face, const std::array<Vec3, 3>& points);

inline Box box_of(const Mesh& mesh, const Face& face) {
    Box box;
    for (int i = 0; i < face.count; ++i) box.add(mesh.point(face, i));
    return box;
}

/// The box round the faces that `wanted` accepts.
Box bounds_of(const Mesh& mesh, const auto& wanted) {
    Box box;
    for (const Face& face : mesh.faces) {
        if (!wanted(face)) continue;
        for (int i = 0; i < face.count; ++i) box.add(mesh.point(face, i));
    }
    return box;
}

}  // namespace lw
