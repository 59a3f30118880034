#include "common/load/textures.h"

#include <fmt/format.h>

#include <glm/gtc/color_space.hpp>

#include "common/load/limits.h"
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
    if (use.name.empty() || map) return map;
    const auto file = use.embedded.empty()
                          ? finder.find_picture(use.named_in.parent_path(), use.name)
                          : use.named_in / use.name;
    const std::filesystem::path path = file.value_or(use.name);
    if (unreadable.contains(path)) return map;
    const bool srgb = part == 'c' || (use.srgb_numbers && part != 'm');
    const std::tuple key(path, part, srgb), alpha_key(path, 'm', false);
    if (!parts.contains(key)) {
        auto picture =
            file ? read_picture({path, use.embedded}, srgb, texels, notices) : std::nullopt;
        if (!picture) {
            unreadable.insert(path);
            notices.push_back(fmt::format("{}: cannot {} the texture {}; using a plain colour",
                                          use.named_in.string(), file ? "decode" : "find",
                                          shown(use.name)));
            return map;
        }
        if (!parts.contains(alpha_key))
            parts[alpha_key] = picture->alpha ? add(std::move(*picture->alpha)) : -1;
        if (part != 'c' && part != 'C' && part != 'm') choose_channel(picture->colour, part);
        if (part != 'm') parts[key] = add(std::move(picture->colour));
    }
    map.texture = parts.at(key);
    return map;
}

Map Textures::checkerboard() {
    constexpr int side = 256;  // so that blending two texels hardly blurs an edge
    if (checkers < 0) {
        Texture t{side, side, {}};
        for (int i = 0; i < side * side; ++i)
            t.texels.emplace_back().fill((i % side < side / 2) == (i / side < side / 2) ? 0 : 255);
        checkers = add(std::move(t));
    }
    return {checkers};
}

Map Textures::curved(const Map& map, double power, double F) {
    const Rgb &base = map.base, &gain = map.gain;
    const auto [entry, is_new] =
        curves.try_emplace({static_cast<double>(map.texture), power, F, base.r, base.g, base.b,
                            gain.r, gain.g, gain.b});
    if (is_new) {
        Texture t = entries[map.texture].texture;
        texels += std::ssize(t.texels) + 4 * std::ssize(t.deep);
        if (texels > texel_limit)
            throw InputError(fmt::format("textures are limited to {} pixels in all", texel_limit));
        std::array<glm::ivec3, 256> codes{};
        for (int i = 0; i < 256; ++i) {
            const Rgb value = t.srgb ? glm::convertSRGBToLinear(Rgb(i / 255.0)) : Rgb(i / 255.0);
            codes[i] =
                round(255.0 * glm::convertLinearToSRGB(curve(base + gain * value, power, F)));
        }
        for (auto& bytes : t.texels) {
            for (int c = 0; c < 3; ++c) bytes[c] = static_cast<std::uint8_t>(codes[bytes[c]][c]);
        }
        for (glm::vec3& value : t.deep) value = curve(base + gain * Rgb(value), power, F);
        t.srgb = true;
        entry->second = add(std::move(t));
    }
    return {entry->second, map.scale, map.offset, map.clamp};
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
