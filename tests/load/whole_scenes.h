// Small Mitsuba and glTF files, and ways to see what a camera would.
#pragma once

#include "common/scene/camera.h"
#include "tests/load/scene_files.h"

namespace lw {

/// The surface at a point of the picture, whose top left corner is (0, 0).
inline Vertex<> seen(const Scene& scene, double x, double y) {
    const auto v =
        trace(scene, camera_vertex(scene.camera, 0.0), camera_direction(scene.camera, x, y));
    REQUIRE(v);
    return v.value_or(Vertex<>());
}

template <class T>
std::string bytes_of(const std::vector<T>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

/// Red, green in the top row; blue, white below.
inline std::string quarters_png() {
    return encode_png({2, 2, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}}});
}

/// Its camera is at z = 1, and just sees the square from -1 to 1 in the plane z = 0.
inline std::string mitsuba(const std::string& body, const std::string& version = "0.6.0") {
    return "<scene version='" + version + R"('>
<sensor type='perspective'><float name='fov' value='90'/>
<transform name='toWorld'><lookat origin='0, 0, 1' target='0, 0, 0.9' up='0, 1, 0'/></transform>
<film type='hdrfilm'><integer name='width' value='8'/><integer name='height' value='8'/></film></sensor>
)" + body + "\n</scene>";
}

inline const std::string white_sky = "<emitter type='constant'/>";

inline std::string rectangle(const std::string& inside = "") {
    return "<shape type='rectangle'>" + inside + "</shape>";
}

/// The corners, normals, texture points and indices of that same square.
inline const std::string square_bin = bytes_of<float>({-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}) +
                                      bytes_of<float>({0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}) +
                                      bytes_of<float>({0, 1, 1, 1, 1, 0, 0, 0}) +
                                      bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3});

/// The same view of it, from s.bin, under a sun.
inline const std::string square_gltf = R"({"asset": {"version": "2.0", "generator": "by hand"},
"scenes": [{"nodes": [0, 1, 2]}],
"nodes": [{"name": "square", "mesh": 0}, {"camera": 0, "translation": [0, 0, 1]},
          {"extensions": {"KHR_lights_punctual": {"light": 0}}, "rotation": [0.6, 0, 0, 0.8]}],
"cameras": [{"type": "perspective", "perspective": {"yfov": 1.57079632679, "aspectRatio": 1}}],
"extensions": {"KHR_lights_punctual": {"lights": [{"type": "directional", "intensity": 3}]}},
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2},
                            "indices": 3, "material": 0}]}],
"materials": [{"name": "m", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}], "images": [{"uri": "four%20colours.png"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 4, "type": "VEC2"},
  {"bufferView": 0, "byteOffset": 128, "componentType": 5123, "count": 6, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 140}],
"buffers": [{"uri": "s.bin", "byteLength": 140}]})";

inline const std::string square_ply =
    "ply\nformat ascii 1.0\ncomment a square\nelement vertex 4\nproperty float x\nproperty float "
    "y\n"
    "property float z\nproperty uchar red\nelement face 1\nproperty list uchar int vertex_indices\n"
    "end_header\n-1 -1 0 9\n1 -1 0 9\n1 1 0 9\n-1 1 0 9\n4 0 1 2 3\n";

}  // namespace lw
