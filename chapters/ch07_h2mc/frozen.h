// The frozen replay: chapter 6's path, rebuilt with each ray sent to the plane of the triangle that
// it hit before. It casts no rays, and it is smooth, so it can be differentiated.
#pragma once

#include "ch06_pssmlt/anchors.h"
#include "ch07_h2mc/differences.h"

namespace lw {

// book:begin frozen
/// An intersector for rebuild(). recorded(i) is the vertex whose triangle and look are kept.
template <class T>
auto by_recorded_plane(const Scene& scene, auto recorded) {
    return [&scene, recorded](int i, const Vertex<T>& from, const Vector3<T>& w) {
        std::optional<Vertex<T>> v = hit_plane(scene, recorded(i).triangle, from, w);
        if (v) v->look = recorded(i).look;
        return v;
    };
}

/// One number that a step moves: `a` or `b` of a vertex, in units of `scale`.
struct Coordinate {
    int vertex;
    bool is_b;
    double scale;

    bool operator==(const Coordinate&) const = default;
};
using Chart = Coordinates<Coordinate>;

template <class T>
T& number(PerVertex<PrimarySample<T>>& u, const Coordinate& c) {
    return c.is_b ? u[c.vertex].b : u[c.vertex].a;
}
// book:end

/// The paper's choice: both numbers of every vertex, and the time if anything moves. It is empty if
/// that would be too many.
Chart all_coordinates(const Scene& scene, const PrimaryPath<>& x);

/// For the lens step: just the image point. It is empty if the technique has none.
Chart image_coordinates(const PrimaryPath<>& x);

/// The numbers u, with the step delta added to the chart's coordinates, round the edge of the unit
/// cube.
PerVertex<PrimarySample<double>> stepped(PerVertex<PrimarySample<double>> u, const Chart& chart,
                                         const Coordinates<>& delta);

/// A further term for the log of the target, from the path as it is and as it is replayed.
using ExtraTerm = Lanes (*)(const Scene&, const PrimaryPath<>&, const PrimaryPath<Lanes>&);

/// The derivatives of the log of the frozen target, up to that order. Without anchors, the
/// coordinates are the path's own numbers.
std::optional<Derivatives> frozen_derivatives(const Scene& scene, const PrimaryPath<>& x,
                                              const Chart& chart, Order order,
                                              ExtraTerm extra = nullptr, Anchors anchors = {});

}  // namespace lw
