#include "common/load/mitsuba/mitsuba.h"

#include <fmt/format.h>

#include <glm/ext/matrix_transform.hpp>

#include "common/image/files.h"
#include "common/load/mitsuba/reading.h"
#include "common/load/mitsuba/shapes.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

/// Settings that change how Mitsuba works, and hardly what it shows.
const Names harmless{"banner",          "cache",         "collapse",         "componentformat",
                     "farclip",         "fileformat",    "filename",         "filtertype",
                     "focusdistance",   "gamma",         "highqualityedges", "maxanisotropy",
                     "miscompensation", "nearclip",      "pixelformat",      "rfilter",
                     "sampler",         "samplevisible", "samplingweight",   "shutterclose",
                     "shutteropen",     "srgb",          "tonemapmethod",    "attachlog"};

/// Its triangles, unless it has so much else that it takes the room of more.
double triangles_of(const Mesh& mesh) {
    const std::size_t vertices =
        std::max({mesh.positions.size(), mesh.uvs.size(), mesh.normals.size()});
    return static_cast<double>(std::max(
        {mesh.corners.size() - 2 * mesh.faces.size(), vertices / 3, mesh.materials.size()}));
}

/// What makes a unit sphere or cylinder the one that is asked for.
Matrix own_frame(const Element& e) {
    const bool ball = e.type() == "sphere";
    if (!ball && e.type() != "cylinder") return Matrix(1);
    const double radius = e.number("radius", 1, 0);
    if (ball) return scale(translate(Matrix(1), e.point("center").value_or(Vec3(0))), Vec3(radius));
    const Vec3 start = e.point("p0").value_or(Vec3(0));
    const Vec3 axis = e.point("p1").value_or(Vec3(0, 0, 1)) - start;
    if (length(axis) == 0) throw e.error("a cylinder's ends must differ");
    const Vec3 x = unit(cross(usual_up(axis), axis));
    return {{radius * x, 0}, {radius * cross(unit(axis), x), 0}, {axis, 0}, {start, 1}};
}

class Shapes {
public:
    explicit Shapes(Reading& in) : in(in) {}

    void add(const Element& e) {
        if (e.type() == "shapegroup") return;
        if (e.type() != "instance") return place(prepared(e), Matrix(1));
        const std::vector<const Element*> group = e.all("shape");
        if (group.size() != 1 || group[0]->type() != "shapegroup")
            throw e.error("an instance must refer to one shapegroup");
        const Matrix to_world = e.transform();
        for (const Element* member : group[0]->all("shape")) place(prepared(*member), to_world);
    }

private:
    void place(Placement placed, const Matrix& to_world) {
        in.scene.expect(1, triangles_of(*placed.shape));
        placed.to_world = to_world * placed.to_world;
        in.scene.place(std::move(placed));
    }

    /// "cube", and then "cube 2".
    std::string numbered(const std::string& name) {
        const int count = ++counts[name];
        return count > 1 ? fmt::format("{} {}", name, count) : name;
    }

    Mesh read_mesh(const Element& e, const fs::path& file, int index) {
        if (e.type() == "obj") return read_obj(file, in.scene.notices);
        if (e.type() == "ply") return read_ply(file);
        if (e.type() == "serialized") {
            if (!packs.contains(file)) packs[file] = read_limited(file, mesh_byte_limit);
            return read_serialized(file, packs[file], index);
        }
        if (auto mesh = standard_shape(e.type())) return *mesh;
        throw e.error("nothing here can stand in for the shape " + shown(e.type()));
    }

    const Placement& prepared(const Element& e) {
        if (known.contains(&e)) return known.at(&e);
        const bool is_file = Names{"obj", "ply", "serialized"}.contains(e.type());
        const fs::path file = is_file ? in.needed_file(e) : fs::path();
        const int index =
            e.type() == "serialized" ? static_cast<int>(e.number("shapeindex", 0, 0, 1e9)) : 0;
        std::shared_ptr<const Mesh>& mesh = meshes[{e.type(), file, index}];
        if (!mesh) mesh = std::make_shared<Mesh>(read_mesh(e, file, index));
        const bool is_obj = e.type() == "obj";
        Placement placed{
            .shape = mesh,
            .to_world = e.transform() * own_frame(e),
            .name = e.attribute("id", numbered(is_file ? file.stem().string() : e.type())),
            .shading = e.flag("facenormals", false) && is_file ? Shading::flat : Shading::smooth,
            .flipped = e.flag("flipnormals", false),
            .v_is_down = !e.flag("fliptexcoords", is_obj)};
        if (e.find("interior") != nullptr || e.find("exterior") != nullptr ||
            !e.all("medium").empty() || !e.all("subsurface").empty())
            in.scene.stand_in(e.where(), "a medium that scatters or absorbs", "clear air");
        placed.surfaces = surfaces_of(e, placed);
        return known[&e] = placed;
    }

