#include "ch07_h2mc/frozen.h"

namespace lw {

Chart all_coordinates(const Scene& scene, const PrimaryPath<>& x) {
    const int k = length(x);
    Chart chart;
    if (2 * k + 1 > most_coordinates) return chart;
    if (!scene.motions.empty()) chart.push_back({k, false, 1});
    for (int n = 0; n < k; ++n) {
        const int i = n < x.s ? n : k - 1 - (n - x.s);  // in the order in which they are made
        chart.insert(chart.end(), {{i, false, 1}, {i, true, 1}});
    }
    return chart;
}

Chart image_coordinates(const PrimaryPath<>& x) {
    const int k = length(x);
    if (x.s == k) return {};
    return {{k - 1, false, 1}, {k - 1, true, 1}};
}

PerVertex<PrimarySample<double>> stepped(PerVertex<PrimarySample<double>> u, const Chart& chart,
                                         const Coordinates<>& delta) {
    for (std::size_t i = 0; i < chart.size(); ++i) {
        double& moved = number(u, chart[i]);
        moved = wrap(moved + chart[i].scale * delta[i]);
    }
    return u;
}

// book:begin frozen-derivatives
std::optional<Derivatives> frozen_derivatives(const Scene& scene, const PrimaryPath<>& x,
                                              const Chart& chart, Order order, ExtraTerm extra,
                                              Anchors anchors) {
    constexpr double h = 0x1p-18;
    anchors.resize(x.u.size(), Anchor::numbers);
    PerVertex<PrimarySample<double>> centre = anchored(x, anchors);
    for (const Coordinate& c : chart) {  // the stencil must stay inside the unit cube
        number(centre, c) = std::clamp(number(centre, c), 2 * h * c.scale, 1 - 2 * h * c.scale);
    }
    PerVertex<PrimarySample<Lanes>> u;
    for (const auto& [a, b, choice, roulette] : centre) u.push_back({a, b, choice, roulette});

    const auto intersect =
        by_recorded_plane<Lanes>(scene, [&](int i) -> const Vertex<>& { return x.subpaths[i].v; });
    const auto make = by_anchors<Lanes>(scene, x, anchors, intersect);
    PrimaryPath<Lanes> replay;  // kept from call to call, so that each resumes at the first change
    replay.s = x.s;
    bool failed = false;
    return differentiate<Lanes>(
        static_cast<int>(chart.size()), h, order, [&](const Coordinates<Lanes>& offset) -> Lanes {
            for (std::size_t i = 0; i < chart.size(); ++i)
                number(u, chart[i]) = number(centre, chart[i]) + chart[i].scale * offset[i];
            const auto connection = failed ? std::nullopt : rebuild_by(scene, replay, u, make);
            failed = !connection;
            if (failed) return NAN;
            const Lanes ell =
                log(luminance(connection->weighted()) * numbers_per_anchor(replay, anchors));
            return extra == nullptr ? ell : ell + extra(scene, x, replay);
        });
}
// book:end

}  // namespace lw
