#include "common/load/materials.h"

#include <fmt/format.h>

#include "common/load/limits.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

const std::string unnamed = "default";

/// The materials about which there is something to say.
struct Remarks {
    Names unknown, unmapped, too_bright, too_shiny;
};

bool is_layered(Kind kind) {
    return kind == Kind::plastic || kind == Kind::phong || kind == Kind::coated;
}

/// A new kind starts afresh, and keeps only the colour.
void apply(const MaterialSettings& s, const fs::path& file, Material& m) {
    using enum Kind;
    if (s.kind && *s.kind != m.kind) {
        m = {.kind = *s.kind,
             .colour = *s.kind == glass ? Rgb(1) : m.colour,
             .alpha = is_layered(*s.kind) ? 0.09 : 0,
             .coat = *s.kind == plastic ? 0.04 : 0,
             .specular = Rgb(*s.kind == phong ? 0.04 : 0)};
    }
    const auto refuse = [&](bool wrong, const char* key, const char* kinds) {
        if (!wrong) return;
        throw error_at(file, s.line,
                       fmt::format("this material is {}, but {} needs a kind of {}",
                                   kind_names[static_cast<int>(m.kind)], key, kinds));
    };
    const char* const glossy = "plastic, metal, glass, phong or coated";
    refuse(s.roughness && m.kind == diffuse, "roughness", glossy);
    refuse(s.roughness_texture && m.kind == diffuse, "roughness_texture", glossy);
    refuse(s.distribution && (m.kind == diffuse || m.kind == phong), "distribution",
           "plastic, metal, glass or coated");
    refuse(s.coat && m.kind != plastic, "coat", "plastic");
    refuse(s.ior && m.kind != glass && m.kind != coated, "ior", "glass or coated");
    refuse(s.ior.value_or(2) < 1 && m.kind != glass, "an ior below 1", "glass");
    refuse((s.metallic || s.metallic_texture) && m.kind != coated, "metallic", "coated");
    refuse(s.conductor && m.kind != metal, "eta", "metal");
    refuse(s.specular && m.kind != phong, "specular", "phong");
    refuse(s.exponent && m.kind != phong, "exponent", "phong");
    m.colour = s.colour.value_or(s.conductor ? Rgb(1) : m.colour);
    m.emission = s.radiance.value_or(m.emission);
    m.coat = s.coat.value_or(m.coat);
    m.eta = s.ior.value_or(m.eta);
    m.distribution = s.distribution.value_or(m.distribution);
    m.specular = s.specular.value_or(m.specular);
    if (s.conductor) m.conductor = s.conductor;
    m.metallic = s.metallic.value_or(m.metallic);
    m.opacity = s.opacity.value_or(s.kind || s.opacity_texture ? 1 : m.opacity);
    if (s.roughness) m.alpha = square(*s.roughness);
    if (s.exponent) m.alpha = sqrt(2 / (*s.exponent + 2));
    if (emits(m) && !s.kind) m = {.colour = m.colour, .emission = m.emission};
    refuse(emits(m) && m.kind != diffuse, "radiance", "diffuse");
    if (emits(m) && s.opacity.value_or(1) < 1) {
        throw error_at(file, s.line,
                       "a lamp's opacity must be 1; an opacity_texture can cut it out");
    }
}

/// The alpha of a picture of colours, laid as they are.
TextureUse alpha_of(const TextureUse& use) {
    return {use.named_in, use.name, {-1, use.map.scale, use.map.offset, use.map.clamp}, 'm'};
}

/// Scales a Phong material down, if it would give back more than it gets.
bool conserve_light(Material& m, const Rgb& brightest_colour) {
    const double sum = largest(brightest_colour + m.specular);
    if (sum <= 1) return false;
    for (Rgb* part : {&m.colour, &m.specular, &m.colour_map.base, &m.colour_map.gain}) *part /= sum;
    return sum > 1 + 1e-9;
}

MaterialSource maps_of(const MtlEntry& entry) {
    return {entry.map("map_kd"), entry.map("map_ke"), entry.map("map_pr"), entry.map("map_d"),
            entry.map("map_pm")};
}

/// A texture of the TOML file replaces the scene's own, and so does a plain value.
MaterialSource with_changes(MaterialSource source, const MaterialSettings& s,
                            const fs::path& file) {
    const auto change = [&](TextureUse& use, bool plain, const std::optional<std::string>& name) {
        if (name || plain) use = {file, name.value_or("")};
    };
    change(source.texture, s.colour || s.conductor, s.texture);
    change(source.radiance_texture, s.radiance.has_value(), s.radiance_texture);
    change(source.roughness_texture, s.roughness || s.exponent, s.roughness_texture);
    change(source.opacity_texture, s.opacity.has_value(), s.opacity_texture);
    change(source.metallic_texture, s.metallic.has_value(), s.metallic_texture);
    return source;
}

/// Makes the materials, one at a time.
struct Maker {
    const fs::path& toml;
    Textures& textures;
    bool ambient_emits = false;
    Remarks remarks = {};

