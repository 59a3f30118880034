// The tree of a glTF scene: its meshes, its camera and its lights.
#include "common/load/gltf/gltf.h"

#include <fmt/format.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "common/load/gltf/file.h"
#include "common/load/limits.h"

namespace lw {
namespace {

const Names understood{"EXT_mesh_gpu_instancing",
                       "KHR_lights_punctual",
                       "KHR_materials_emissive_strength",
                       "KHR_materials_ior",
                       "KHR_materials_pbrSpecularGlossiness",
                       "KHR_materials_specular",
                       "KHR_materials_transmission",
                       "KHR_mesh_quantization",
                       "KHR_texture_transform"};

constexpr std::size_t triangles = 4, strip = 5, fan = 6;  // of a primitive's modes

Matrix matrix_of(const Vec3& translation, const glm::dvec4& turn, const Vec3& size) {
    const glm::dquat rotation = normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z));
    return scale(translate(Matrix(1), translation) * mat4_cast(rotation), size);
}

Matrix matrix_of(const Json& node) {
    Matrix m = matrix_of(numbers_of(node, "translation", Vec3(0)),
                         numbers_of(node, "rotation", glm::dvec4(0, 0, 0, 1)),
                         numbers_of(node, "scale", Vec3(1)));
    for (int i = 0; i < 16 && node.contains("matrix"); ++i) m[i / 4][i % 4] = node["matrix"].at(i);
    return m;
}

/// What makes a light's intensity a radiance times an area, as an emissive material has it. Blender
/// counts 683 lumens to a watt for lights alone. Before 3.4 it wrote the watts, for all directions.
double light_unit(const Json& json, bool is_sun) {
    const std::string maker = part_of(json, "asset").value("generator", ""),
                      blender = "Khronos glTF Blender I/O v";
    if (!maker.starts_with(blender)) return 1;
    if (maker.substr(blender.size()) >= "3.4") return 1.0 / 683;
    return is_sun ? 1 : 1 / (4 * pi);
}

class Reader {
public:
    Reader(Import& scene, GltfFile& file) : scene(scene), file(file) {}

    void read() {
        check_extensions();
        walk_tree();
        for (const Use& use : uses) {  // all are counted before any is read
            const double copies = std::max(static_cast<double>(use.copies), 1.0);
            for (const Json& primitive : use.mesh->at("primitives"))
                scene.expect(copies, copies * static_cast<double>(triangle_count(primitive)));
        }
        for (const Use& use : uses) add_mesh(use);
    }

private:
    struct Use {
        const Json *mesh, *instances;
        std::size_t copies;
        Matrix to_world;
        std::string name;
    };

    /// The numbers of its surfaces.
    struct Sides {
        int front, back;
        std::size_t uv_set;
    };

    void stand_in(const char* lacking, const char* instead) {
        scene.stand_in(file.path.string() + ": " + file.context, lacking, instead);
    }

    void check_extensions() {
        Names ignored;
        for (const std::string name : part_of(file.json, "extensionsUsed")) {
            if (!understood.contains(name)) ignored.insert(name);
        }
        for (const std::string name : part_of(file.json, "extensionsRequired")) {
            if (name.ends_with("compression"))
                throw file.error("needs " + shown(name) + "; export it without compression");
        }
        if (!ignored.empty())
            scene.notices.push_back(
                fmt::format("{}: ignored {}", file.path.string(), listed(ignored)));
    }

    void walk_tree() {
        std::vector<std::pair<const Json*, Matrix>> waiting;
        std::set<const Json*> seen;
        const auto add_all = [&](const Json& indices, const Matrix& to_world) {
            for (auto index = indices.rbegin(); index != indices.rend(); ++index) {
                waiting.emplace_back(&file.entry("nodes", *index), to_world);
                if (!seen.insert(waiting.back().first).second)
                    throw file.error(fmt::format("node {} has two parents, or is its own ancestor",
                                                 file.whole(*index)));
            }
        };
        add_all(part_of(file.entry("scenes", file.whole(file.json, "scene", 0)), "nodes"),
                Matrix(1));
        while (!waiting.empty()) {
            const Json& node = *waiting.back().first;
            const std::string name =
                node.value("name", fmt::format("node {}", &node - &file.json["nodes"][0]));
            file.context = "the node " + shown(name);
            const Matrix to_world = waiting.back().second * matrix_of(node);
            waiting.pop_back();
            visit(node, name, to_world);
            add_all(part_of(node, "children"), to_world);
        }
    }

