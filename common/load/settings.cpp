#include "common/load/settings.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

#include "common/image/files.h"
#include "common/load/limits.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_line = 2000;  // toml++ recurses once for each dot of a key

/// A TOML table that may hold only the given keys, and checks each value as it is asked for.
class Table {
public:
    Table(const fs::path& file, const toml::node& node, std::string title, const Names& keys)
        : file(file), node(node), title(std::move(title)) {
        if (!node.is_table()) throw error(node, this->title + " must be a table of keys");
        for (const auto& [key, value] : *node.as_table()) {
            if (keys.empty() || keys.contains(std::string(key.str()))) continue;
            const bool dotted = value.is_table() && this->title.find('.') != std::string::npos;
            throw error(value, fmt::format("{} has no key {}.{}", this->title, shown(key.str()),
                                           dotted ? " Put quotes round a name that has a dot."
                                                  : suggestion(key.str(), keys)));
        }
    }

    const toml::node* find(const char* key) const { return node.as_table()->get(key); }
    const fs::path& path() const { return file; }
    std::int64_t line() const { return node.source().begin.line; }

    InputError error(const toml::node& at, std::string_view cause) const {
        return error_at(file, at.source().begin.line, cause);
    }

    InputError must_be(const char* key, std::string_view what) const {
        return error(find(key) ? *find(key) : node,
                     fmt::format("{} in {} must be {}", key, title, what));
    }

    template <class T>
    T required(const char* key, const std::optional<T>& value) const {
        if (!value) throw must_be(key, "given");
        return *value;
    }

    std::optional<double> number(const char* key, double least, double most) const {
        if (!find(key)) return {};
        const double value = as_number(*find(key));
        if (value >= least && value <= most) return value;
        throw must_be(key, fmt::format("a number from {} to {}", least, most));
    }

    /// N numbers in brackets. If they cannot be negative, one number can stand for them all.
    template <int N>
    std::optional<glm::vec<N, double>> numbers(const char* key, double least = -number_limit,
                                               double most = number_limit) const {
        if (!find(key)) return {};
        const toml::array* array = find(key)->as_array();
        if (!array && least >= 0)
            return glm::vec<N, double>(required(key, number(key, least, most)));
        if (!array || array->size() != N) {
            throw must_be(key, fmt::format("{} numbers in brackets{}", N,
                                           array && array->size() > N
                                               ? ", with decimal points and not decimal commas"
                                               : ""));
        }
        glm::vec<N, double> values;
        for (int i = 0; i < N; ++i) {
            values[i] = as_number((*array)[i]);
            if (values[i] >= least && values[i] <= most) continue;
            throw must_be(key, fmt::format("{} numbers from {} to {}", N, least, most));
        }
        return values;
    }

    std::optional<Vec3> direction(const char* key) const {
        const std::optional<Vec3> v = numbers<3>(key);
        if (v && length(*v) < 1 / number_limit) throw must_be(key, "a direction, and not zero");
        return v;
    }

    std::optional<std::string> text(const char* key) const {
        if (!find(key)) return {};
        if (!find(key)->is_string()) throw must_be(key, "text in quotes");
        return find(key)->value<std::string>();
    }

    /// The value of an enum, by its name.
    template <class Enum>
    std::optional<Enum> choice(const char* key, const auto& names) const {
        const std::optional<std::string> name = text(key);
        if (!name) return {};
        const auto at = std::find(names.begin(), names.end(), lower_case(*name));
        if (at == names.end()) throw must_be(key, "one of " + listed({names.begin(), names.end()}));
        return static_cast<Enum>(at - names.begin());
    }

    /// Reads each [[key]].
    template <class T>
    std::vector<T> repeated(const char* key, const Names& keys, T read(const Table&)) const {
        std::vector<T> all;
        if (!find(key)) return all;
        const std::string heading = fmt::format("[[{}]]", key);
        if (!find(key)->is_array())
            throw error(*find(key), "write " + heading + ", with double brackets");
        for (const toml::node& item : *find(key)->as_array()) {
            all.push_back(read(Table(file, item, heading, keys)));
        }
        return all;
    }

    std::optional<Table> section(const char* key, const Names& keys) const {
        if (!find(key)) return {};
        return Table(file, *find(key), fmt::format("[{}]", key), keys);
    }

    /// Reads each [key.NAME].
    template <class T>
    std::map<std::string, T> named(const char* key, const Names& keys, T read(const Table&)) const {
        std::map<std::string, T> all;
        if (!section(key, {})) return all;
        for (const auto& [name, value] : *find(key)->as_table()) {
            if (!value.is_table())
                throw error(value, fmt::format("this belongs under [{}.NAME]", key));
            const std::string heading = fmt::format("[{}.{}]", key, shown(name.str()));
            all.emplace(name.str(), read(Table(file, value, heading, keys)));
        }
        return all;
    }

private:
    static double as_number(const toml::node& value) {
        if (value.is_integer()) return static_cast<double>(value.as_integer()->get());
        return value.is_floating_point() ? value.as_floating_point()->get() : NAN;
    }

