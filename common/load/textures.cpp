#include "common/load/textures.h"

#include <fmt/format.h>

#include "common/load/pictures.h"
#include "common/scene/texture.h"

namespace lw {
namespace {

/// Puts one channel, or else the luminance, where a map of numbers is read: in the red.
void choose_channel(Texture& texture, char channel) {
    const std::size_t c = std::string_view("rgb").find(channel);
    const auto value = [c](const Rgb& v) { return c < 3 ? v[static_cast<int>(c)] : luminance(v); };
    for (auto& t : texture.texels) t.fill(std::lround(value(Rgb(t[0], t[1], t[2]))));
    for (glm::vec3& t : texture.deep) t = Rgb(value(t));
}

}  // namespace

int Textures::add(Texture texture) {
    entries.push_back({std::move(texture)});
    return static_cast<int>(entries.size()) - 1;
}

Map Textures::load(const TextureUse& use, char part) {
    Map map = use.map;
    if (use.name.empty()) return map;
    const auto file = finder.find_picture(use.named_in.parent_path(), use.name);
    const std::filesystem::path key = file.value_or(use.name);
    if (unreadable.contains(key)) return map;
    if (!parts.contains({key, part})) {
        auto picture = file ? read_picture(key, part == 'c', texels, notices) : std::nullopt;
        if (!picture) {
            unreadable.insert(key);
            notices.push_back(fmt::format("{}: cannot {} the texture {}; using a plain colour",
                                          use.named_in.string(), file ? "decode" : "find",
                                          shown(use.name)));
            return map;
        }
        if (!parts.contains({key, 'm'})) {
            parts[{key, 'm'}] = picture->alpha ? add(std::move(*picture->alpha)) : -1;
        }
        if (part != 'c' && part != 'm') choose_channel(picture->colour, part);
        if (part != 'm') parts[{key, part}] = add(std::move(picture->colour));
    }
    map.texture = parts.at({key, part});
    return map;
}

Range Textures::range(const Map& map) {
    Entry& entry = entries[map.texture];
    if (!entry.range) {
        const Texture& t = entry.texture;
        Range r{Rgb(HUGE_VAL), Rgb(0), Rgb(0)};
        for (int y = 0; y < t.height; ++y) {
            for (int x = 0; x < t.width; ++x) {
                const Rgb value = texel(t, x, y);
                r = {min(r.low, value), r.mean + value, max(r.high, value)};
            }
        }
        r.mean = clamp(r.mean / Rgb(t.width * t.height), r.low, r.high);
        entry.range = r;
    }
    const auto mapped = [&](const Rgb& value) { return max(map.base + map.gain * value, 0.0); };
    const Rgb a = mapped(entry.range->low), b = mapped(entry.range->high);
    return {min(a, b), mapped(entry.range->mean), max(a, b)};
}

Map Textures::keep(Map map) {
    if (!map) return map;
    int& number = entries[map.texture].kept_as;
    if (number < 0) number = kept++;
    map.texture = number;
    return map;
}

std::vector<Texture> Textures::take() {
    std::vector<Texture> textures(kept);
    for (Entry& entry : entries) {
        if (entry.kept_as >= 0) textures[entry.kept_as] = std::move(entry.texture);
    }
    return textures;
}

}  // namespace lw
