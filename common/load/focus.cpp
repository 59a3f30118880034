#include "common/load/focus.h"

#include "common/load/limits.h"

namespace lw {
namespace {

/// A length is huge if it is this many times the stage.
constexpr double huge = 64;

/// Only the error across the surface matters, so a level ground may have any size.
bool is_too_coarse(const Mesh& mesh, const Face& face, const Focus& focus) {
    const Box box = box_of(mesh, face);
    if (box.diagonal() < huge * focus.stage) return false;
    const Vec3 n = unit(area_vector(mesh, face));
    const double away = std::max({focus.stage, distance(box.nearest(focus.origin), focus.origin),
                                  abs(dot(n, mesh.point(face, 0) - focus.origin))});
    return dot(abs(n), max(abs(box.low - focus.origin), abs(box.high - focus.origin))) >
           huge * away;
}

/// Whether an edge is halved depends on that edge alone, so neighbours agree and leave no crack.
void halve(Mesh& mesh, const Face& face, const Focus& focus, int depth, std::vector<Face>& faces) {
    int edge = -1;
    double longest = huge / 4 * focus.stage;
    for (int i = 0; i < 3 && depth < 100; ++i) {
        const Vec3 &a = mesh.point(face, i), &b = mesh.point(face, (i + 1) % 3);
        if (distance(a, b) <= std::max(longest, distance((a + b) / 2.0, focus.origin))) continue;
        longest = distance(a, b);
        edge = i;
    }
    if (std::ssize(faces) >= triangle_limit) throw too_many_triangles(mesh, face.line);
    if (edge < 0) return faces.push_back(face);
    const Vec3 a = mesh.point(face, edge), b = mesh.point(face, (edge + 1) % 3),
               c = mesh.point(face, (edge + 2) % 3), middle = (a + b) / 2.0;
    halve(mesh, part_of(mesh, face, {a, middle, c}), focus, depth + 1, faces);
    halve(mesh, part_of(mesh, face, {middle, b, c}), focus, depth + 1, faces);
}

}  // namespace

Focus focus_of(const Mesh& mesh, const CameraSettings& camera) {
    const Box bounds = bounds_of(mesh, [](const Face&) { return true; });
    const double diagonal = bounds.diagonal();
    const Vec3 eye = camera.position.value_or(Vec3(0));
    // look_at may be any point on the line of sight, so it is trusted only within the model.
    const Vec3 origin = bounds.nearest(camera.look_at.value_or(Vec3(0)));
    const double size = std::clamp(distance(eye, origin), diagonal / 1000, diagonal);
    return {eye, origin, diagonal, size, std::clamp(distance(eye, origin), size / 64, size)};
}

void cut_huge_faces(Mesh& mesh, const Focus& focus) {
    if (focus.diagonal < huge * focus.stage) return;
    std::vector<Face> faces;
    faces.reserve(mesh.faces.size());
    for (const Face& face : mesh.faces) {
        if (is_too_coarse(mesh, face, focus)) {
            halve(mesh, face, focus, 0, faces);
        } else {
            faces.push_back(face);
        }
    }
    mesh.faces = std::move(faces);
}

}  // namespace lw
