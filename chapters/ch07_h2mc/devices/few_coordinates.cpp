#include "ch07_h2mc/devices/few_coordinates.h"

namespace lw {
namespace {

/// Whether the numbers drawn at a tip can swing the next direction widely.
bool steers(const Tip<>& tip) {
    return tip.count == 1 || tip.v.material->kind == Kind::diffuse ||
           tip.v.material->kind == Kind::plastic || tip.v.material->alpha > 0.1;
}

}  // namespace

// book:begin few-coordinates
Chart few_coordinates(const Scene& scene, const CubePath<>& x) {
    const int k = length(x), s = x.s;
    Chart chart;
    const auto add = [&](int vertex, double scale) {
        chart.insert(chart.end(), {{vertex, false, scale}, {vertex, true, scale}});
    };
    if (!scene.motions.empty()) chart.push_back({k, false, 8});
    if (s < k) add(k - 1, 1);

    int from_eye = s;
    while (from_eye < k - 1 && !steers(x.tips[from_eye + 1])) ++from_eye;
    if (from_eye < k - 1) {
        add(from_eye, 4);
    } else {  // all is polished, and the first glossy bounce can at least roam its lobe
        while (from_eye > s && is_delta(x.tips[from_eye].v)) --from_eye;
        if (from_eye > s) add(from_eye - 1, 8);
    }

    int from_light = s - 1;
    while (from_light > 0 && !steers(x.tips[from_light - 1])) --from_light;
    if (from_light > 0) add(from_light, 2);
    return chart;
}
// book:end

}  // namespace lw
