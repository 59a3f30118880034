// A scene's TOML file, in the OBJ file's units. Users keep these files, so a key never changes its
// meaning.
#pragma once

#include <map>

#include "common/load/text.h"
#include "common/scene/model.h"

namespace lw {

inline constexpr std::array kind_names{"diffuse", "plastic", "metal", "glass", "phong", "coated"};
inline constexpr std::array distribution_names{"ggx", "beckmann"};

struct CameraSettings {
    std::optional<Vec3> position, look_at, up;
    std::optional<double> fov;
    std::int64_t line = 0;
    bool mirrored = false;
};

/// A black rectangle that shines towards `look_at`.
struct LampSettings {
    Vec3 position, look_at;
    std::optional<Vec3> up;
    Vec2 size;
    Rgb radiance;
    std::int64_t line = 0;
};

/// A black cone that lets a bulb's light out only near one direction.
struct Shade {
    Vec3 direction;
    double angle;  // from that direction to the rim, in radians
};

/// A small black ball that shines all round, and stands in for a point light.
struct BulbSettings {
    Vec3 position;
    std::optional<double> radius;  // or else a hundredth of the camera's distance
    Rgb intensity;                 // radiance times the area that is seen, pi radius^2
    std::int64_t line = 0;
    std::optional<Shade> shade = {};
};

/// A latitude-longitude picture, which multiplies the sky's radiance.
struct SkyMapSettings {
    std::string name;
    std::optional<double> rotation;  // in degrees, anticlockwise as seen from above
    std::optional<Vec3> up;          // or else the axis nearest the camera's up
    std::filesystem::path named_in;
    std::int64_t line = 0;
    std::optional<Frame<double>> axes = {};  // as Sky's, in place of `rotation` and `up`
};

constexpr double sun_size = 0.53;  // of the real one

struct SunSettings {
    Vec3 direction;          // towards it
    Rgb irradiance;          // on a surface that faces it
    double size = sun_size;  // its diameter, in degrees
};

struct MaterialSettings {
    std::optional<Kind> kind;
    std::optional<Distribution> distribution;
    std::optional<Rgb> colour, radiance, specular;
    std::optional<Conductor> conductor;
    std::optional<double> roughness, exponent, coat, ior, opacity, metallic;
    std::optional<std::string> texture, radiance_texture, roughness_texture, opacity_texture,
        metallic_texture;
    std::int64_t line = 0;
};

struct MotionSettings {
    std::optional<Vec3> translation, axis, pivot;
    std::optional<double> angle;  // in degrees
    std::int64_t line = 0;
};

struct SceneSettings {
    std::filesystem::path file;
    CameraSettings camera;
    std::optional<std::array<int, 2>> size;
    std::optional<int> max_length;
    std::optional<Rgb> sky;
    std::optional<SkyMapSettings> sky_map;
    std::vector<SunSettings> suns;  // a TOML file has at most one
    std::vector<LampSettings> lamps;
    std::vector<BulbSettings> bulbs;
    std::map<std::string, MaterialSettings> materials;
    std::map<std::string, MotionSettings> motions;
};

/// Whether the sky or a sun gives any light.
inline bool sky_shines(const SceneSettings& s) {
    const auto shines = [](const SunSettings& sun) { return largest(sun.irradiance) > 0; };
    return largest(s.sky.value_or(Rgb(0))) > 0 || std::ranges::any_of(s.suns, shines);
}

SceneSettings read_settings(const std::filesystem::path& file);

/// A file from which read_settings gets the same settings.
std::string settings_as_toml(const SceneSettings& settings);

/// Whether `up` can tell which way a picture along `forward` is turned.
inline bool can_be_up(const Vec3& up, const Vec3& forward) {
    return length(cross(up, forward)) > 1e-6 * length(up) * length(forward);
}

/// The unit vector along x, y or z that is nearest to v.
inline Vec3 nearest_axis(const Vec3& v) {
    const Vec3 size = abs(v);
    const int axis = size.y == largest(size) ? 1 : size.z == largest(size) ? 2 : 0;
    Vec3 nearest(0);
    nearest[axis] = v[axis] < 0 ? -1 : 1;
    return nearest;
}

/// The up direction where none is given: y, unless that is the line of sight.
inline Vec3 usual_up(const Vec3& forward) {
    return can_be_up({0, 1, 0}, forward) ? Vec3(0, 1, 0) : Vec3(0, 0, -1);
}

}  // namespace lw