    /// An OBJ file's materials may each have a BSDF of that name, or else come from its MTL file.
    std::vector<int> surfaces_of(const Element& e, const Placement& placed) {
        const std::vector<std::string>& names = placed.shape->materials;
        const std::vector<const Element*> bsdfs = e.all("bsdf"), emitters = e.all("emitter");
        const Element* common = nullptr;
        std::map<std::string, const Element*> named;
        for (const Child& child : e.children) {
            if (child.element->tag != "bsdf") continue;
            const bool is_own = !child.name.empty() && std::ranges::count(names, child.name) > 0;
            (is_own ? named[child.name] : common) = child.element;
        }
        if (!emitters.empty())
            return std::vector(names.size(), lamp(*emitters[0], common, placed.name));
        // A shape that only bounds a medium has no surface.
        const bool is_void =
            e.find("interior") != nullptr && bsdfs.empty() && in.document.major_version < 2;
        const bool borrows = common == nullptr && in.document.major_version < 2 &&
                             e.flag("loadmaterials", true) && !placed.shape->libraries.empty();
        const MtlLibrary library =
            borrows ? read_mtl(*placed.shape, in.scene.notices) : MtlLibrary();
        std::vector<int> surfaces;
        for (const std::string& name : names) {
            if (is_void) {
                surfaces.push_back(-1);
            } else if (!named.contains(name) && library.entries.contains(name)) {
                Surface s = surface_of(library.entries.at(name));
                s.material.name = name;
                s.material.emission = Rgb(0);
                surfaces.push_back(in.scene.add(s));
            } else {
                surfaces.push_back(
                    surface(named.contains(name) ? named[name] : common, placed.name));
            }
        }
        return surfaces;
    }

    int surface(const Element* bsdf, const std::string& shape) {
        if (numbers.contains(bsdf)) return numbers[bsdf];
        Surface s = bsdf != nullptr ? read_bsdf(in, *bsdf) : Surface();
        s.material.name = bsdf != nullptr ? bsdf->attribute("id", shape) : "default";
        return numbers[bsdf] = s.material.opacity == 0 ? -1 : in.scene.add(s);
    }

    int lamp(const Element& emitter, const Element* bsdf, const std::string& shape) {
        if (emitter.type() != "area") in.stand_in(emitter, "an area emitter");
        const Surface base = bsdf != nullptr ? read_bsdf(in, *bsdf) : Surface{{.colour = Rgb(0)}};
        if (base.material.kind != Kind::diffuse)
            in.scene.stand_in(emitter.where(), "a lamp that is glossy or clear", "a diffuse one");
        const Paint radiance = paint_of(in, emitter, "radiance", 1);
        return in.scene.add({{.name = shape,
                              .colour = base.material.colour,
                              .emission = radiance.use.map ? Rgb(1) : radiance.mean},
                             {.texture = base.source.texture, .radiance_texture = radiance.use}});
    }

    Reading& in;
    std::map<std::string, int> counts;
    std::map<fs::path, std::string> packs;
    std::map<std::tuple<std::string, fs::path, int>, std::shared_ptr<const Mesh>> meshes;
    std::map<const Element*, Placement> known;
    std::map<const Element*, int> numbers;  // of the BSDFs' surfaces
};

