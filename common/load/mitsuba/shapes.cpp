#include "common/load/mitsuba/shapes.h"

namespace lw {
namespace {

/// Of a round shape. It then lacks 0.2% of its area.
constexpr int sides = 64;

struct SurfacePoint {
    Vec3 position, normal;
};

/// Adds a grid over the unit square of (u, v).
void add_sheet(Mesh& mesh, int columns, int rows, const auto& at) {
    const int first = static_cast<int>(mesh.positions.size());
    for (int j = 0; j <= rows; ++j) {
        for (int i = 0; i <= columns; ++i) {
            const Vec2 uv = Vec2(i, j) / Vec2(columns, rows);
            const SurfacePoint point = at(uv.x, uv.y);
            mesh.positions.push_back(point.position);
            mesh.normals.push_back(point.normal);
            mesh.uvs.emplace_back(uv);
        }
    }
    for (int cell = 0; cell < columns * rows; ++cell) {
        const int a = first + cell + cell / columns, b = a + columns + 1;
        add_face(mesh, std::array{a, a + 1, b + 1});
        add_face(mesh, std::array{a, b + 1, b});
    }
}

/// A whole turn ends exactly where it began, so that the seam is closed.
Vec3 around(double turns) {
    const double angle = 2 * pi * glm::fract(turns);
    return {cos(angle), sin(angle), 0};
}

void add_square(Mesh& mesh, const Vec3& centre, const Vec3& x, const Vec3& y) {
    add_sheet(mesh, 1, 1, [&](double u, double v) {
        return SurfacePoint{centre + (2 * u - 1) * x + (2 * v - 1) * y, cross(x, y)};
    });
}

}  // namespace

std::optional<Mesh> standard_shape(std::string_view type) {
    const Vec3 x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
    Mesh mesh = empty_shape();
    if (type == "rectangle") add_square(mesh, Vec3(0), x, y);
    if (type == "cube") {
        for (const auto& [u, v] : {std::pair(x, y), {y, x}, {y, z}, {z, y}, {z, x}, {x, z}})
            add_square(mesh, cross(u, v), u, v);
    }
    if (type == "disk")
        add_sheet(mesh, 1, sides, [&](double u, double v) {
            return SurfacePoint{u * around(v), z};
        });
    if (type == "cylinder") {
        add_sheet(mesh, sides, 1, [&](double u, double v) {
            return SurfacePoint{around(u) + v * z, around(u)};
        });
    }
    if (type == "sphere") {
        add_sheet(mesh, sides, sides / 2, [&](double u, double v) {
            const Vec3 p = sin(pi * std::min(v, 1 - v)) * around(u) + cos(pi * v) * z;
            return SurfacePoint{p, p};
        });
    }
    if (mesh.faces.empty()) return {};
    return mesh;
}

}  // namespace lw
