#include "common/load/describe.h"

#include <fmt/format.h>

namespace lw {
namespace {

std::string triple(const Vec3& v) {
    return fmt::format("({:.6g}, {:.6g}, {:.6g})", v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

std::string direction(const Vec3& v) { return triple(round(unit(v) * 100.0) / 100.0); }

std::string appearance(const Material& m, const MaterialSource& source) {
    std::string text = fmt::format(
        "{}, {}", kind_names[static_cast<int>(m.kind)],
        m.colour_map ? "texture " + shown(source.texture.name) : "colour " + triple(m.colour));
    if (m.kind != Kind::diffuse) text += fmt::format(", roughness {:.3g}", sqrt(m.alpha));
    if (m.roughness_map) text += " on average, from " + shown(source.roughness_texture.name);
    if (m.distribution == Distribution::beckmann) text += ", beckmann";
    if (m.kind == Kind::plastic) text += fmt::format(", coat {:.3g}", m.coat);
    if (m.kind == Kind::glass || m.kind == Kind::coated) text += fmt::format(", ior {:.4g}", m.eta);
    if (m.kind == Kind::phong) {
        text += fmt::format(", exponent {:.6g}, specular {}", 2 / square(m.alpha) - 2,
                            triple(m.specular));
    }
    if (m.conductor) {
        text += fmt::format(", eta {}, k {}", triple(m.conductor->eta), triple(m.conductor->k));
    }
    if (m.metallic > 0) text += fmt::format(", metallic {:.3g}", m.metallic);
    if (m.metallic_map) text += " on average, from " + shown(source.metallic_texture.name);
    if (m.opacity < 1) text += fmt::format(", opacity {:.3g}", m.opacity);
    if (m.opacity_map) text += ", cut out by " + shown(source.opacity_texture.name);
    if (m.emission_map) text += ", radiance times " + shown(source.radiance_texture.name);
    return text;
}

std::string sky_lines(const SceneSettings& settings, const Model& model) {
    std::string out;
    if (settings.sky) out += "sky       radiance " + triple(*settings.sky);
    if (const auto& map = settings.sky_map) {
        out += fmt::format(" times {}, whose top is towards {} and middle towards {}",
                           shown(map->name), direction(model.sky.axes.b),
                           direction(-model.sky.axes.n));
    }
    if (settings.sky) out += '\n';
    for (const SunSettings& sun : settings.suns) {
        out += fmt::format("sun       towards {}: irradiance {}, {:.6g} degrees wide\n",
                           triple(unit(sun.direction)), triple(sun.irradiance), sun.size);
    }
    return out;
}

std::string lamp_line(const std::string& name, const Rgb& radiance, double area,
                      const Vec3& facing) {
    return fmt::format("lamp      {}: radiance {}, area {:.6g}, facing {}\n", name,
                       triple(radiance), area,
                       length(facing) > 0.1 ? direction(facing) : "all round");
}

}  // namespace

std::string describe(const Mesh& mesh, const std::vector<MaterialSource>& sources,
                     const SceneSettings& settings, const Model& model) {
    struct Totals {
        int triangles = 0;
        double area = 0;
        Vec3 facing{0};
    };
    std::vector<Totals> totals(sources.size());
    for (const Face& face : mesh.faces) {
        Totals& sum = totals[mesh.parts[face.part].material];
        const Vec3 area = area_vector(mesh, face) / 2.0;
        sum = {sum.triangles + 1, sum.area + length(area), sum.facing + area};
    }
    const Box bounds = bounds_of(mesh, [](const Face&) { return true; });
    const View& view = model.view;
    std::string out = fmt::format(
        "scene     {}\nmesh      {} vertices, {} triangles ({} smooth), {} materials, {} textures\n"
        "bounds    {} to {}\ncamera    at {}, looking at {}, up {}, fov {:.6g}\n"
        "render    {}x{}, paths of {}\n",
        model.name, mesh.positions.size(), mesh.faces.size(),
        std::ranges::count(model.triangles, true, &Triangle::smooth), sources.size(),
        model.textures.size(), triple(bounds.low), triple(bounds.high),
        triple(settings.camera.position.value_or(Vec3(0))),
        triple(settings.camera.look_at.value_or(Vec3(0))), triple(view.up), view.fov, view.width,
        view.height,
        model.max_length == any_length ? "any length"
                                       : fmt::format("up to {} segments", model.max_length));

    Names objects(mesh.labels.begin() + 1, mesh.labels.end());
    if (!objects.empty()) out += fmt::format("objects   {}\n", listed(objects));
    std::string lamps;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Material& m = model.materials[i];
        out += fmt::format("material  {}: {}; {} triangles\n", shown(m.name),
                           appearance(m, sources[i]), totals[i].triangles);
        if (!emits(m) || totals[i].area == 0) continue;
        lamps +=
            lamp_line(shown(m.name), m.emission, totals[i].area, totals[i].facing / totals[i].area);
    }
    for (const LampSettings& lamp : settings.lamps) {
        lamps += lamp_line("at " + triple(lamp.position), lamp.radiance, lamp.size.x * lamp.size.y,
                           unit(lamp.look_at - lamp.position));
    }
    for (const BulbSettings& bulb : settings.bulbs) {
        lamps += fmt::format("bulb      at {}: intensity {}{}{}\n", triple(bulb.position),
                             triple(bulb.intensity),
                             bulb.radius ? fmt::format(", radius {:.6g}", *bulb.radius) : "",
                             bulb.shade ? ", facing " + direction(bulb.shade->direction) : "");
    }
    out += lamps + sky_lines(settings, model);
    for (const auto& [name, m] : settings.motions) {
        out += fmt::format("motion    {}: moves by {}, turns by {:.6g} degrees about {}\n",
                           shown(name), triple(m.translation.value_or(Vec3(0))),
                           m.angle.value_or(0), triple(m.axis.value_or(Motion().axis)));
    }
    return out;
}

}  // namespace lw
