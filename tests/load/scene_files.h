// Small scene files to load, and ways to look at the result.
#pragma once

#include <fmt/ranges.h>
#include <fstream>

#include "common/load/load.h"
#include "common/math/error.h"
#include "tests/program/sandbox.h"

namespace lw {

/// The message with which files are refused, or "loaded".
std::string refusal_of(const auto& load) {
    try {
        load();
    } catch (const InputError& error) {
        return error.what();
    }
    return "loaded";
}

/// A folder that holds s.obj, s.mtl and s.toml.
class SceneFiles {
public:
    /// Empty text stands for no file.
    void put(const std::string& name, const std::string& text) const {
        const std::filesystem::path path = box.folder / name;
        std::filesystem::create_directories(path.parent_path());
        std::filesystem::remove(path);
        if (!text.empty()) std::ofstream(path, std::ios::binary) << text;
    }

    LoadedModel load(const std::string& obj, const std::string& mtl = "",
                     const std::string& toml = "") const {
        put("s.mtl", mtl);
        put("s.toml", toml);
        std::ofstream(path(), std::ios::binary) << obj;
        return load_model(path());
    }

    /// A scene of another format.
    LoadedModel load_as(const std::string& name, const std::string& text,
                        const std::string& toml = "") const {
        put("s.toml", toml);
        std::ofstream(path(name), std::ios::binary) << text;
        return load_model(path(name));
    }

    std::string refusal(const std::string& obj, const std::string& mtl = "",
                        const std::string& toml = "") const {
        return refusal_of([&] { load(obj, mtl, toml); });
    }

    std::filesystem::path path(const std::string& name = "s.obj") const {
        return box.folder / name;
    }

private:
    Sandbox box;
};

inline bool mentions(const std::string& text, const std::string& part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}

inline std::string notices(const LoadedModel& loaded) {
    return fmt::format("{}", fmt::join(loaded.notices, "\n"));
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline bool near(const Vec3& a, const Vec3& b, double tolerance = 1e-6) {
    UNSCOPED_INFO(fmt::format("({}, {}, {}) against ({}, {}, {})", a.x, a.y, a.z, b.x, b.y, b.z));
    return distance(a, b) <= tolerance;
}

/// The normal, with the area as its length.
inline Vec3 area_of(const Triangle& t) {
    return cross(Vec3(t.corner[1]) - Vec3(t.corner[0]), Vec3(t.corner[2]) - Vec3(t.corner[0])) /
           2.0;
}

/// Every number that a renderer reads, so that equal lists mean equal pictures.
inline std::vector<double> fingerprint(const Model& m) {
    std::vector<double> all;
    const auto add = [&](std::initializer_list<Vec3> vectors) {
        for (const Vec3& v : vectors) all.insert(all.end(), {v.x, v.y, v.z});
    };
    add({m.view.position, m.view.look_at, m.view.up, {m.view.fov, m.view.width, m.view.height}});
    all.push_back(m.max_length);
    for (const Triangle& t : m.triangles) {
        const Material& made = m.materials.at(t.material);
        add({t.corner[0],
             t.corner[1],
             t.corner[2],
             made.colour,
             made.emission,
             {made.alpha, made.coat, made.eta},
             {static_cast<int>(made.kind), made.colour_map.texture, t.motion}});
        if (t.smooth) add({t.normal[0], t.normal[1], t.normal[2]});
    }
    for (const Material& a : m.materials) {
        const Conductor metal = a.conductor.value_or(Conductor());
        add({a.emission,
             a.specular,
             metal.eta,
             metal.k,
             {a.opacity, static_cast<int>(a.distribution), a.metallic}});
        for (const Map& map :
             {a.colour_map, a.emission_map, a.roughness_map, a.opacity_map, a.metallic_map}) {
            add({{map.scale, map.texture}, {map.offset, 0}, {map.clamp, 0}, map.base, map.gain});
        }
    }
    for (const Texture& t : m.textures) {
        for (const glm::vec3& value : t.deep) add({value});
    }
    add({m.sky.axes.t, m.sky.axes.b, m.sky.axes.n});
    for (const Sun& sun : m.sky.suns) add({sun.direction, sun.radiance, Vec3(sun.radius)});
    for (const auto& [a, b, c] : m.uv) add({{a, 0}, {b, 0}, {c, 0}});
    for (const Motion& go : m.motions) add({go.translation, go.pivot, go.axis, Vec3(go.angle)});
    return all;
}

inline bool same(const LoadedModel& a, const LoadedModel& b) {
    return std::ranges::equal(fingerprint(a.model), fingerprint(b.model),
                              [](double x, double y) { return abs(x - y) <= 1e-6 * (1 + abs(x)); });
}

/// A floor, and a lamp above it that faces down.
inline const std::string plain_obj =
    "v -1 0 -1\nv -1 0 1\nv 1 0 1\nv 1 0 -1\n"
    "v -0.5 1 -0.5\nv 0.5 1 -0.5\nv 0.5 1 0.5\nv -0.5 1 0.5\n"
    "mtllib s.mtl\no ground\nusemtl red\nf 1 2 3 4\no light\nusemtl lamp\nf 5 6 7 8\n";
inline const std::string plain_mtl =
    "newmtl red\nKd 0.8 0.1 0.1\nnewmtl lamp\nKd 0.5 0.5 0.5\nKe 10 10 10\n";

/// One triangle with texture points, in the material m.
inline const std::string mapped_obj =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3\n";

/// An MTL file that defines m. In the lines, ";" ends a line.
inline std::string block(const std::string& header, const std::string& lines) {
    return header + "\nnewmtl m\n" + replaced(lines + ";", ";", "\n");
}

/// It looks at the origin from a distance of 1, so the model keeps the file's coordinates.
inline const std::string plain_toml = "[camera]\nposition = [0.0, 0.6, 0.8]\nlook_at = [0, 0, 0]\n";

}  // namespace lw