    const fs::path& file;
    const toml::node& node;
    std::string title;
};

toml::table parse(const fs::path& file) {
    const std::string text = read_text(file, toml_byte_limit);
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
        if (line.size() <= longest_line) continue;
        throw error_at(file, std::ssize(lines),
                       fmt::format("a line is limited to {} characters", longest_line));
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& failure) {
        const auto [line, column] = failure.source().begin;
        const std::string at = line > 0 && line <= lines.size() ? lines[line - 1] : "";
        const bool comma = column > 0 && column <= at.size() && at[column - 1] == ',';
        throw error_at(file, line,
                       fmt::format("{}{}", failure.description(),
                                   comma ? ". Write a decimal point, not a decimal comma, and put "
                                           "a list in brackets"
                                         : ""));
    }
}

CameraSettings read_camera(const Table& t) {
    return {t.numbers<3>("position"), t.numbers<3>("look_at"), t.direction("up"),
            t.number("fov", 0.001, 179), t.line()};
}

void read_render(const Table& t, SceneSettings& s) {
    if (const auto most = t.number("max_length", 1, max_length_limit)) {
        if (*most != std::floor(*most)) throw t.must_be("max_length", "a whole number");
        s.max_length = static_cast<int>(*most);
    }
    if (const auto size = t.numbers<2>("size", 1, image_side_limit)) {
        const glm::ivec2 whole(*size);
        if (Vec2(whole) != *size || !is_allowed_size(whole.x, whole.y)) {
            throw t.must_be("size", fmt::format("whole numbers that make at most {} pixels",
                                                image_pixel_limit));
        }
        s.size = {whole.x, whole.y};
    }
}

LampSettings read_lamp(const Table& t) {
    return {t.required("position", t.numbers<3>("position")),
            t.required("look_at", t.numbers<3>("look_at")),
            t.direction("up"),
            t.required("size", t.numbers<2>("size", 1 / number_limit)),
            t.required("radiance", t.numbers<3>("radiance", 0)),
            t.line()};
}

BulbSettings read_bulb(const Table& t) {
    return {t.required("position", t.numbers<3>("position")),
            t.number("radius", 1 / number_limit, number_limit),
            t.required("intensity", t.numbers<3>("intensity", 0)), t.line()};
}

void read_sky(const Table& t, SceneSettings& s) {
    const std::optional<Rgb> radiance = t.numbers<3>("radiance", 0);
    if (!t.find("map") && !t.find("rotation") && !t.find("up")) {
        s.sky = t.required("radiance", radiance);
        return;
    }
    s.sky = radiance.value_or(Rgb(1));
    s.sky_map = {t.required("map", t.text("map")), t.number("rotation", -36000, 36000),
                 t.direction("up"), t.path(), t.find("map")->source().begin.line};
}

SunSettings read_sun(const Table& t) {
    return {t.required("direction", t.direction("direction")),
            t.required("irradiance", t.numbers<3>("irradiance", 0)),
            t.number("size", 0.1, 90).value_or(sun_size)};
}

MaterialSettings read_material(const Table& t) {
    MaterialSettings m{.kind = t.choice<Kind>("kind", kind_names),
                       .distribution = t.choice<Distribution>("distribution", distribution_names),
                       .colour = t.numbers<3>("colour", 0, 1),
                       .radiance = t.numbers<3>("radiance", 0),
                       .specular = t.numbers<3>("specular", 0, 1),
                       .conductor = {},
                       .roughness = t.number("roughness", 0, 1),
                       .exponent = t.number("exponent", 0, 1e6),
                       .coat = t.number("coat", 0, 1),
                       .ior = t.number("ior", least_ior, most_ior),
                       .opacity = t.number("opacity", 0, 1),
                       .metallic = t.number("metallic", 0, 1),
                       .texture = t.text("texture"),
                       .radiance_texture = t.text("radiance_texture"),
                       .roughness_texture = t.text("roughness_texture"),
                       .opacity_texture = t.text("opacity_texture"),
                       .metallic_texture = t.text("metallic_texture"),
                       .line = t.line()};
    if (t.find("eta") || t.find("k")) {
        m.conductor = {t.required("eta", t.numbers<3>("eta", 0.001, 1000)),
                       t.required("k", t.numbers<3>("k", 0, 1000))};
    }
    if (m.ior && *m.ior > 1 - least_ior_step && *m.ior < 1 + least_ior_step) {
        throw t.must_be("ior", fmt::format("at least {} away from 1", least_ior_step));
    }
    if (m.exponent && (m.roughness || m.roughness_texture)) {
        throw t.must_be("exponent", "left out, if there is a roughness");
    }
    if (m.radiance_texture && !m.radiance) m.radiance = Rgb(1);
    return m;
}

MotionSettings read_motion(const Table& t) {
    return {t.numbers<3>("translation"), t.direction("axis"), t.numbers<3>("pivot"),
            t.number("angle", -36000, 36000), t.line()};
}

