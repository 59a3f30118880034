#include "ch08_fused/constraints.h"

#include <glm/matrix.hpp>

namespace lw {
namespace {

/// The change in a unit vector w = v / |v|, when v is nudged by |v| dv.
Vec3 across(const Vec3& w, const Vec3& dv) { return dv - w * dot(w, dv); }

/// How the shading normal changes when the vertex moves by dp.
Vec3 normal_change(const Scene& scene, const Vertex<>& v, const Vec3& dp) {
    const Triangle& triangle = scene.triangles[v.triangle];
    if (!triangle.smooth) return Vec3(0);
    const Facet facet(triangle);
    const Vec3 N = blended_normal(triangle, facet.weights(rest_position(scene, v) - facet.corner));
    const auto change = [&](const Vec3& step) {
        return (blended_normal(triangle, facet.weights(step)) - Vec3(triangle.normal[0])) /
               length(N);
    };
    if (triangle.motion < 0) return across(v.ns, change(dp));
    const Pose pose(scene.motions[triangle.motion], v.time);
    return across(v.ns, pose.turn(change(pose.unturn(dp))));
}

// book:begin blocks
/// One row of the block-tridiagonal matrix: how the constraint (t_1.h, t_2.h) at a vertex changes
/// when the vertex before it, the vertex itself, or the vertex after it moves.
/// eq:constraint-derivative
struct Blocks {
    Mat2 before, own, after;
};

Blocks blocks_at(const Scene& scene, const Vertex<>& before, const Vertex<>& v,
                 const Vertex<>& after) {
    const double r_before = distance(before.p, v.p), r_after = distance(after.p, v.p);
    const Vec3 w_before = (before.p - v.p) / r_before, w_after = (after.p - v.p) / r_after;
    const HalfVector<double> half = half_vector(v, w_before, w_after);
    const Frame<double> shading = frame_about(v.ns);
    const Vec3 h = shading.to_local(half.h);

    const auto turn_of_h = [&](const Vec3& w, double eta_over_r, const Vec3& dp) {
        return Vec2(shading.to_local(across(half.h, across(w, dp) * (eta_over_r * half.scale))));
    };
    const auto by_before = std::bind_front(turn_of_h, w_before, half.eta_a / r_before);
    const auto by_after = std::bind_front(turn_of_h, w_after, half.eta_b / r_after);
    const auto by_own = [&](const Vec3& dp) {  // both edges swing, and the frame tilts and twists
        const Vec3 dn = normal_change(scene, v, dp);
        return -by_before(dp) - by_after(dp) - h.z * Vec2(shading.to_local(dn)) +
               frame_twist(v.ns, dn) * Vec2(h.y, -h.x);
    };
    const auto columns = [](const Vertex<>& moved, const auto& change) {
        const Frame<double> frame = tangents(moved);
        return Mat2(change(frame.t), change(frame.b));
    };
    return {columns(before, by_before), columns(v, by_own), columns(after, by_after)};
}
// book:end

}  // namespace

// book:begin elimination
/// Gaussian elimination from c onwards leaves dx_i = M_i dx_(i+1).  eq:elimination
Mat2 neighbour_per_end(const Scene& scene, const Path& x, int c, int b) {
    const int step = b > c ? 1 : -1;
    Mat2 M(0), product(1);
    for (int i = c + step; i != b; i += step) {
        const Blocks row = blocks_at(scene, x[i - step], x[i], x[i + step]);
        M = -inverse(row.own + row.before * M) * row.after;
        product = product * M;
    }
    return product;
}

double generalised_G(const Scene& scene, const Path& x, int c, int b) {  // eq:generalised-g
    return edge_between(x[c], x[b > c ? c + 1 : c - 1]).G *
           abs(determinant(neighbour_per_end(scene, x, c, b)));
}
// book:end

// book:begin follower-density
/// The density of the whole specular chain, over that of its end.  eq:follow-density
double follower_pdf_area(const Scene& scene, const Path& x, int c, int b) {
    const double cosine = abs(dot(direction(x, c, b > c ? c + 1 : c - 1), x[c].ng));
    return specular_chain_pdf_area(x, c, b) * cosine / generalised_G(scene, x, c, b);
}
// book:end

}  // namespace lw
