// A scene as plain data: what the files say, once they have been read and checked.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/image/image.h"
#include "common/math/frame.h"

namespace lw {

/// The most segments of a path that is stored whole, as a chain's is. Longer paths still count, but
/// only the path tracer's two techniques make them.
constexpr int length_limit = 64;

/// A scene's max_length if it sets none: then only Russian roulette ends a path.
constexpr int any_length = 1 << 30;

/// The width of a glossy lobe is 0, which is perfectly smooth, or at least this.
constexpr double least_alpha = 1e-4;

/// The least width of a lobe that lies over a diffuse base, or that a texture drives.
constexpr double least_mixed_alpha = 1e-3;

/// All but glass are opaque, and the same on both sides.
enum class Kind {
    diffuse,  // Lambertian
    plastic,  // white microfacets of weight `coat`, over a diffuse base of weight 1 - coat
    metal,    // microfacets that reflect `colour`, times a conductor's Fresnel term if it has one
    glass,    // microfacets with exact Fresnel; `colour` tints what passes
    phong,    // a diffuse `colour` plus the modified Phong lobe, whose weight is `specular`
    coated,   // a clear coat of index `eta`, over a diffuse base that gets what the coat lets in
};

/// Of the microfacets' normals.
enum class Distribution { ggx, beckmann };

/// The complex index of refraction, eta + i k.
struct Conductor {
    Rgb eta, k;
};

/// A picture, with rows from top to bottom. Just one of the two lists is filled.
struct Texture {
    int width = 0;
    int height = 0;
    std::vector<std::array<std::uint8_t, 3>> texels;
    bool srgb = true;                  // or else a byte b stands for b / 255
    std::vector<glm::vec3> deep = {};  // linear values, if 8 bits are too few
};

/// A texture laid on a surface: base + gain * texture(uv * scale + offset).
struct Map {
    int texture = -1;  // an entry of Model::textures, or -1 for no map
    Vec2 scale{1}, offset{0};
    glm::bvec2 clamp{
        false};  // whether the edge goes on for ever, rather than the picture repeating
    Rgb base{0}, gain{1};

    explicit operator bool() const { return texture >= 0; }
    bool operator==(const Map&) const = default;
};

struct Material {
    std::string name = {};
    Kind kind = Kind::diffuse;
    Rgb colour{0.5};   // each channel in [0, 1]
    double alpha = 0;  // the lobe's width, at most 1; Phong's exponent is 2 / alpha^2 - 2
    double coat = 0;
    double eta = 1.5;  // the index of refraction behind the surface over that in front; never 1
    Rgb emission{0};   // radiance, on the side from which the corners run anticlockwise
    Distribution distribution = Distribution::ggx;
    Rgb specular{0};
    std::optional<Conductor> conductor = {};
    double opacity = 1;      // the share of rays that meet the surface, and do not pass it by
    double metallic = 0;     // the share of a coated surface that is bare metal of its `colour`
    Map colour_map = {};     // replaces `colour`
    Map emission_map = {};   // multiplies `emission`
    Map roughness_map = {};  // its red replaces the root of `alpha`, which must then be typical
    Map opacity_map = {};    // its red multiplies `opacity`
    Map metallic_map = {};   // its red replaces `metallic`, which must then be typical
};

inline bool has_holes(const Material& m) { return m.opacity < 1 || m.opacity_map; }
inline bool is_painted(const Material& m) {
    return m.colour_map || m.emission_map || m.roughness_map || m.metallic_map;
}

struct Triangle {
    std::array<glm::vec3, 3> corner{};  // they enclose some area
    std::array<glm::vec3, 3> normal{};  // unit shading normals, on the anticlockwise side
    int material = 0;
    std::int16_t motion = -1;  // an entry of Model::motions, if the triangle moves
    bool smooth = false;       // whether `normal` is used
};

/// At shutter time t in [0, 1), a point has turned by t * angle about the axis through the pivot,
/// and then moved by t * translation.
struct Motion {
    Vec3 translation{0};
    Vec3 pivot{0};
    Vec3 axis{0, 1, 0};  // a unit vector
    double angle = 0;    // radians, anticlockwise when the axis points at the viewer
};

/// A disc in the sky, whose light is added to the sky's own.
struct Sun {
    Vec3 direction;  // towards it; a unit vector
    double radius;   // in radians, below pi / 2
    Rgb radiance;
};

/// The light from far away. Its material's emission_map, if any, is a latitude-longitude picture:
/// the top row lies along axes.b, the middle of the picture along -axes.n, and axes.t to the right
/// of that.
struct Sky {
    int material = -1;  // black and diffuse; -1 if there is neither sky nor sun
    Frame<double> axes{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    std::vector<Sun> suns = {};
    Vec3 low{0}, high{0};  // a box round the scene, by which saved renders know the sky
};

struct View {
    Vec3 position{0, 0, 1};
    Vec3 look_at{0};
    Vec3 up{0, 1, 0};
    double fov = 40;  // vertical, in degrees
    int width = 512;
    int height = 384;
    bool mirrored = false;  // from left to right
};

/// Rays are traced in single precision, so a model is moved and scaled as it is read: what the
/// camera looks at lies near the origin, and has a size near 1. Radiance does not change with
/// scale.
struct Model {
    std::string name;  // the file, for messages
    std::vector<Triangle> triangles;
    std::vector<std::array<glm::vec2, 3>> uv;  // one entry a triangle, or none without textures
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Motion> motions;
    Sky sky;
    View view;
    int max_length = any_length;  // the most segments in a path
};

}  // namespace lw
