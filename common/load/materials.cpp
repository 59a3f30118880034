#include "common/load/materials.h"

#include <fmt/format.h>
#include <stb_image.h>

#include <cstring>
#include <glm/gtc/color_space.hpp>
#include <memory>

#include "common/image/files.h"
#include "common/load/limits.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

const std::string unnamed = "default";

/// Loads each picture once, however many materials use it.
class Textures {
public:
    Textures(std::vector<Texture>& textures, Notices& notices)
        : textures(textures), notices(notices) {}

    /// The texture's number, or -1 after a notice.
    int load(const TextureUse& use) {
        const fs::path folder = use.named_in.parent_path();
        auto file = find_file(folder, use.name);
        const std::string bare = use.name.substr(use.name.find_last_of("/\\") + 1);
        for (const char* usual : {"textures/", "maps/", "sourceimages/"}) {
            if (!file) file = find_file(folder, usual + bare);
        }
        const auto [entry, is_new] = numbers.try_emplace(file.value_or(use.name), -1);
        if (!is_new) return entry->second;
        if (file && decode(*file)) return entry->second = static_cast<int>(textures.size()) - 1;
        notices.push_back(fmt::format("{}: cannot {} the texture {}; using a plain colour",
                                      use.named_in.string(), file ? "decode" : "find",
                                      shown(use.name)));
        return -1;
    }

    Rgb mean(int number) {
        const auto [entry, is_new] = means.try_emplace(number, 0);
        if (!is_new) return entry->second;
        std::array<Rgb, 256> counts{};
        for (const auto& texel : textures[number].texels) {
            for (int c = 0; c < 3; ++c) ++counts[texel[c]][c];
        }
        for (int i = 0; i < 256; ++i) {
            entry->second += counts[i] * glm::convertSRGBToLinear(Rgb(i / 255.0));
        }
        return entry->second /= static_cast<double>(textures[number].texels.size());
    }

private:
    bool decode(const fs::path& file) {
        int width = 0, height = 0, channels = 0;
        errno = 0;
        const auto unreadable = [] { return errno == ENOMEM ? throw std::bad_alloc() : false; };
        if (stbi_info(file.c_str(), &width, &height, &channels) == 0) return unreadable();
        height = abs(height);  // a BMP file may run downwards
        if (width <= 0 || height == 0) return false;
        texels += std::int64_t{width} * height;
        if (!is_allowed_size(width, height) || texels > texel_limit) {
            throw error_at(
                file, 0,
                fmt::format("is {}x{}; textures are limited to {} pixels a side, {} each "
                            "and {} in all",
                            width, height, image_side_limit, image_pixel_limit, texel_limit));
        }
        const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
            stbi_load(file.c_str(), &width, &height, &channels, 3), stbi_image_free);
        if (!bytes) return unreadable();
        Texture texture{width, height, {}};
        texture.texels.resize(static_cast<std::size_t>(width) * height);
        std::memcpy(texture.texels.data(), bytes.get(), 3 * texture.texels.size());
        textures.push_back(std::move(texture));
        return true;
    }

    std::vector<Texture>& textures;
    Notices& notices;
    std::map<fs::path, int> numbers;
    std::map<int, Rgb> means;
    std::int64_t texels = 0;
};

/// A new kind starts afresh, and keeps only the colour.
void apply(const MaterialSettings& s, const fs::path& file, Material& m) {
    if (s.kind && *s.kind != m.kind) {
        const bool plastic = *s.kind == Kind::plastic;
        m = {.kind = *s.kind,
             .colour = *s.kind == Kind::glass ? Rgb(1) : m.colour,
             .alpha = plastic ? 0.09 : 0,
             .coat = plastic ? 0.04 : 0};
    }
    const auto refuse = [&](bool wrong, const char* key, const char* kinds) {
        if (!wrong) return;
        throw error_at(file, s.line,
                       fmt::format("this material is {}, but {} needs a kind of {}",
                                   kind_names[static_cast<int>(m.kind)], key, kinds));
    };
    refuse(s.roughness && m.kind == Kind::diffuse, "roughness", "plastic, metal or glass");
    refuse(s.coat && m.kind != Kind::plastic, "coat", "plastic");
    refuse(s.ior && m.kind != Kind::glass, "ior", "glass");
    m.colour = s.colour.value_or(m.colour);
    m.emission = s.radiance.value_or(m.emission);
    m.coat = s.coat.value_or(m.coat);
    m.eta = s.ior.value_or(m.eta);
    if (s.roughness) m.alpha = square(*s.roughness);
    if (emits(m) && !s.kind) m = {.colour = m.colour, .emission = m.emission};
    refuse(emits(m) && m.kind != Kind::diffuse, "radiance", "diffuse");
}

