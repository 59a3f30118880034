#include "ch08_fused/walk.h"

namespace lw {
namespace {

constexpr double tolerance = 2e-6;  // as a share of the last edge's length

/// Where a ray meets the surface that `near` lies on. A short step seldom leaves the triangle, and
/// then no ray need be cast.
std::optional<Vertex<>> hit_near(const Scene& scene, const Vertex<>& near, const Vertex<>& from,
                                 const Vec3& w) {
    if (has_holes(*near.material)) return {};  // the walk would not notice falling into one
    if (const std::optional<Vertex<>> v = hit_plane(scene, near.triangle, from, w)) {
        const Facet facet(scene.triangles[near.triangle]);
        const Vec2 weights = facet.weights(rest_position(scene, *v) - facet.corner);
        if (weights.x >= 0 && weights.y >= 0 && weights.x + weights.y <= 1) return v;
    }
    const std::optional<Vertex<>> v = trace(scene, from, w);
    return v && alike(*v, near) ? v : std::nullopt;
}

}  // namespace

Walk walk_for(const Path& x, const SpecularChain& chain, const Vertex<>& goal) {
    const auto [first, end] = std::minmax(chain.from, chain.to);
    Walk walk{chain, PerVertex<Constraint>(end, boost::container::default_init), goal};
    for (int i = first + 1; i < end; ++i) walk.constraints[i] = constraint_at(x, i);
    return walk;
}

// book:begin walk-to
/// Back onto the manifold: leaves x[c] in the direction w, meets each constraint, and ends on the
/// plane of the goal.
static bool shoot(const Scene& scene, Path& x, const Walk& walk, Vec3 w) {
    const auto [c, b] = walk.chain;
    const int step = walk.chain.step();
    for (int i = c + step; i != b; i += step) {
        const std::optional<Vertex<>> v = hit_near(scene, x[i], x[i - step], w);
        const std::optional<Vec3> onward =
            v ? satisfy(walk.constraints[i], x[i - step], *v) : std::nullopt;
        if (!onward) return false;
        x[i] = *v;
        w = *onward;
    }
    const std::optional<Vertex<>> end = hit_plane(scene, walk.goal.triangle, x[b - step], w);
    if (end) x[b] = *end;
    return end.has_value();
}

bool walk_to(const Scene& scene, Path& x, const Walk& walk) {
    const auto [c, b] = walk.chain;
    const int near = c + walk.chain.step(), last = b - walk.chain.step();
    const Vertex<>& goal = walk.goal;
    double miss = HUGE_VAL, share = 1;
    for (int steps = 0; steps < 10; ++steps) {
        const Vec2 wanted(tangents(x[b]).to_local(goal.p - x[b].p));
        const Vec2 along = neighbour_per_end(scene, x, c, b) * wanted;  // eq:newton-step
        const Vec3 edge = x[near].p - x[c].p, dp = tangents(x[near]).to_world({along, 0});
        while (!shoot(scene, x, walk, unit(edge + share * dp)) ||
               !(distance(x[b].p, goal.p) < miss)) {
            share /= 2;  // the tangent led too far
            if (share < 0.2) return false;
        }
        if (walk.watch) walk.watch(x);
        miss = distance(x[b].p, goal.p);
        if (miss < tolerance * distance(x[last].p, goal.p)) {
            x[b] = goal;
            return true;
        }
        share = std::min(1.0, 2 * share);
    }
    return false;
}
// book:end

}  // namespace lw
