// A frozen lamp is an endless plane, so the Hessian cannot see the edges that a path will fall off.
// This term stands in for them. It only shapes the proposal, and so adds no bias.
#pragma once

#include "common/scene/surface.h"

namespace lw {

// book:begin lamp-window
/// The log of a Gaussian on the lamp, centred where the path now ends, and about as wide as the
/// lamp.
template <class T>
T lamp_window(const Scene& scene, const Vertex<>& now, const Vertex<T>& moved) {
    // The lamp's area, if it is the only one.
    const double area = scene.lamps.power / luminance(now.material->emission);
    const Vector3<T> miss = moved.p - Vector3<T>(now.p);
    return dot(miss, miss) * (-6 / area);  // a square's variance is area / 12
}
// book:end

}  // namespace lw
