#include "common/scene/texture.h"

#include <glm/gtc/color_space.hpp>

namespace lw {

Rgb texel(const Texture& texture, int x, int y) {
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (int i = 0; i < 256; ++i) table[i] = glm::convertSRGBToLinear(Rgb(i / 255.0)).x;
        return table;
    }();
    const std::size_t index = static_cast<std::size_t>(y) * texture.width + x;
    if (!texture.deep.empty()) return texture.deep[index];
    const auto [r, g, b] = texture.texels[index];
    return texture.srgb ? Rgb(linear[r], linear[g], linear[b]) : Rgb(r, g, b) / 255.0;
}

Rgb look_up(const Model& model, const Map& map, const Vec2& uv) {
    const Texture& texture = model.textures[map.texture];
    const glm::ivec2 size(texture.width, texture.height);
    const Vec2 placed = uv * map.scale + map.offset;
    if (!std::isfinite(placed.x + placed.y)) return Rgb(0);
    const Vec2 inside = mix(fract(placed), clamp(placed, 0.0, 1.0), map.clamp);
    const Vec2 at = Vec2(inside.x, 1 - inside.y) * Vec2(size) - 0.5;
    const glm::ivec2 before = floor(at);

    // Beyond an edge lies that same edge if the map is clamped, and otherwise the opposite one.
    const glm::ivec2 zero(0), last = size - 1;
    const glm::ivec2 low = mix(before, mix(last, zero, map.clamp), lessThan(before, zero));
    const glm::ivec2 high = mix(mix(zero, last, map.clamp), before + 1, lessThan(before, last));
    const auto row = [&](int y) {
        return mix(texel(texture, low.x, y), texel(texture, high.x, y), at.x - before.x);
    };
    return max(map.base + map.gain * mix(row(low.y), row(high.y), at.y - before.y), 0.0);
}

Vec2 uv_at(const Model& model, int triangle, const Vec2& weights) {
    const auto& [a, b, c] = model.uv[triangle];
    return Vec2(a) + Vec2(b - a) * weights.x + Vec2(c - a) * weights.y;
}

double opacity_at(const Model& model, int triangle, const Vec2& weights) {
    const Material& m = model.materials[model.triangles[triangle].material];
    double opacity = m.opacity;
    if (m.opacity_map) opacity *= look_up(model, m.opacity_map, uv_at(model, triangle, weights)).r;
    return m.emission == Rgb(0) ? opacity : std::round(std::min(opacity, 1.0));
}

}  // namespace lw
