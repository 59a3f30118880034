// The vertices of a path, and the edges between them.
#pragma once

#include <optional>

#include "common/scene/motion.h"
#include "common/scene/rays.h"

namespace lw {

constexpr int the_sky = -2;

// book:begin vertex
/// The parts of a material that a texture may vary from point to point.
struct Look {
    Rgb colour, emission;
    double alpha, metallic;
};

inline Look plain_look(const Material& m) { return {m.colour, m.emission, m.alpha, m.metallic}; }

/// A point on a surface, or the camera's pinhole.
template <class T = double>
struct Vertex {
    Vector3<T> p;
    Vector3<T> ng, ns;  // the geometric normal and the shading normal
    T time;             // in the shutter; the same along a path
    Look look;
    const Material* material;  // none at the camera
    int triangle;              // or `the_sky`
};

template <class T = double>
struct Edge {
    Vector3<T> w;  // the unit direction from the first vertex to the second
    T G;  // |cos| |cos| / distance^2: projected solid angle at one end per area at the other
};

template <class T>
inline Edge<T> edge_between(const Vertex<T>& a, const Vertex<T>& b) {
    const Vector3<T> span = b.p - a.p;
    const T nearness = 1 / sqrt(dot(span, span));
    const Vector3<T> w = span * nearness;
    return {w, abs(dot(w, a.ng) * dot(w, b.ng)) * square(nearness)};
}
// book:end

/// A triangle at rest.
struct Facet {
    Vec3 corner, e1, e2, n;  // n = e1 x e2

    explicit Facet(const Triangle& triangle)
        : corner(triangle.corner[0]),
          e1(Vec3(triangle.corner[1]) - corner),
          e2(Vec3(triangle.corner[2]) - corner),
          n(cross(e1, e2)) {}

    /// The weights of the second and third corners at corner + offset. They are not clamped.
    template <class T>
    Vector2<T> weights(const Vector3<T>& offset) const {
        const Vec3 dual = n * (1 / dot(n, n));
        return {dot(offset, Vector3<T>(cross(e2, dual))), dot(offset, Vector3<T>(cross(dual, e1)))};
    }
};

/// The corners' normals, blended. It is not yet of unit length.
template <class T>
inline Vector3<T> blended_normal(const Triangle& triangle, const Vector2<T>& weights) {
    const Vec3 n0 = triangle.normal[0], n1 = triangle.normal[1], n2 = triangle.normal[2];
    return Vector3<T>(n0) + Vector3<T>(n1 - n0) * weights.x + Vector3<T>(n2 - n0) * weights.y;
}

Look textured_look(const Scene& scene, int triangle, const Vec2& weights);

/// The radiance that arrives from the sky and its suns when one looks in a direction.
Rgb sky_radiance(const Scene& scene, const Vec3& direction);

/// The point of the sky that lies in that direction.
template <class T>
inline Vertex<T> sky_vertex(const Scene& scene, const Vector3<T>& direction, const T& time) {
    const Dome& dome = *scene.dome;
    Look look{Rgb(0), Rgb(1), 0, 0};  // as with textures, only a real vertex looks it up
    if constexpr (std::is_same_v<T, double>) look.emission = sky_radiance(scene, direction);
    const Vector3<T> p = Vector3<T>(dome.centre) + direction * T(dome.radius);
    return {p, -direction, -direction, time, look, dome.material, the_sky};
}

template <class T>
inline Vertex<T> hit_sky(const Scene& scene, const Vertex<T>& from, const Vector3<T>& w) {
    const Dome& dome = *scene.dome;
    const Vector3<T> offset = from.p - Vector3<T>(dome.centre);
    const Vector3<T> nearest = offset - w * dot(offset, w);  // the ray's point nearest the centre
    const T beyond = sqrt(square(dome.radius) - dot(nearest, nearest));
    return sky_vertex(scene, unit(nearest + w * beyond), from.time);
}

/// The vertex on a triangle's plane that lies at `rest` before the triangle moves.
template <class T>
inline Vertex<T> vertex_at(const Scene& scene, int index, const Vector3<T>& rest, const T& time) {
    if (index == the_sky)
        return sky_vertex(scene, unit(rest - Vector3<T>(scene.dome->centre)), time);
    const Triangle& triangle = scene.triangles[index];
    const Material& material = scene.materials[triangle.material];
    const Facet facet(triangle);
    const Vector3<T> ng(unit(facet.n)), offset = rest - Vector3<T>(facet.corner);
    Vertex<T> v{rest, ng, ng, time, plain_look(material), &material, index};
    if (triangle.smooth) v.ns = unit(blended_normal(triangle, facet.weights(offset)));
    if constexpr (std::is_same_v<T, double>) {
        if (is_painted(material)) v.look = textured_look(scene, index, facet.weights(offset));
    }
    if (triangle.motion >= 0) {
        const Pose<T> pose(scene.motions[triangle.motion], time);
        v.p = pose.place(v.p);
        v.ng = pose.turn(v.ng);
        v.ns = pose.turn(v.ns);
    }
    return v;
}

/// Where a vertex would be if its triangle had not moved.
inline Vec3 rest_position(const Scene& scene, const Vertex<>& v) {
    const int motion = v.triangle == the_sky ? -1 : scene.triangles[v.triangle].motion;
    return motion < 0 ? v.p : Pose(scene.motions[motion], v.time).unplace(v.p);
}

// book:begin hit-plane
/// Where the ray from a vertex meets a triangle's unbounded plane.
template <class T>
inline std::optional<Vertex<T>> hit_plane(const Scene& scene, int index, const Vertex<T>& from,
                                          Vector3<T> w) {
    if (index == the_sky) return hit_sky(scene, from, w);
    const Triangle& triangle = scene.triangles[index];
    Vector3<T> origin = from.p;
    if (triangle.motion >= 0) {
        const Pose<T> pose(scene.motions[triangle.motion], from.time);
        origin = pose.unplace(origin);
        w = pose.unturn(w);
    }
    const Facet facet(triangle);
    const Vector3<T> n(facet.n);
    const T distance = dot(Vector3<T>(facet.corner) - origin, n) / dot(w, n);
    if (!(distance > 0 && distance < HUGE_VAL)) return {};
    return vertex_at(scene, index, origin + w * distance, from.time);
}
// book:end

/// The next vertex along the ray that leaves a vertex in the direction w.
std::optional<Vertex<>> trace(const Scene& scene, const Vertex<>& from, const Vec3& w);

/// Whether nothing lies between two vertices.
bool visible(const Scene& scene, const Vertex<>& a, const Vertex<>& b);

}  // namespace lw
