#include "common/load/sky.h"

#include <fmt/format.h>

#include "common/load/limits.h"
#include "common/load/pictures.h"

namespace lw {
namespace {

/// Before the map is turned, +x lies to the right of its middle, or +y does if x is up.
Frame<double> map_axes(const Vec3& up, double degrees) {
    const Vec3 across = can_be_up(up, {1, 0, 0}) ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
    const Vec3 back = unit(cross(across, up));
    const double angle = degrees * pi / 180;
    const Vec3 right = cos(angle) * cross(up, back) - sin(angle) * back;
    return {right, up, cross(right, up)};
}

Texture read_map(const SceneSettings& settings, const SkyMapSettings& map, Notices& notices) {
    const auto refusal = [&](const char* cause) {
        return error_at(map.named_in, map.line, fmt::format("{} {}", cause, shown(map.name)));
    };
    const auto file = FileFinder().find_picture(map.named_in.parent_path(), map.name);
    if (!file) throw refusal("cannot find the sky's map");
    std::int64_t texels = 0;
    std::optional<Picture> picture = read_picture({*file}, true, texels, notices);
    if (!picture) throw refusal("cannot decode the sky's map");
    for (const Rgb value : picture->colour.deep) {
        if (largest(value * settings.sky.value_or(Rgb(1))) <= number_limit) continue;
        throw refusal("the radiance is too great for the sky's map");
    }
    return std::move(picture->colour);
}

}  // namespace

void add_sky(const SceneSettings& settings, Model& model, Notices& notices) {
    Material sky{.name = "sky", .colour = Rgb(0), .emission = settings.sky.value_or(Rgb(0))};
    if (const auto& map = settings.sky_map) {
        sky.emission_map = {.texture = static_cast<int>(model.textures.size()),
                            .clamp = {false, true}};
        model.textures.push_back(read_map(settings, *map, notices));
        model.uv.resize(model.triangles.size());
        const Vec3 up = unit(map->up.value_or(nearest_axis(model.view.up)));
        model.sky.axes = map->axes.value_or(map_axes(up, map->rotation.value_or(0)));
    }
    if (!sky_shines(settings)) return;
    model.sky.material = static_cast<int>(model.materials.size());
    model.materials.push_back(sky);
    for (const auto& [direction, irradiance, size] : settings.suns) {
        if (largest(irradiance) == 0) continue;
        const double radius = size * pi / 360;
        model.sky.suns.push_back(
            {unit(direction), radius, irradiance / (pi * square(sin(radius)))});
    }
}

}  // namespace lw
