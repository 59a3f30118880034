// What holds each vertex while the path moves. A diffuse bounce's numbers give a direction that
// swings with the surface's normal, which bends the target's ridges. A direction in the world does
// not. These are H2MC's coordinates, and chapter 7 explains them.
#pragma once

#include "ch06_pssmlt/multiplexed.h"

namespace lw {

// book:begin anchors
enum class Anchor {
    numbers,    // the vertex is made from its numbers, as in chapter 6
    direction,  // its a and b name a direction in the world: a point on the unit sphere
    point,      // it stays where it is
};
using Anchors = PerVertex<Anchor>;

/// `direction` for each vertex that a diffuse lobe has led to, and `numbers` for the rest.
Anchors world_anchors(const PrimaryPath<>& x);

/// The same, but the vertex that lights what the camera sees is a `point`, if its lobe is broad.
Anchors lens_anchors(const PrimaryPath<>& x);

/// For rebuild_by(). intersect(i, vertex, direction) finds vertex i, and x is the path as it was.
template <class T>
auto by_anchors(const Scene& scene, const PrimaryPath<>& x, const Anchors& anchors,
                const auto& intersect) {
    return [&](int i, const Subpath<T>& z, const PrimarySample<T>& u) {
        const std::optional<Vector3<T>> w =
            anchors[i] == Anchor::numbers     ? sample_onward(scene, z, u)
            : anchors[i] == Anchor::direction ? sample_cap(u.a, u.b, T(-1))
                                              : unit(Vector3<T>(x.subpaths[i].v.p) - z.v.p);
        return extend_along(scene, z, w, std::bind_front(std::cref(intersect), i));
    };
}

/// The volume of numbers for each unit of the anchors' coordinates, but for a constant factor.
/// eq:anchor-jacobian
template <class T>
T numbers_per_anchor(const PrimaryPath<T>& x, const Anchors& anchors) {
    T volume(1);
    for (int i = 0; i < length(x); ++i) {
        if (anchors[i] == Anchor::numbers) continue;
        const Subpath<T>& z = x.subpaths[i];
        const Vertex<T>& from = x.subpaths[i < x.s ? i - 1 : i + 1].v;
        volume = volume * abs(dot(z.back, from.ns));
        if (anchors[i] == Anchor::point)
            volume = volume * abs(dot(z.back, z.v.ng)) / dot(z.v.p - from.p, z.v.p - from.p);
    }
    return volume;
}
// book:end

/// The path's numbers, with those of each `direction` replaced by the ones that name it.
PerVertex<PrimarySample<double>> anchored(const PrimaryPath<>& x, const Anchors& anchors);

/// A move to the path whose anchored numbers are those of x once step(u) has changed them. Its
/// ratio is right if that step is symmetric, and if the new path has the same anchors.
Proposal<PrimaryState> anchored_move(
    const Scene& scene, const PrimaryPath<>& x, const Anchors& anchors,
    const std::function<void(PerVertex<PrimarySample<double>>&)>& step);

}  // namespace lw
