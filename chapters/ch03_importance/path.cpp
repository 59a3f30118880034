#include "ch03_importance/path.h"

#include "ch03_importance/subpath.h"

namespace lw {

// book:begin evaluate
PathValue evaluate(const Scene& scene, const Path& x) {
    const int k = length(x);
    PathValue value;
    value.densities.resize(k + 1);
    auto& densities = value.densities;

    Edge<> before = edge_between(x[0], x[1]);
    Rgb f = emitted(x[0], before.w) * before.G;
    densities[0].pdf_area_from_light = lamp_pdf_area(scene, x[0]);
    densities[1].pdf_area_from_light = emission_pdf_psa(scene, x[0], before.w) * before.G;
    for (int i = 1; i < k; ++i) {
        const Edge<> after = edge_between(x[i], x[i + 1]);
        const Scatter<> bsdf = scatter(x[i], -before.w, after.w);
        f *= bsdf.f * after.G;
        densities[i - 1].pdf_area_from_eye = bsdf.pdf_psa_to_light * before.G;
        densities[i + 1].pdf_area_from_light = bsdf.pdf_psa_to_eye * after.G;
        before = after;
    }
    densities[k - 1].pdf_area_from_eye = camera_pdf_psa(scene.camera, -before.w) * before.G;
    value.f = f * importance(scene.camera, -before.w);
    return value;
}
// book:end

namespace {

bool can_cut(const Path& x, int s) { return can_connect(x, s - 1) && can_connect(x, s); }

}  // namespace

// book:begin technique-density
/// With first = 0 and last = k - 1, this is p_s.  eq:technique-density
double technique_pdf_area(const Path& x, const PathValue& value, int s, int first, int last) {
    if (!can_cut(x, s)) return 0;
    double p = 1;
    for (int i = first; i < s; ++i) p *= value.densities[i].pdf_area_from_light;
    for (int i = s; i <= last; ++i) p *= value.densities[i].pdf_area_from_eye;
    return p;
}
// book:end

PerVertex<double> technique_densities(const Scene& scene, const Path& x, const PathValue& value) {
    const int k = length(x);
    PerVertex<double> p(k + 1);
    p[k] = 1;
    for (int s = k - 1; s >= 0; --s) p[s] = p[s + 1] * value.densities[s].pdf_area_from_eye;
    double from_light = 1;
    for (int s = 0; s <= k; ++s) {
        p[s] *= can_cut(x, s) ? (s >= 2 ? scene.lamps.launch_chance : 1) * from_light : 0;
        from_light *= value.densities[s].pdf_area_from_light;
    }
    return p;
}

std::optional<Path> build_path(const Scene& scene, const Sampler& u, int s, int t) {
    Path x(s + t);
    int made = 0;
    const auto keep = [&](const Subpath<>& z, double /*roulette_weight*/) {
        x[z.side == Side::light ? z.count - 1 : s + t - z.count] = z.v;
        ++made;
    };
    const double time = u(Side::camera, 0).a;
    random_walk(scene, camera_subpath(scene, time), t, u, keep);
    if (s > 0)
        random_walk(scene, light_subpath(scene, sample_lamp(scene, u(Side::light, 0), time)), s, u,
                    keep);
    if (made < s + t) return {};
    return x;
}

}  // namespace lw