std::string spelt(double x) { return fmt::format("{}", x + 0.0); }
std::string spelt(const Vec2& v) { return fmt::format("[{}, {}]", spelt(v.x), spelt(v.y)); }
std::string spelt(const Vec3& v) {
    return fmt::format("[{}, {}, {}]", spelt(v.x), spelt(v.y), spelt(v.z));
}
std::string spelt(const std::array<int, 2>& size) { return spelt(Vec2(size[0], size[1])); }
std::string spelt(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}
std::string spelt(Kind kind) { return spelt(std::string(kind_names[static_cast<int>(kind)])); }
std::string spelt(Distribution d) {
    return spelt(std::string(distribution_names[static_cast<int>(d)]));
}

std::string entry(const char* key, const auto& value) {
    return fmt::format("{} = {}\n", key, spelt(value));
}

template <class T>
std::string entry(const char* key, const std::optional<T>& value) {
    return value ? entry(key, *value) : "";
}

}  // namespace

SceneSettings read_settings(const fs::path& file) {
    const toml::table parsed = parse(file);
    const Table root(file, parsed, "the top level",
                     {"camera", "render", "sky", "sun", "lamp", "bulb", "material", "motion"});
    SceneSettings s;
    s.file = file;
    if (const auto t = root.section("camera", {"position", "look_at", "up", "fov"})) {
        s.camera = read_camera(*t);
    }
    if (const auto t = root.section("render", {"max_length", "size"})) read_render(*t, s);
    if (const auto t = root.section("sky", {"radiance", "map", "rotation", "up"})) read_sky(*t, s);
    if (const auto t = root.section("sun", {"direction", "irradiance", "size"}))
        s.suns = {read_sun(*t)};
    s.lamps = root.repeated("lamp", {"position", "look_at", "up", "size", "radiance"}, read_lamp);
    s.bulbs = root.repeated("bulb", {"position", "intensity", "radius"}, read_bulb);
    s.materials = root.named(
        "material",
        {"kind", "colour", "radiance", "roughness", "coat", "ior", "texture", "distribution",
         "specular", "exponent", "eta", "k", "opacity", "radiance_texture", "roughness_texture",
         "opacity_texture", "metallic", "metallic_texture"},
        read_material);
    s.motions = root.named("motion", {"translation", "axis", "pivot", "angle"}, read_motion);
    if (std::ssize(s.motions) > motion_limit) {
        throw error_at(file, 0, fmt::format("a scene is limited to {} motions", motion_limit));
    }
    return s;
}

std::string settings_as_toml(const SceneSettings& s) {
    std::string out = "[camera]\n" + entry("position", s.camera.position) +
                      entry("look_at", s.camera.look_at) + entry("up", s.camera.up) +
                      entry("fov", s.camera.fov) + "\n[render]\n" + entry("size", s.size) +
                      entry("max_length", s.max_length);
    if (s.sky) out += "\n[sky]\n" + entry("radiance", s.sky);
    if (const auto& map = s.sky_map) {
        out += entry("map", map->name) + entry("rotation", map->rotation) + entry("up", map->up);
    }
    for (const SunSettings& sun : s.suns) {
        out += "\n[sun]\n" + entry("direction", sun.direction) +
               entry("irradiance", sun.irradiance) + entry("size", sun.size);
    }
    for (const LampSettings& lamp : s.lamps) {
        out += "\n[[lamp]]\n" + entry("position", lamp.position) + entry("look_at", lamp.look_at) +
               entry("up", lamp.up) + entry("size", lamp.size) + entry("radiance", lamp.radiance);
    }
    for (const BulbSettings& bulb : s.bulbs) {
        out += "\n[[bulb]]\n" + entry("position", bulb.position) +
               entry("intensity", bulb.intensity) + entry("radius", bulb.radius);
    }
    for (const auto& [name, m] : s.materials) {
        out += "\n[material." + spelt(name) + "]\n" + entry("kind", m.kind) +
               entry("colour", m.colour) + entry("texture", m.texture) +
               entry("roughness", m.roughness) + entry("coat", m.coat) + entry("ior", m.ior) +
               entry("radiance", m.radiance) + entry("distribution", m.distribution) +
               entry("specular", m.specular) + entry("exponent", m.exponent) +
               entry("opacity", m.opacity) + entry("radiance_texture", m.radiance_texture) +
               entry("roughness_texture", m.roughness_texture) +
               entry("opacity_texture", m.opacity_texture) + entry("metallic", m.metallic) +
               entry("metallic_texture", m.metallic_texture);
        if (m.conductor) out += entry("eta", m.conductor->eta) + entry("k", m.conductor->k);
    }
    for (const auto& [name, m] : s.motions) {
        out += "\n[motion." + spelt(name) + "]\n" + entry("translation", m.translation) +
               entry("axis", m.axis) + entry("angle", m.angle) + entry("pivot", m.pivot);
    }
    return out;
}

}  // namespace lw