    void visit(const Json& node, const std::string& name, const Matrix& to_world) {
        if (node.contains("mesh")) {
            const Json& instances =
                part_of(extension_of(node, "EXT_mesh_gpu_instancing"), "attributes");
            const std::size_t copies =
                instances.empty()
                    ? 1
                    : file.whole(file.entry("accessors", instances.front()).at("count"));
            uses.push_back({&file.entry("meshes", node["mesh"]), &instances, copies,
                            node.contains("skin") ? Matrix(1) : to_world, name});
        }
        if (node.contains("skin")) stand_in("a skin", "the mesh at rest");
        const Json& light = extension_of(node, "KHR_lights_punctual");
        if (light.empty() && !node.contains("camera")) return;
        if (!is_proper(to_world)) throw file.error("its transform is flat, or too large");
        if (!light.empty())
            add_light(file.entry(extension_of(file.json, "KHR_lights_punctual"), "lights",
                                 light.at("light")),
                      to_world);
        if (node.contains("camera") && !scene.settings.camera.position)
            add_camera(file.entry("cameras", node["camera"]), to_world);
    }

    void add_camera(const Json& camera, const Matrix& to_world) {
        if (!camera.contains("perspective"))
            return stand_in("an orthographic camera", "another, or one that frames the model");
        const double fov = camera["perspective"].at("yfov").get<double>() * 180 / pi;
        if (fov < 0.001 || fov > 179)
            throw file.error("the camera's yfov must be between 0 and pi");
        scene.settings.camera = camera_at(to_world, {0, 0, -1}, fov);
        const View usual;
        const double aspect =
            camera["perspective"].value("aspectRatio", 1.0 * usual.width / usual.height);
        scene.settings.size = {
            static_cast<int>(std::lround(usual.height * std::clamp(aspect, 0.05, 20.0))),
            usual.height};
    }

    void add_light(const Json& light, const Matrix& to_world) {
        const std::string type = light.at("type");
        const Rgb strength = numbers_of(light, "color", Rgb(1)) * light.value("intensity", 1.0) *
                             light_unit(file.json, type == "directional");
        if (!(largest(-strength) <= 0 && largest(strength) <= number_limit))
            throw file.error("its light is negative, or too bright");
        if (strength == Rgb(0)) return;
        const Vec3 back = unit(vector_by(to_world, {0, 0, 1}));
        if (type == "directional") return scene.settings.suns.push_back({back, strength});
        scene.settings.bulbs.push_back({to_world[3], {}, strength});
        if (type != "spot") return;
        const Json& cone = part_of(light, "spot");
        const double angle =
            (cone.value("innerConeAngle", 0.0) + cone.value("outerConeAngle", pi / 4)) / 2;
        scene.settings.bulbs.back().shade = {-back, std::clamp(angle, 1e-3, pi / 2)};
        stand_in("a spot light", "a bulb in a shade");
    }

    std::size_t triangle_count(const Json& primitive) const {
        const Json& attributes = primitive.at("attributes");
        const std::size_t mode = file.whole(primitive, "mode", triangles);
        if (mode < triangles || mode > fan || !attributes.contains("POSITION")) return 0;
        const Json& list =
            primitive.contains("indices") ? primitive["indices"] : attributes["POSITION"];
        const std::size_t corners = file.whole(file.entry("accessors", list).at("count"));
        return mode == triangles ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }

    /// Three vertices for each triangle.
    std::vector<std::size_t> corners_of(const Json& primitive) {
        const std::size_t mode = file.whole(primitive, "mode", triangles);
        std::optional<Accessor> indices;
        if (primitive.contains("indices")) indices = file.accessor(primitive["indices"], "SCALAR");
        std::vector<std::size_t> corners(3 * triangle_count(primitive));
        for (std::size_t c = 0; c < corners.size(); ++c) {
            const std::size_t t = c / 3, k = c % 3;
            const std::size_t at = mode == triangles ? c
                                   : mode == strip   ? t + (t % 2 == 0 ? k : 2 - k)
                                   : k == 0          ? 0
                                                     : t + k;
            corners[c] = indices ? file.whole((*indices)(at)) : at;
        }
        return corners;
    }