void check_names(const SceneSettings& settings, const Mesh& mesh, const MtlLibrary& library) {
    if (settings.materials.empty()) return;
    Names known(mesh.materials.begin() + 1, mesh.materials.end());
    known.insert(unnamed);
    for (const auto& [name, entry] : library.entries) known.insert(name);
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

std::vector<MaterialSource> choose_materials(Mesh& mesh, const SceneSettings& settings,
                                             Model& model, Notices& notices) {
    const MtlLibrary library = read_mtl(mesh, notices);
    check_names(settings, mesh, library);
    if (mesh.materials.size() == 1 && library.entries.size() == 1) {
        mesh.materials[0] = library.entries.begin()->first;  // the only one, though no face says so
    }
    keep_used_names(mesh);
    const bool ambient_emits = std::ranges::none_of(
        library.entries, [](const auto& entry) { return entry.second.number("ke", 0) > 0; });
    const std::vector<bool> mapped = has_uvs(mesh);

    std::vector<Texture> unkept;
    Textures textures(model.textures, notices), emission_maps(unkept, notices);
    std::vector<MaterialSource> sources;
    Names unknown, unmapped, too_bright, averaged;
    for (const std::string& written : mesh.materials) {
        const std::string& name = written.empty() ? unnamed : written;
        const bool defined = library.entries.contains(written);
        const bool changed = settings.materials.contains(name);
        if (!defined && !changed && !written.empty() && library.complete) unknown.insert(name);
        MtlEntry entry = defined ? library.entries.at(written) : MtlEntry();
        const MaterialSettings change = changed ? settings.materials.at(name) : MaterialSettings();
        if (entry.number("kd", 0) > 1 && !change.colour) too_bright.insert(name);

        TextureUse use = change.colour ? TextureUse() : entry.texture;
        if (change.texture) use = {settings.file, *change.texture};
        const bool can_map = mapped[sources.size()];
        if (!use.name.empty() && !can_map) unmapped.insert(name);
        const int texture = !use.name.empty() && can_map ? textures.load(use) : -1;

        if (!entry.emission_map.name.empty()) {  // a lamp is even, so it gets the map's mean
            if (const int map = emission_maps.load(entry.emission_map); map >= 0) {
                entry.values["ke"] = entry.colour("ke", 1) * emission_maps.mean(map);
                if (entry.number("ke", 0) > 0) averaged.insert(name);
            }
        }

        Material m = interpret(entry, texture >= 0, ambient_emits);
        if (changed) apply(change, settings.file, m);
        if (m.kind == Kind::plastic) m.alpha = std::max(m.alpha, least_mixed_alpha);
        if (m.alpha < least_alpha) m.alpha = 0;
        if (m.kind != Kind::glass || change.texture)
            m.colour_map = {texture, use.scale, use.offset};
        m.name = name;
        model.materials.push_back(m);
        sources.push_back({use,
                           m.kind == Kind::glass && !refracts(entry) && !change.kind && !change.ior,
                           only_glows(entry) && !change.radiance});
    }
    const auto say = [&](const Names& names, const char* what) {
        if (names.empty()) return;
        notices.push_back(fmt::format("{}: {}: {}", mesh.file.string(), what, listed(names)));
    };
    say(unknown, "materials that no MTL file defines are grey");
    say(unmapped, "textures need faces with texture points (vt), so these materials are plain");
    say(averaged, "these materials emit the mean of their map_Ke");
    say(too_bright, "a Kd above 1 was scaled down to 1");
    return sources;
}

}  // namespace lw
