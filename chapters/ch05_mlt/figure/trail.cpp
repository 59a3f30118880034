#include "ch05_mlt/figure/trail.h"

#include <fmt/format.h>

#include <map>

#include "common/plot/plot.h"

namespace lw {

std::vector<Vec2> in_perspective(const Camera& camera, const std::vector<Vec3>& vertices) {
    constexpr double near = 0.01;  // a loaded model has a size near 1
    const auto depth = [&](const Vec3& p) { return dot(p - camera.position, camera.forward); };
    const auto seen = [&](const Vec3& p) {
        const Vec3 w = (p - camera.position) / depth(p);
        return 0.5 + 0.5 * Vec2(dot(w, camera.right) / dot(camera.right, camera.right),
                                -dot(w, camera.up) / dot(camera.up, camera.up));
    };
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vec3 &p = vertices[i], &before = vertices[i > 0 ? i - 1 : 0];
        if ((depth(p) > near) != (depth(before) > near)) {
            const double share = (near - depth(before)) / (depth(p) - depth(before));
            points.push_back(seen(mix(before, p, share)));
        }
        points.push_back(depth(p) > near ? seen(p) : Vec2(NAN));
    }
    return points;
}

std::string trail_svg(const Trail& trail, const Camera& camera, const Image& picture) {
    Image faded = picture;  // so that the ink shows
    for (glm::vec3& pixel : faded.pixels) pixel = 0.15F + 0.85F * min(pixel, 1.0F);
    const auto panel = [&](const std::string& title) {
        return Panel{title,
                     {"", false, 0, picture.width, false},
                     {"", false, 0, picture.height, false},
                     {},
                     true,
                     faded};
    };
    Panel paths = panel(fmt::format("{} path{} in {} steps", trail.visits.size(),
                                    trail.visits.size() == 1 ? "" : "s", trail.steps));
    Panel landings = panel("where they cross the image");

    std::map<std::string, std::vector<Vec2>> lines, ends;
    Series route{.ink = Ink::black, .weight = 0.2};
    for (const Trail::Visit& visit : trail.visits) {
        std::vector<Vec2>& line = lines[visit.mutation];
        for (const Vec2& v : in_perspective(camera, visit.vertices))
            line.emplace_back(v.x * picture.width, (1 - v.y) * picture.height);
        ends[visit.mutation].push_back(line.back());
        route.points.push_back(line.back());
        line.emplace_back(NAN);
    }
    landings.series.push_back(route);
    const auto draw = [&](const std::string& mutation, Ink ink, double weight) {
        const std::string label = mutation.empty() ? "seed" : mutation;
        paths.series.push_back({label, lines[mutation], Mark::line_and_points, ink, weight});
        landings.series.push_back({label, ends[mutation], Mark::points, ink, 2 * weight});
    };
    std::size_t inks = 0;
    for (const auto& [mutation, line] : lines) {
        if (!mutation.empty()) draw(mutation, nth_ink(inks++), 0.35);
    }
    draw("", Ink::black, 0.8);
    return to_svg({"", {paths, landings}});
}

}  // namespace lw
