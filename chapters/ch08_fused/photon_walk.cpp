#include "ch08_fused/photon_walk.h"

#include <glm/matrix.hpp>

#include "common/math/parallel.h"
#include "common/scene/lamps.h"

namespace lw {

bool is_caustic(const Path& x) {
    int b = 1;
    while (is_specular(x[b]) && !has_holes(*x[b].material)) ++b;
    return b > 1 && b <= most_bounces + 1 && b < length(x) && !is_narrow(x[b]);
}

// book:begin root-of
std::optional<Path> root_of(const Scene& scene, const Beam& beam, const Ball& at) {
    const int b = beam.bounces + 1;
    Path x{beam.lamp};
    Walk walk{{0, b}, PerVertex<Constraint>(b), at.v};
    std::optional<Vec3> w = beam.w;
    for (int i = 1; i < b; ++i) {
        const std::optional<Vertex<>> v = trace(scene, x.back(), *w);
        if (!v || !is_specular(*v) || !(beam.reflects[i - 1] || transmits(*v))) return {};
        walk.constraints[i] = {{0, 0, 1}, beam.reflects[i - 1]};
        w = satisfy(walk.constraints[i], x.back(), *v);
        if (!w) return {};
        x.push_back(*v);
    }
    const std::optional<Vertex<>> lands = trace(scene, x.back(), *w);
    if (!lands || is_narrow(*lands) || !(distance(lands->p, at.v.p) < at.radius)) return {};
    x.push_back(*lands);
    if (!walk_to(scene, x, walk)) return {};
    return x;
}
// book:end

// book:begin photon-estimate
Rgb photon_estimate(const Scene& scene, const PathState& x, const Beam& beam, double radius) {
    // The beam crosses the plane of x[1] at q. If the chain were linear, it would miss x[b] by d.
    const int b = beam.bounces + 1;
    const Mat2 M = neighbour_per_end(scene, x.path, 0, b);
    const std::optional<Vertex<>> q = hit_plane(scene, x.path[1].triangle, beam.lamp, beam.w);
    if (!q) return Rgb(0);
    const Vec2 d = inverse(M) * Vec2(tangents(x.path[1]).to_local(q->p - x.path[1].p));
    const double r = kernel(dot(d, d), radius) / abs(determinant(M));  // eq:photon-kernel
    if (!(r > 0)) return Rgb(0);
    for (int i = 0; i < b; ++i) {
        if (!visible(scene, x.path[i], x.path[i + 1])) return Rgb(0);
    }

    const double photon_pdf_area = lamp_pdf_area(scene, beam.lamp) * beam.chance *
                                   emission_pdf_psa(scene, beam.lamp, beam.w) *
                                   edge_between(beam.lamp, *q).G;
    double eye_pdf_area = 1;
    for (int i = b; i < length(x.path); ++i) eye_pdf_area *= x.value.densities[i].pdf_area_from_eye;
    const Rgb root_value = x.value.f / (follower_pdf_area(scene, x.path, 0, b) * eye_pdf_area);
    return root_value * (r / photon_pdf_area);  // eq:photon-estimate
}

/// Each try succeeds with the chance A, so the mean count is 1 / A.
double tries_to_find(const Scene& scene, const Path& x, Beam beam, const Ball& at, Rng& rng) {
    const Mat2 M = neighbour_per_end(scene, x, 0, beam.bounces + 1);
    const double tolerance = 2e-4 * std::min(distance(x[0].p, x[1].p), 1.0);
    for (std::int64_t tries = 1;; ++tries) {
        const double miss = at.radius * sqrt(1 - sqrt(rng.uniform()));  // drawn from the kernel
        const double around = 2 * pi * rng.uniform();
        const Vec2 offset = M * Vec2(miss * cos(around), miss * sin(around));
        beam.w = unit(x[1].p + tangents(x[1]).to_world({offset, 0}) - x[0].p);
        const std::optional<Path> root = root_of(scene, beam, at);
        if (stop_requested || (root && distance((*root)[1].p, x[1].p) < tolerance))
            return static_cast<double>(tries);
    }
}
// book:end

}  // namespace lw
