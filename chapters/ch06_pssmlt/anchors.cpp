#include "ch06_pssmlt/anchors.h"

namespace lw {
namespace {

/// The subpath from which vertex i was made. It is not for a lamp's own point or the camera.
const Subpath<>& before(const PrimaryPath<>& x, int i) {
    return x.subpaths[i < x.s ? i - 1 : i + 1];
}

}  // namespace

Anchors world_anchors(const PrimaryPath<>& x) {
    Anchors anchors(x.u.size(), Anchor::numbers);
    for (int i = x.s > 0 ? 1 : 0; i < length(x); ++i) {
        const Subpath<>& z = before(x, i);
        if (z.count > 1 && picks_diffuse(z.v, z.back, x.u[i].choice))
            anchors[i] = Anchor::direction;
    }
    return anchors;
}

Anchors lens_anchors(const PrimaryPath<>& x) {
    Anchors anchors = world_anchors(x);
    int i = length(x) - 1;
    while (i >= x.s && anchors[i] == Anchor::numbers) --i;
    if (i >= x.s && (i == 0 || !is_narrow(x.subpaths[i].v))) anchors[i] = Anchor::point;
    return anchors;
}

PerVertex<PrimarySample<double>> anchored(const PrimaryPath<>& x, const Anchors& anchors) {
    PerVertex<PrimarySample<double>> u = x.u;
    for (int i = 0; i < length(x); ++i) {
        if (anchors[i] != Anchor::direction) continue;
        const Vec2 ab = invert_cap(-x.subpaths[i].back, -1);
        u[i].a = ab.x;
        u[i].b = ab.y;
    }
    return u;
}

// book:begin anchored-move
Proposal<PrimaryState> anchored_move(
    const Scene& scene, const PrimaryPath<>& x, const Anchors& anchors,
    const std::function<void(PerVertex<PrimarySample<double>>&)>& step) {
    const auto intersect = [&](int i, const Vertex<>& v, const Vec3& w) -> std::optional<Vertex<>> {
        if (anchors[i] != Anchor::point) return trace(scene, v, w);
        if (visible(scene, v, x.subpaths[i].v)) return x.subpaths[i].v;
        return {};
    };
    Move<PrimaryState> move;
    PrimaryPath<>& y = move.y.primary = x;
    PerVertex<PrimarySample<double>> u = y.u = anchored(x, anchors);
    step(u);
    if (!weigh(scene, move.y,
               rebuild_by(scene, y, u, by_anchors<double>(scene, x, anchors, intersect))))
        return std::nullopt;
    if (y.s > 0 && !visible(scene, y.subpaths[y.s - 1].v, y.subpaths[y.s].v)) return std::nullopt;

    for (int i = 0; i < length(y); ++i) {  // back to the numbers that would have made these bounces
        if (anchors[i] == Anchor::numbers) continue;
        const Subpath<>& z = before(y, i);
        const Vec2 ab = invert_cosine(facing(z.v.ns, z.back), -y.subpaths[i].back);
        y.u[i].a = ab.x;
        y.u[i].b = ab.y;
    }
    move.log_ratio = log(numbers_per_anchor(y, anchors) / numbers_per_anchor(x, anchors));
    return move;
}
// book:end

}  // namespace lw
