// What the readers of whole scenes, Mitsuba's and glTF, have in common.
#pragma once

#include <glm/mat4x4.hpp>
#include <memory>
#include <span>

#include "common/load/materials.h"

namespace lw {

using Matrix = glm::dmat4;

enum class Shading { flat, as_given, smooth };  // the last gives normals to faces that lack them

/// One use of a shape. The front of a face is where its normals point, if it has any.
struct Placement {
    std::shared_ptr<const Mesh> shape;
    Matrix to_world{1};
    std::vector<int> surfaces = {};  // for each of the shape's materials; -1 leaves its faces out
    std::string name = {};
    Shading shading = Shading::as_given;
    bool flipped = false;   // whether front and back change places
    bool v_is_down = true;  // in the shape's texture points; in ours it is up
};

/// A colour or a number, and its map if it varies.
struct Paint {
    Rgb mean;
    TextureUse use = {};
};

/// A scene as its own files give it, before the TOML file has its say.
class Import {
public:
    Import(std::filesystem::path file, Notices& notices)
        : file(std::move(file)), notices(notices), textures(notices) {}

    /// Counts shapes that are yet to be placed, and refuses too many.
    void expect(double shapes, double triangles);

    int add(Surface surface);
    void place(Placement placement) { placements.push_back(std::move(placement)); }

    /// A notice for the first of its kind. `where` names a file, and perhaps a line.
    void stand_in(const std::string& where, const std::string& lacking, const std::string& instead);

    /// The paint of a map that has been read. Without a texture, it is the `plain` value.
    Paint paint(const TextureUse& use, const Map& map, const Rgb& plain);

    /// Joins the shapes into one mesh, and moves the camera's target onto what it sees.
    Mesh finish();

    const std::filesystem::path file;
    Notices& notices;
    Textures textures;
    std::vector<Surface> surfaces;
    SceneSettings settings;

private:
    std::vector<Placement> placements;
    double expected_shapes = 0, expected_triangles = 0;
    Names lacked;
};

/// The map's scale and offset, from those for texture points whose v runs down the picture.
Map with_v_up(Map map);

/// The material of glTF, Blender and Mitsuba 3, after Burley (2012).
struct Principled {
    Paint colour, roughness, metallic;
    double transmission, ior;
    bool glossy;
};

Surface surface_of(const Principled& p);

/// Smooth or rough glass. An index of 1 is moved a little.
Material glass_of(const Rgb& tint, double alpha, double ior);

inline Vec3 point_by(const Matrix& m, const Vec3& p) { return m * glm::dvec4(p, 1); }
inline Vec3 vector_by(const Matrix& m, const Vec3& v) { return m * glm::dvec4(v, 0); }
inline bool mirrors(const Matrix& m) { return determinant(glm::dmat3(m)) < 0; }

/// Whether it keeps all three dimensions, and its numbers are within the limit for a scene.
bool is_proper(const Matrix& m);

/// A camera that looks along `forward` in its own frame, with y up.
CameraSettings camera_at(const Matrix& to_world, const Vec3& forward, double fov);

/// A mesh of one part, with no faces yet.
Mesh empty_shape();

/// A face whose corners have one number for their position, texture point and normal. The shape's
/// lists must be complete.
void add_face(Mesh& shape, std::span<const int> vertices);

}  // namespace lw
