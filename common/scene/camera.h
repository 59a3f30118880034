// The pinhole camera. Like a lamp or a BSDF, it can be evaluated (importance), sampled
// (camera_direction), asked for a density (camera_pdf_psa), and inverted (image_point).
#pragma once

#include "common/scene/surface.h"

namespace lw {

template <class T>
inline Vertex<T> camera_vertex(const Camera& camera, const T& time) {
    const Vector3<T> forward(camera.forward);
    return {Vector3<T>(camera.position), forward, forward, time, {}, nullptr, -1};
}

// book:begin camera
/// The direction through the image point (x, y). (0, 0) is the top left corner.
template <class T>
inline Vector3<T> camera_direction(const Camera& camera, const T& x, const T& y) {
    return unit(Vector3<T>(camera.forward) + Vector3<T>(camera.right) * (2 * x - 1) +
                Vector3<T>(camera.up) * (1 - 2 * y));
}

/// The inverse: where the direction w crosses the image, if it does.
inline std::optional<Vec2> image_point(const Camera& camera, const Vec3& w) {
    const double depth = dot(w, camera.forward);
    const double x = 0.5 + 0.5 * dot(w, camera.right) / (depth * dot(camera.right, camera.right));
    const double y = 0.5 - 0.5 * dot(w, camera.up) / (depth * dot(camera.up, camera.up));
    if (depth > 0 && x >= 0 && x < 1 && y >= 0 && y < 1) return Vec2(x, y);
    return {};
}

/// The importance W of a direction inside the image: 1 / (film area * cos^4).
template <class T>
inline T importance(const Camera& camera, const Vector3<T>& w) {
    return 1 / (camera.film_area * square(square(dot(w, Vector3<T>(camera.forward)))));
}

/// The density of the direction through a uniform image point, which is W itself.
template <class T>
inline T camera_pdf_psa(const Camera& camera, const Vector3<T>& w) {
    return importance(camera, w);
}
// book:end

}  // namespace lw