    /// The rules judge a map by its mean.
    void add_means(MtlEntry& entry) {
        for (const std::string key : {"map_ke", "map_pr", "map_pm"}) {
            const TextureUse use = entry.map(key.c_str());
            const Map map = key == "map_ke" ? textures.colours(use) : textures.numbers(use);
            if (map) entry.values[key] = textures.range(map).mean;
        }
    }

    /// Whether a map can be laid on the material, and is more than one value.
    bool is_needed(const Map& map, const Material& m, bool has_uvs) {
        if (!textures.range(map).varies()) return false;
        if (!has_uvs) remarks.unmapped.insert(m.name);
        return has_uvs;
    }

    void add_emission(Material& m, const TextureUse& use, const Rgb& scale, bool has_uvs) {
        const Map map = textures.colours(use);
        if (!map || largest(scale) == 0) return;
        const Range range = textures.range(map);
        if (largest(scale * range.high) > number_limit) {
            throw error_at(use.named_in, 0,
                           fmt::format("{} emits more than {}", shown(m.name), number_limit));
        }
        if (is_needed(map, m, has_uvs)) m.emission_map = textures.keep(map);
        m.emission = m.emission_map ? scale : scale * range.mean;
    }

    /// Returns the map's mean, if there is a map.
    std::optional<double> add_numbers(Material& m, Map& slot, const TextureUse& use, bool has_uvs) {
        const Map map = textures.numbers(use);
        if (!map) return {};
        if (is_needed(map, m, has_uvs)) slot = textures.keep(map);
        return std::min(textures.range(map).mean.r, 1.0);
    }

    /// A mask is a picture's alpha, or else its grey.
    void add_holes(Material& m, const TextureUse& use) {
        Map map = textures.numbers(use);
        if (const Map alpha = textures.alpha(use); alpha && !use.channel) map = alpha;
        if (map && textures.range(map).low.r < 1) m.opacity_map = textures.keep(map);
    }

    Material make(const std::string& name, MtlEntry entry, const MaterialSettings& s, bool has_uvs,
                  MaterialSource& source) {
        if (entry.has_map("map_d") && entry.map("map_d").name == entry.map("map_kd").name) {
            std::optional<char>& channel = entry.maps["map_d"].channel;
            channel = channel.value_or('m');  // its colours are no mask
        }
        source = with_changes(maps_of(entry), s, toml);
        if (!has_uvs && !(source.texture.name + source.opacity_texture.name).empty()) {
            remarks.unmapped.insert(name);
        }
        if (entry.number("kd", 0) > 1 && !s.colour) remarks.too_bright.insert(name);
        const Map colours = has_uvs ? textures.colours(source.texture) : source.texture.map;
        const Map kept_colours = textures.keep(colours);  // even for glass: saved renders hash it
        add_means(entry);

        const bool called_glass = s.kind ? s.kind == Kind::glass : s.ior.has_value();
        Material m = interpret(entry, {bool(colours), ambient_emits, called_glass});
        const Map metal = textures.numbers(entry.map("map_pm"));
        if (metal && textures.range(metal).varies() && !emits(m) && m.kind != Kind::glass) {
            m.alpha = m.kind == Kind::diffuse ? 1 : m.alpha;
            m.kind = Kind::coated;
        }
        change(m, name, s, source);
        source.see_through = m.kind == Kind::glass && may_be_pane(entry) && !s.kind && !s.ior;
        source.glows = only_glows(entry) && !s.radiance;

        if (m.kind != Kind::glass || s.texture) m.colour_map = kept_colours;
        if (m.colour_map && source.opacity_texture.name.empty() && !s.texture && !s.opacity) {
            source.opacity_texture = alpha_of(source.texture);
        }
        add_maps(m, source, colours, s.radiance.value_or(emission_scale(entry)), has_uvs);
        return m;
    }

    Material adopt(const Surface& given, const MaterialSettings& s, bool has_uvs,
                   MaterialSource& source) {
        source = with_changes(given.source, s, toml);
        Material m = given.material;
        change(m, given.material.name, s, source);
        source.see_through &= m.kind == Kind::glass && !s.kind && !s.ior;
        source.glows &= !s.radiance;
        const Map colours = textures.colours(source.texture);
        if (colours) m.colour = min(textures.range(colours).mean, 1.0);
        if (colours && is_needed(colours, m, has_uvs)) m.colour_map = textures.keep(colours);
        add_maps(m, source, colours, Rgb(m.emission), has_uvs);
        return m;
    }

    void change(Material& m, const std::string& name, const MaterialSettings& s,
                MaterialSource& source) const {
        if (s.kind && s.kind != m.kind && !s.roughness_texture) source.roughness_texture = {};
        apply(s, toml, m);
        m.name = name;
    }

