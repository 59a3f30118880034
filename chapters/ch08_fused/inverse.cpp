#include "ch08_fused/inverse.h"

#include "ch05_mlt/retrace.h"
#include "ch07_h2mc/frozen.h"

namespace lw {

// book:begin inverse
int draw_technique(const Scene& scene, const PathState& x, Rng& rng) {
    return static_cast<int>(pick(technique_densities(scene, x.path, x.value), rng.uniform()));
}

PerVertex<PrimarySample<double>> invert_path(const Scene& scene, const Path& x, int s, Rng& rng) {
    const int k = length(x);
    const auto fixing = [&](const Vec2& ab) {
        return PrimarySample<double>{ab.x, ab.y, rng.uniform(), rng.uniform()};
    };
    PerVertex<PrimarySample<double>> u;
    for (int i = 0; i < k; ++i) {
        const int from = i < s ? i - 1 : i + 1;  // the vertex that makes x[i]
        if (from < 0) {
            u.push_back(invert_lamp(scene, x[0], rng));
        } else if (from == 0) {
            u.push_back(fixing(invert_emission(scene, x[0], direction(x, 0, 1))));
        } else if (from == k) {
            u.push_back(fixing(project(scene, x[i]).value_or(Vec2(0))));
        } else {
            u.push_back(invert_direction(x[from], direction(x, from, 2 * from - i),
                                         direction(x, from, i), rng));
        }
    }
    u.push_back(fixing({x[k].time, rng.uniform()}));
    return u;
}
// book:end

std::optional<PrimaryState> primary_state_of(const Scene& scene, const Path& x, int s,
                                             const PerVertex<PrimarySample<double>>& u) {
    const auto intersect =
        by_recorded_plane<double>(scene, [&](int i) -> const Vertex<>& { return x[i]; });
    PrimaryState state;
    state.primary.s = s;
    if (!weigh(scene, state, rebuild(scene, state.primary, u, intersect))) return std::nullopt;
    for (int i = 0; i < length(x); ++i) {  // a scene is about 1 across, but its sky is far away
        const double tolerance = 1e-4 * std::max(1.0, length(x[i].p));
        if (!(distance(state.primary.subpaths[i].v.p, x[i].p) < tolerance)) return std::nullopt;
    }
    return state;
}

}  // namespace lw