    /// Primitives may share their lists of vertices, so each takes just those that it uses.
    Mesh shape_of(const Json& primitive, std::size_t uv_set) {
        const std::vector<std::size_t> corners = corners_of(primitive);
        std::vector<std::size_t> used = corners;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        const Json& attributes = primitive["attributes"];
        const auto take = [&](const std::string& key, const char* type, const auto& add) {
            if (!attributes.contains(key)) return;
            const Accessor list = file.accessor(attributes[key], type);
            if (used.back() >= list.count) throw file.error("a face's vertex is out of range");
            for (const std::size_t i : used) add(list, i);
        };
        Mesh shape = empty_shape();
        take("POSITION", "VEC3",
             [&](const Accessor& a, std::size_t i) { shape.positions.push_back(a.vector(i)); });
        take("NORMAL", "VEC3",
             [&](const Accessor& a, std::size_t i) { shape.normals.push_back(a.vector(i)); });
        take(fmt::format("TEXCOORD_{}", uv_set), "VEC2",
             [&](const Accessor& a, std::size_t i) { shape.uvs.emplace_back(a(i), a(i, 1)); });
        const auto number = [&](std::size_t c) {
            return static_cast<int>(std::lower_bound(used.begin(), used.end(), corners[c]) -
                                    used.begin());
        };
        for (std::size_t c = 0; c < corners.size(); c += 3)
            add_face(shape, std::array{number(c), number(c + 1), number(c + 2)});
        if (attributes.contains("COLOR_0")) stand_in("vertex colours", "white");
        if (primitive.contains("targets")) stand_in("morph targets", "the mesh at rest");
        return shape;
    }

    /// A lamp's back is a lamp of its own, so that it is seldom chosen where it lights nothing.
    Sides sides_of(const Json& primitive) {
        const Json* const key = primitive.contains("material")
                                    ? &file.entry("materials", primitive["material"])
                                    : nullptr;
        if (materials.contains(key)) return materials[key];
        const GltfMaterial m = key != nullptr
                                   ? read_material(scene, file, primitive["material"])
                                   : GltfMaterial{{{.name = "default", .colour = Rgb(0.8)}}};
        const int front = scene.add(m.surface);
        return materials[key] = {
                   front, m.two_sided && emits(m.surface.material) ? scene.add(m.surface) : -1,
                   m.uv_set};
    }

    Matrix instance(const Json& attributes, std::size_t i) {
        const auto part = [&](const char* key, const char* type, glm::dvec4 value) {
            if (!attributes.contains(key)) return value;
            const Accessor list = file.accessor(attributes[key], type);
            if (i >= list.count) throw file.error("its instances' lists differ in length");
            return glm::dvec4(list.vector(i), type[3] == '4' ? list(i, 3) : 0);
        };
        return matrix_of(part("TRANSLATION", "VEC3", glm::dvec4(0)),
                         part("ROTATION", "VEC4", {0, 0, 0, 1}),
                         part("SCALE", "VEC3", glm::dvec4(1)));
    }

    void add_mesh(const Use& use) {
        for (const Json& primitive : use.mesh->at("primitives")) {
            const Sides sides = sides_of(primitive);
            file.context = "the node " + shown(use.name);
            if (triangle_count(primitive) == 0) {
                stand_in("points or lines", "nothing");
                continue;
            }
            std::shared_ptr<const Mesh>& shape = shapes[&primitive];
            if (!shape) shape = std::make_shared<Mesh>(shape_of(primitive, sides.uv_set));
            for (std::size_t i = 0; i < use.copies; ++i) {
                const Matrix m = use.to_world * instance(*use.instances, i);
                const bool flipped = mirrors(m) && shape->normals.empty();  // to keep its front
                scene.place({shape, m, {sides.front}, use.name, Shading::as_given, flipped});
                if (sides.back >= 0)
                    scene.place({shape, m, {sides.back}, use.name, Shading::as_given, !flipped});
            }
        }
    }

    Import& scene;
    GltfFile& file;
    std::vector<Use> uses;
    std::map<const Json*, Sides> materials;
    std::map<const Json*, std::shared_ptr<const Mesh>> shapes;
};

}  // namespace

void read_gltf(Import& scene) {
    std::optional<GltfFile> file;
    try {
        Reader(scene, file.emplace(scene.file)).read();
    } catch (const Json::exception& failure) {
        const std::string_view what = failure.what();
        const std::string cause = "its JSON is wrong: " + shown(what.substr(what.find("] ") + 2));
        throw file ? file->error(cause) : error_at(scene.file, 0, cause);
    }
}

}  // namespace lw