    /// All but the colours.
    void add_maps(Material& m, const MaterialSource& source, const Map& colours,
                  const Rgb& radiance, bool has_uvs) {
        if (has_uvs) add_holes(m, source.opacity_texture);
        if (emits(m)) add_emission(m, source.radiance_texture, radiance, has_uvs);
        if (m.kind != Kind::diffuse) {
            const auto mean = add_numbers(m, m.roughness_map, source.roughness_texture, has_uvs);
            if (mean) m.alpha = square(*mean);
        }
        if (m.kind == Kind::coated) {
            m.metallic = add_numbers(m, m.metallic_map, source.metallic_texture, has_uvs)
                             .value_or(m.metallic);
        }
        if (m.kind == Kind::phong &&
            conserve_light(m, colours ? textures.range(colours).high : m.colour)) {
            remarks.too_shiny.insert(m.name);
        }
        if (is_layered(m.kind) || m.roughness_map) m.alpha = std::max(m.alpha, least_mixed_alpha);
        if (m.alpha < least_alpha) m.alpha = 0;
    }

    void finish(const fs::path& file, Model& model, Notices& notices) {
        model.textures = textures.take();
        const auto say = [&](const Names& names, const char* what) {
            if (names.empty()) return;
            notices.push_back(fmt::format("{}: {}: {}", file.string(), what, listed(names)));
        };
        say(remarks.unknown, "materials that no MTL file defines are grey");
        say(remarks.unmapped,
            "textures need faces with texture points (vt), so these materials are plain");
        say(remarks.too_shiny, "a colour and a specular that sum to over 1 were scaled down");
        say(remarks.too_bright, "a Kd above 1 was scaled down to 1");
    }
};

MaterialSettings changes_to(const SceneSettings& settings, const std::string& name) {
    return settings.materials.contains(name) ? settings.materials.at(name) : MaterialSettings();
}

void check_names(const SceneSettings& settings, const Names& known) {
    for (const auto& [name, material] : settings.materials) {
        if (known.contains(name)) continue;
        throw error_at(
            settings.file, material.line,
            fmt::format("there is no material {}.{}", shown(name), suggestion(name, known)));
    }
}

/// Drops the names that no face uses.
void keep_used_names(Mesh& mesh) {
    std::vector<int> number(mesh.materials.size(), -1);
    std::vector<std::string> used;
    for (Part& part : mesh.parts) {
        if (number[part.material] < 0) {
            number[part.material] = static_cast<int>(used.size());
            used.push_back(mesh.materials[part.material]);
        }
        part.material = number[part.material];
    }
    mesh.materials = std::move(used);
}

std::vector<bool> has_uvs(const Mesh& mesh) {
    std::vector<bool> mapped(mesh.materials.size());
    for (const Face& face : mesh.faces) {
        if (mesh.corners[face.first].uv >= 0) mapped[mesh.parts[face.part].material] = true;
    }
    return mapped;
}

}  // namespace

Surface surface_of(const MtlEntry& entry) {
    return {interpret(entry, {entry.has_map("map_kd"), false, false}), maps_of(entry)};
}

std::vector<MaterialSource> adopt_materials(const Mesh& mesh, const std::vector<Surface>& surfaces,
                                            Textures& textures, const SceneSettings& settings,
                                            Model& model, Notices& notices) {
    check_names(settings, {mesh.materials.begin(), mesh.materials.end()});
    const std::vector<bool> mapped = has_uvs(mesh);
    Maker maker{settings.file, textures};
    std::vector<MaterialSource> sources(surfaces.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        model.materials.push_back(maker.adopt(surfaces[i], changes_to(settings, mesh.materials[i]),
                                              mapped[i], sources[i]));
    }
    maker.finish(mesh.file, model, notices);
    return sources;
}

std::vector<MaterialSource> choose_materials(Mesh& mesh, const SceneSettings& settings,
                                             Model& model, Notices& notices) {
    const MtlLibrary library = read_mtl(mesh, notices);
    Names known(mesh.materials.begin() + 1, mesh.materials.end());
    known.insert(unnamed);
    for (const auto& [name, entry] : library.entries) known.insert(name);
    check_names(settings, known);
    if (mesh.materials.size() == 1 && library.entries.size() == 1) {
        mesh.materials[0] = library.entries.begin()->first;  // the only one, though no face says so
    }
    keep_used_names(mesh);
    const bool ambient_emits = std::ranges::none_of(
        library.entries, [](const auto& entry) { return entry.second.number("ke", 0) > 0; });
    const std::vector<bool> mapped = has_uvs(mesh);

    Textures textures(notices);
    Maker maker{settings.file, textures, ambient_emits};
    std::vector<MaterialSource> sources(mesh.materials.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const std::string& written = mesh.materials[i];
        const std::string& name = written.empty() ? unnamed : written;
        const bool defined = library.entries.contains(written);
        const bool changed = settings.materials.contains(name);
        if (!defined && !changed && !written.empty() && library.complete)
            maker.remarks.unknown.insert(name);
        model.materials.push_back(maker.make(name,
                                             defined ? library.entries.at(written) : MtlEntry(),
                                             changes_to(settings, name), mapped[i], sources[i]));
    }
    maker.finish(mesh.file, model, notices);
    return sources;
}

}  // namespace lw
