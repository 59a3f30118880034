// Mitsuba's emitters that are on no shape.
#include "common/load/mitsuba/reading.h"

namespace lw {
namespace {

constexpr double degree = pi / 180;

Rgb colour(Reading& in, const Element& e, const char* name) {
    const Paint paint = paint_of(in, e, name, 1);
    if (paint.use.map)
        in.scene.stand_in(e.where(), "a textured " + shown(e.type()) + " emitter", "its mean");
    return paint.mean;
}

void set_sky(Reading& in, const Element& e, const Rgb& radiance) {
    if (in.scene.settings.sky) throw e.error("a scene can have only one environment emitter");
    in.scene.settings.sky = radiance;
}

/// With y up, x east and z south. It leaves out the equation of time, which is within 4 degrees.
Vec3 sun_by_clock(const Element& e) {
    const double day = 30.44 * (e.number("month", 7, 1, 12) - 1) + e.number("day", 10, 1, 31);
    const double hours =
        e.number("hour", 15) + e.number("minute", 0) / 60 - e.number("timezone", 9);
    const double declination = -23.44 * degree * cos(2 * pi * (day + 10) / 365);
    const double hour_angle = (15 * (hours - 12) + e.number("longitude", 139.6917)) * degree;
    const double latitude = e.number("latitude", 35.6894) * degree;
    const Vec3 pole(0, sin(latitude), -cos(latitude)), noon(0, cos(latitude), sin(latitude));
    return sin(declination) * pole +
           cos(declination) * (cos(hour_angle) * noon - Vec3(sin(hour_angle), 0, 0));
}

/// In watts per square metre and nanometre, as Mitsuba's. The air scatters by Rayleigh's and
/// Angstrom's laws (Preetham et al. 1999), and half of what the sun loses comes down as the sky.
void add_daylight(Reading& in, const Element& e, const Matrix& to_world) {
    const std::optional<Vec3> given = e.point("sundirection");
    if (given && length(*given) == 0) throw e.error("the sun's direction cannot be zero");
    const Vec3 sun = unit(given ? *given : vector_by(to_world, sun_by_clock(e)));
    const double height = std::max(dot(sun, unit(vector_by(to_world, {0, 1, 0}))), 0.02);
    const Rgb micrometres(0.61, 0.55, 0.465), above_the_air(1.8);
    const double haze = 0.04608 * e.number("turbidity", 3, 1, 100) - 0.04586;
    const Rgb depth = 0.008735 * pow(micrometres, Rgb(-4.08)) + haze * pow(micrometres, Rgb(-1.3));
    const Rgb direct = above_the_air * exp(-depth / height);
    const double scale = e.number("scale", 1, 0, 1e12);
    if (e.type() != "sky") {
        const double size = std::clamp(sun_size * e.number("sunradiusscale", 1), 0.1, 90.0);
        in.scene.settings.suns.push_back(
            {sun, direct * e.number("sunscale", scale, 0, 1e12), size});
    }
    if (e.type() != "sun")
        set_sky(
            in, e,
            (above_the_air - direct) * height / (2 * pi) * e.number("skyscale", scale, 0, 1e12));
    in.stand_in(e, e.type() == "sun"   ? "a plain sun"
                   : e.type() == "sky" ? "an even sky"
                                       : "a sun and an even sky");
}

}  // namespace

void read_light(Reading& in, const Element& e) {
    SceneSettings& settings = in.scene.settings;
    const std::string type = e.type();
    const Matrix to_world = e.transform();
    if (!is_proper(to_world)) throw e.error("the emitter's transform is flat, or too large");
    const Vec3 ahead = unit(vector_by(to_world, {0, 0, 1}));
    if (type == "constant") {
        set_sky(in, e, colour(in, e, "radiance"));
    } else if (type == "envmap") {
        set_sky(in, e, Rgb(e.number("scale", 1, 0)));
        // The middle of its picture lies along z, and x to the left of that.
        const Vec3 left = unit(cross(vector_by(to_world, {0, 1, 0}), ahead));
        const Frame<double> axes{mirrors(to_world) ? left : -left, cross(ahead, left), -ahead};
        settings.sky_map = {absolute(in.needed_file(e)).string(), {}, {}, *e.file, e.line, axes};
    } else if (type == "directional") {
        const Vec3 direction = e.point("direction").value_or(ahead);
        if (length(direction) == 0) throw e.error("the light's direction cannot be zero");
        settings.suns.push_back({-direction, colour(in, e, "irradiance")});
    } else if (type == "point" || type == "spot") {
        settings.bulbs.push_back(
            {e.point("position").value_or(to_world[3]), {}, colour(in, e, "intensity")});
        if (type == "point") return;
        const double cutoff = e.number("cutoffangle", 20, 0.1, 180);
        const double beam = e.number("beamwidth", 0.75 * cutoff, 0, 180);
        settings.bulbs.back().shade = {ahead, (cutoff + beam) / 2 * degree};
        in.stand_in(e, "a bulb in a shade");
    } else if (type == "sunsky" || type == "sun" || type == "sky") {
        add_daylight(in, e, to_world);
    } else {
        throw e.error(type == "area" ? "an area emitter belongs within a shape"
                                     : "nothing here can stand in for the emitter " + shown(type));
    }
}

}  // namespace lw