/// In degrees.
double vertical_fov(const Element& sensor, const Vec2& size) {
    std::string axis = lower_case(sensor.text("fovaxis", "x"));
    double half = std::tan(sensor.number("fov", 1, 0.001, 179) * pi / 360);
    if (sensor.find("fov") == nullptr) {  // on a film of 36 by 24 mm
        const std::string focal = sensor.text("focallength", "50mm");
        const double mm = scene_number(focal.substr(0, focal.find("mm"))).value_or(0);
        if (mm <= 0) throw sensor.error(shown(focal) + " is not a focal length, such as 50mm");
        half = std::hypot(18, 12) / mm;
        axis = "diagonal";
    }
    const std::map<std::string, double> spans{{"x", size.x},
                                              {"y", size.y},
                                              {"diagonal", length(size)},
                                              {"smaller", std::min(size.x, size.y)},
                                              {"larger", std::max(size.x, size.y)}};
    if (!spans.contains(axis))
        throw sensor.error("the fov's axis must be x, y, diagonal, smaller or larger");
    return std::clamp(std::atan(half * size.y / spans.at(axis)) * 360 / pi, 0.001, 179.0);
}

void read_sensor(Reading& in, const Element& e, std::optional<std::array<int, 2>> size) {
    if (e.type() == "thinlens" || e.type() == "perspective_rdist")
        in.stand_in(e, "a pinhole");
    else if (e.type() != "perspective")
        throw e.error("nothing here can stand in for the sensor " + shown(e.type()));
    glm::ivec2 own(768, 576);
    for (const Element* film : e.all("film")) {
        own = Vec2(film->number("width", own.x, 1, 1e9), film->number("height", own.y, 1, 1e9));
        if (size || is_allowed_size(own.x, own.y)) continue;
        throw film->error(fmt::format("a picture is limited to {} pixels a side, and {} in all",
                                      image_side_limit, image_pixel_limit));
    }
    const std::array chosen = size.value_or(std::array{own.x, own.y});
    const Matrix to_world = e.transform();
    if (!is_proper(to_world)) throw e.error("the sensor's transform is flat, or too large");
    SceneSettings& settings = in.scene.settings;
    settings.size = chosen;
    settings.camera = camera_at(to_world, {0, 0, 1}, vertical_fov(e, Vec2(chosen[0], chosen[1])));
    settings.camera.mirrored = mirrors(to_world);
}

/// Some integrators only wrap another.
void read_integrator(Reading& in, const Element* e) {
    for (int depth = 0; depth < nesting_limit && !e->all("integrator").empty(); ++depth)
        e = e->all("integrator")[0];
    const double segments =
        e->number("maxdepth", e->type() == "direct" ? 2 : -1, -1, max_length_limit);
    if (segments > -1 && segments < 1)
        throw e->error("the greatest depth must be -1, or at least 1");
    if (segments > 0) in.scene.settings.max_length = static_cast<int>(segments);
    if (e->flag("hideemitters", false))
        in.scene.stand_in(e->where(), "hidden emitters", "visible ones");
}

void notice_the_rest(Reading& in) {
    Names ignored;
    for (const Element& e : in.document.elements) {
        if (e.tag == "animation") in.scene.stand_in(e.where(), "an animation", "its first frame");
        if (!e.read || e.tag == "scene" || e.tag == "integrator") continue;
        for (const Child& child : e.children) {
            const std::string& name = child.name.empty() ? child.element->tag : child.name;
            if (!child.read && !harmless.contains(plain_name(name))) ignored.insert(name);
        }
    }
    if (!ignored.empty())
        in.scene.notices.push_back(
            fmt::format("{}: ignored {}", in.scene.file.string(), listed(ignored)));
}

}  // namespace

void read_mitsuba(Import& scene, const std::optional<std::array<int, 2>>& size) {
    Reading in{scene, read_xml(scene.file)};
    const Element& root = in.document.elements[0];
    if (const auto sensors = root.all("sensor"); !sensors.empty())
        read_sensor(in, *sensors[0], size);
    for (const char* old : {"camera", "luminaire"}) {
        for (const Element* e : root.all(old))
            throw e->error("this file is older than Mitsuba 0.4; save it again with 0.5");
    }
    for (const Element* e : root.all("integrator")) read_integrator(in, e);
    for (const Element* e : root.all("emitter")) read_light(in, *e);
    Shapes shapes(in);
    for (const Element* e : root.all("shape")) shapes.add(*e);
    notice_the_rest(in);
}

}  // namespace lw
