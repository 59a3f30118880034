#include "common/scene/surface.h"

#include "common/scene/texture.h"

namespace lw {
namespace {

/// A ray that starts on a surface may hit it again through rounding. So rays start just off the
/// surface, by a few times the rounding error across it. A level ground is thus as sharp as a small
/// one, however far it reaches. The lift only decides which triangle is hit: vertices themselves
/// are never moved.
Vec3 lifted(const Scene& scene, const Vertex<>& v, const Vec3& w, double reach) {
    if (v.material == nullptr) return v.p;
    const Triangle& triangle = scene.triangles[v.triangle];
    const auto& [a, b, c] = triangle.corner;
    const Vec3 corners = max(max(abs(a), abs(b)), abs(c));
    const double across = triangle.motion < 0 ? dot(abs(v.ng), corners) : largest(corners);
    const double size = std::max({across, largest(abs(v.p)), 0x1p-6});
    return v.p + v.ng * std::copysign(0x1p-20 * (size + reach), dot(w, v.ng));
}

/// Single precision cannot aim from as far as the sky, so its rays start where the scene does.
Vec3 ray_start(const Scene& scene, const Vertex<>& from, const Vec3& w) {
    if (from.triangle != the_sky) return lifted(scene, from, w, 0);
    return from.p + w * (dot(scene.dome->centre - from.p, w) - scene.dome->reach);
}

}  // namespace

Look textured_look(const Scene& scene, int triangle, const Vec2& weights) {
    const Model& model = *scene.model;
    const Material& m = scene.materials[scene.triangles[triangle].material];
    const Vec2 uv = uv_at(model, triangle, weights);
    Look look = plain_look(m);
    if (m.colour_map) look.colour = min(look_up(model, m.colour_map, uv), 1.0);
    if (m.emission_map) look.emission *= look_up(model, m.emission_map, uv);
    if (m.metallic_map) look.metallic = std::min(look_up(model, m.metallic_map, uv).r, 1.0);
    if (m.roughness_map) {
        const double roughness = look_up(model, m.roughness_map, uv).r;
        look.alpha = std::clamp(square(roughness), least_mixed_alpha, 1.0);
    }
    return look;
}

std::optional<Vertex<>> trace(const Scene& scene, const Vertex<>& from, const Vec3& w) {
    if (!std::isfinite(w.x + w.y + w.z)) return {};
    const int triangle = first_triangle(scene, ray_start(scene, from, w), w, from.time);
    if (triangle >= 0) return hit_plane(scene, triangle, from, w);
    if (scene.dome->material == nullptr) return {};
    return hit_sky(scene, from, w);
}

bool visible(const Scene& scene, const Vertex<>& a, const Vertex<>& b) {
    // A ray is most exact at its start, and so are the points near the origin.
    const bool a_first = dot(a.p, a.p) < dot(b.p, b.p);
    const Vertex<>&near = a_first ? a : b, &far = a_first ? b : a;
    if (near.triangle == the_sky) return false;  // the sky is black, so it cannot light itself
    const Vec3 span = far.p - near.p;
    const Vec3 end = far.triangle == the_sky
                         ? near.p + span * (3 * scene.dome->reach / scene.dome->radius)
                         : lifted(scene, far, -span, largest(abs(span)));
    return !blocked(scene, lifted(scene, near, span, 0), end, a.time);
}

}  // namespace lw
