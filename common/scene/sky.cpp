#include "common/scene/sky.h"

#include <numeric>

#include "common/math/rng.h"
#include "common/scene/camera.h"
#include "common/scene/texture.h"

namespace lw {
namespace {

/// Seen from anywhere in the scene, the sky is then out of place by under 0.006 degrees.
constexpr double radius_per_reach = 1e4;
constexpr int most_columns = 1024, most_rows = 512;

/// Where a direction lies in a latitude-longitude picture, from the top left corner.
Vec2 place_on_map(const Sky& sky, const Vec3& direction) {
    const Vec3 d = sky.axes.to_local(direction);
    return {azimuth({d.z, -d.x}), std::acos(std::clamp(d.y, -1.0, 1.0)) / pi};
}

Rgb radiance_on_map(const Model& model, const Vec2& place) {
    const Material& m = model.materials[model.sky.material];
    if (!m.emission_map) return m.emission;
    return m.emission * look_up(model, m.emission_map, {place.x, 1 - place.y});
}

bool covers(const Sun& sun, const Vec3& direction) {
    return dot(sun.direction, direction) > cos(sun.radius);
}

double solid_angle(const Sun& sun) { return 2 * pi * (1 - cos(sun.radius)); }

/// The (column, row) of the cell that holds a place, and how far across that cell the place is.
std::pair<glm::ivec2, double> cell_at(const Dome& dome, const Vec2& place) {
    const glm::ivec2 cells(dome.column_cdf[0].size() - 1, dome.column_cdf.size());
    const glm::ivec2 cell = min(glm::ivec2(place * Vec2(cells)), cells - 1);
    return {cell, place.x * cells.x - cell.x};
}

/// Turns a leading 0 and then weights into chances summed so far, and returns the weights' sum.
double accumulate(std::vector<double>& cdf) {
    std::partial_sum(cdf.begin(), cdf.end(), cdf.begin());
    const double sum = cdf.back();
    for (double& part : cdf) part = sum > 0 ? part / sum : 0;
    return sum;
}

/// A cell is judged at points no more than a texel apart, its edges included. So it has a chance
/// wherever any light is blended into it.
void cut_into_cells(const Model& model, Dome& dome) {
    glm::ivec2 texels(1);
    if (const Map& map = dome.material->emission_map)
        texels = {model.textures[map.texture].width, model.textures[map.texture].height};
    const glm::ivec2 cells = min(texels, glm::ivec2(most_columns, most_rows));
    const glm::ivec2 steps = (texels + cells - 1) / cells;
    const auto mean_luminance = [&](const Vec2& cell) {
        double sum = 0;
        for (int y = 0; y <= steps.y; ++y) {
            for (int x = 0; x <= steps.x; ++x) {
                const Vec2 place = (cell + Vec2(x, y) / Vec2(steps)) / Vec2(cells);
                sum += luminance(radiance_on_map(model, place));
            }
        }
        return sum / ((steps.x + 1) * (steps.y + 1));
    };
    dome.height = {1};
    dome.row_cdf = {0};
    for (int row = 0; row < cells.y; ++row) {
        dome.height.push_back(cos(pi * (row + 1) / cells.y));
        std::vector<double>& cdf = dome.column_cdf.emplace_back(1, 0);
        for (int column = 0; column < cells.x; ++column)
            cdf.push_back(mean_luminance({column, row}));
        const double each = 2 * pi / cells.x * (dome.height[row] - dome.height[row + 1]);
        dome.row_cdf.push_back(accumulate(cdf) * each);
    }
    dome.strength = accumulate(dome.row_cdf);
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

/// By medians, since a ground may stretch to the horizon.
void find_stage(const Scene& scene, Dome& dome) {
    std::vector<Vec3> seen;
    Rng rng(0);
    for (int i = 0; i < 1024; ++i) {
        const Vec2 point{rng.uniform(), rng.uniform()};
        const Vec3 w = camera_direction(scene.camera, point.x, point.y);
        if (const auto v = trace(scene, camera_vertex(scene.camera, 0.5), w)) seen.push_back(v->p);
    }
    dome.stage = 1;
    if (seen.size() < 8) return;
    std::vector<double> values(seen.size());
    for (int axis = 0; axis < 3; ++axis) {
        for (std::size_t i = 0; i < seen.size(); ++i) values[i] = seen[i][axis];
        dome.centre[axis] = quantile(values, 0.5);
    }
    for (std::size_t i = 0; i < seen.size(); ++i) values[i] = distance(seen[i], dome.centre);
    dome.stage = std::max(quantile(values, 0.6), 1e-4);
}

double farthest_from(const Scene& scene, const Vec3& centre) {
    double reach = distance(scene.camera.position, centre);
    for (const Triangle& triangle : scene.triangles) {
        const Motion m =
            triangle.motion < 0 ? Motion{.pivot = centre} : scene.motions[triangle.motion];
        const double to_pivot = distance(centre, m.pivot) + length(m.translation);
        for (const Vec3 p : triangle.corner)
            reach = std::max(reach, to_pivot + distance(m.pivot, p));
    }
    return reach;
}

}  // namespace

Dome make_dome(const Scene& scene) {
    Dome dome{.material = &scene.materials[scene.model->sky.material]};
    find_stage(scene, dome);
    dome.reach = 1.01 * std::max(dome.stage, farthest_from(scene, dome.centre));
    dome.radius = radius_per_reach * dome.reach;
    cut_into_cells(*scene.model, dome);
    return dome;
}

Rgb sky_radiance(const Scene& scene, const Vec3& direction) {
    const Sky& sky = scene.model->sky;
    const Material& m = *scene.dome->material;
    Rgb radiance =
        m.emission_map ? radiance_on_map(*scene.model, place_on_map(sky, direction)) : m.emission;
    for (const Sun& sun : sky.suns) {
        if (covers(sun, direction)) radiance += sun.radiance;
    }
    return radiance;
}

int sky_parts(const Scene& scene) {
    return scene.dome->material == nullptr ? 0 : 1 + static_cast<int>(scene.model->sky.suns.size());
}

double sky_strength(const Scene& scene, int part) {
    if (part == 0) return scene.dome->strength;
    const Sun& sun = scene.model->sky.suns[part - 1];
    return luminance(sun.radiance) * solid_angle(sun);
}

double sky_pdf_solid_angle(const Scene& scene, int part, const Vec3& direction) {
    const Sky& sky = scene.model->sky;
    if (part > 0) {
        const Sun& sun = sky.suns[part - 1];
        return covers(sun, direction) ? 1 / solid_angle(sun) : 0;
    }
    const Dome& dome = *scene.dome;
    if (!dome.material->emission_map) return 1 / (4 * pi);
    const glm::ivec2 cell = cell_at(dome, place_on_map(sky, direction)).first;
    const auto step = [](const std::vector<double>& list, int i) { return list[i + 1] - list[i]; };
    const std::vector<double>& columns = dome.column_cdf[cell.y];
    const double width = 2 * pi / static_cast<double>(columns.size() - 1);
    return step(dome.row_cdf, cell.y) * step(columns, cell.x) /
           (-step(dome.height, cell.y) * width);
}

Vec2 invert_sky(const Scene& scene, int part, const Vec3& direction) {
    const Sky& sky = scene.model->sky;
    if (part > 0) {
        const Sun& sun = sky.suns[part - 1];
        return invert_cap(frame_about(sun.direction).to_local(direction), cos(sun.radius));
    }
    const Dome& dome = *scene.dome;
    const auto [cell, along] = cell_at(dome, place_on_map(sky, direction));
    const double top = dome.height[cell.y], bottom = dome.height[cell.y + 1];
    const double down = (top - dot(direction, sky.axes.b)) / (top - bottom);
    const std::vector<double>& columns = dome.column_cdf[cell.y];
    return {std::lerp(columns[cell.x], columns[cell.x + 1], along),
            std::lerp(dome.row_cdf[cell.y], dome.row_cdf[cell.y + 1], down)};
}

}  // namespace lw
