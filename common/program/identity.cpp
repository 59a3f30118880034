#include "common/program/identity.h"

#include <fmt/format.h>

#include <boost/crc.hpp>

#include "common/math/error.h"

namespace lw {
namespace {

/// Numbers are rounded first, so that builds which differ in their last bits agree.
class Hash {
public:
    template <class... Parts>
    void add(const Parts&... parts) {
        (add_one(parts), ...);
    }
    std::string text() const { return fmt::format("{:08x}", crc.checksum()); }

private:
    void add_one(double x) {
        const float rounded = std::abs(x) < 1e-12 ? 0 : static_cast<float>(x);
        crc.process_bytes(&rounded, sizeof rounded);
    }
    template <int n, class T>
    void add_one(const glm::vec<n, T>& v) {
        for (int i = 0; i < n; ++i) add_one(v[i]);
    }
    template <class T>
    void add_one(const std::array<T, 3>& three) {
        add(three[0], three[1], three[2]);
    }

    boost::crc_32_type crc;
};

/// In a hash, the sky is twelve triangles round the scene.
std::vector<Triangle> box_of(const Sky& sky) {
    std::vector<Triangle> box;
    const auto add_side = [&](const Vec3& p, const Vec3& u, const Vec3& v) {
        box.push_back({.corner = {p, p + u, p + u + v}, .material = sky.material});
        box.push_back({.corner = {p, p + u + v, p + v}, .material = sky.material});
    };
    const auto corner = [&](int axis) {
        Vec3 p = sky.low;
        p[axis % 3] = sky.high[axis % 3];
        return p;
    };
    for (int axis = 0; axis < 3 && sky.material >= 0; ++axis) {
        const Vec3 u = corner(axis + 1) - sky.low, v = corner(axis + 2) - sky.low;
        add_side(sky.low, u, v);
        add_side(corner(axis), v, u);
    }
    return box;
}

/// What most materials lack counts only where it is there, each under a number of its own.
void add_material(Hash& hash, const Material& m) {
    hash.add(static_cast<int>(m.kind), m.colour, m.alpha, m.coat, m.eta, m.emission,
             m.colour_map.texture);
    if (m.distribution == Distribution::beckmann) hash.add(-2);
    if (m.kind == Kind::phong) hash.add(-3, m.specular);
    if (m.conductor) hash.add(-4, m.conductor->eta, m.conductor->k);
    if (m.opacity < 1) hash.add(-5, m.opacity);
    const auto add_map = [&](int number, const Map& map, const Map& usual) {
        if (!map || map == usual) return;
        hash.add(number, map.texture, map.scale, map.offset, Vec2(map.clamp), map.base, map.gain);
    };
    add_map(-6, m.colour_map, {m.colour_map.texture, m.colour_map.scale, m.colour_map.offset});
    add_map(-7, m.emission_map, {});
    add_map(-8, m.roughness_map, {});
    add_map(-9, m.opacity_map, {});
    add_map(-10, m.metallic_map, {});
    if (m.metallic > 0) hash.add(-11, m.metallic);
}

bool defines_integral(const std::string& key) {
    return key.starts_with("scene.") || key == "--size" || key == "--max-length" ||
           key == omission_key;
}

std::string differences(const Identity& identity, const Identity& other, bool of_integral) {
    std::string lines;
    for (const auto& [key, value] : identity) {
        const auto match = other.find(key);
        if (match == other.end() || match->second == value || defines_integral(key) != of_integral)
            continue;
        if (key.starts_with("scene.")) {
            lines += fmt::format("\n  the scene's {} changed", key.substr(6));
        } else if (key == omission_key) {
            lines +=
                fmt::format("\n  its --method leaves out {}, against {}", value, match->second);
        } else {
            lines += fmt::format("\n  {} is {}, against {}", key, value, match->second);
        }
    }
    return lines;
}

}  // namespace

// Saved renders hold these hashes. A scene whose picture has not changed must keep them.
Identity integral_of(const Model& model, const std::string& omits) {
    Hash camera, geometry, materials, textures, motion;
    const View& view = model.view;
    camera.add(view.position, view.look_at, view.up, view.fov);
    if (view.mirrored) camera.add(-1);
    const auto add_triangle = [&](const Triangle& t, const std::array<glm::vec2, 3>& uv) {
        geometry.add(t.corner);
        if (t.smooth) geometry.add(t.normal);
        materials.add(t.material);
        motion.add(t.motion);
        const Map& map = model.materials[t.material].colour_map;
        for (int i = 0; i < 3 && !model.uv.empty(); ++i)
            textures.add(Vec2(uv[i]) * map.scale + map.offset);
    };
    for (std::size_t i = 0; i < model.triangles.size(); ++i)
        add_triangle(model.triangles[i],
                     model.uv.empty() ? std::array<glm::vec2, 3>() : model.uv[i]);
    for (const Triangle& t : box_of(model.sky)) add_triangle(t, {});
    for (const Material& m : model.materials) add_material(materials, m);
    for (const Sun& sun : model.sky.suns) materials.add(sun.direction, sun.radius, sun.radiance);
    if (model.sky.material >= 0 && model.materials[model.sky.material].emission_map)
        materials.add(model.sky.axes.t, model.sky.axes.b, model.sky.axes.n);
    for (const Texture& t : model.textures) {
        textures.add(t.width);
        for (const auto& [r, g, b] : t.texels) textures.add(r << 16 | g << 8 | b);
        for (const glm::vec3& value : t.deep) textures.add(value);
        if (!t.srgb) textures.add(-1);
    }
    for (const Motion& m : model.motions) motion.add(m.translation, m.pivot, m.axis, m.angle);

    return {{"--size", fmt::format("{}x{}", view.width, view.height)},
            {"--max-length",
             model.max_length == any_length ? "not given" : std::to_string(model.max_length)},
            {omission_key, omits},
            {"scene.camera", camera.text()},
            {"scene.geometry", geometry.text()},
            {"scene.materials", materials.text()},
            {"scene.textures", textures.text()},
            {"scene.motion", motion.text()}};
}

void check_same_integral(const std::string& name, const Identity& identity,
                         const std::string& other_name, const Identity& other) {
    const std::string lines = differences(identity, other, true);
    if (lines.empty()) return;
    throw InputError(fmt::format("{} does not match {}:{}", name, other_name, lines));
}

std::string differences_of_method(const Identity& identity, const Identity& other) {
    return differences(identity, other, false);
}

}  // namespace lw
