#include "ch07_h2mc/fast/few_coordinates.h"

namespace lw {
namespace {

/// Whether the numbers drawn at a subpath's end can swing the next direction widely.
bool steers(const Subpath<>& z) { return z.count == 1 || !is_narrow(z.v); }

}  // namespace

// book:begin few-coordinates
Chart few_coordinates(const Scene& scene, const PrimaryPath<>& x) {
    const int k = length(x), s = x.s;
    Chart chart;
    const auto add = [&](int vertex, double scale) {
        chart.insert(chart.end(), {{vertex, false, scale}, {vertex, true, scale}});
    };
    if (!scene.motions.empty()) chart.push_back({k, false, 8});
    if (s < k) add(k - 1, 1);

    int from_eye = s;
    while (from_eye < k - 1 && !steers(x.subpaths[from_eye + 1])) ++from_eye;
    if (from_eye < k - 1) {
        add(from_eye, 1);
    } else {  // every lobe is narrow, but the first glossy bounce can still move within its own
        while (from_eye > s && is_specular(x.subpaths[from_eye].v)) --from_eye;
        if (from_eye > s) add(from_eye - 1, 8);
    }

    int from_light = s - 1;
    while (from_light > 0 && !steers(x.subpaths[from_light - 1])) --from_light;
    if (from_light > 0) add(from_light, 2);
    return chart;
}
// book:end

}  // namespace lw
