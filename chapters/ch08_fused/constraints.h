// The manifold of a specular chain (Jakob and Marschner 2012). Each constrained vertex keeps its
// half-vector, which is two equations for its two unknowns. So with one end fixed, the far end
// steers the whole chain.
#pragma once

#include <glm/mat2x2.hpp>

#include "ch05_mlt/retrace.h"

namespace lw {

using Mat2 = glm::dmat2;

/// A vertex moves in its triangle's plane, and is measured along t and b of this frame.
inline Frame<double> tangents(const Vertex<>& v) { return frame_about(v.ng); }

/// How the neighbour of x[c] moves when x[b] does, if x[c] and the half-vectors between them stay.
Mat2 neighbour_per_end(const Scene& scene, const Path& x, int c, int b);

/// The generalised geometry term: projected solid angle at x[c], per area at x[b].
double generalised_G(const Scene& scene, const Path& x, int c, int b);

/// The area density of the constrained vertices between x[c] and x[b], given both ends, per unit of
/// their half-vectors.
double follower_pdf_area(const Scene& scene, const Path& x, int c, int b);

}  // namespace lw
