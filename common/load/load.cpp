#include "common/load/load.h"

#include <fmt/format.h>

#include "common/load/assemble.h"
#include "common/load/copies.h"
#include "common/load/describe.h"
#include "common/load/framing.h"
#include "common/load/gltf/gltf.h"
#include "common/load/mitsuba/mitsuba.h"
#include "common/load/sky.h"
#include "common/load/touching.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

std::string ending_of(const fs::path& file) { return lower_case(file.extension().string()); }

/// The TOML file wins key by key. Its sky and its sun replace the scene's, and its bulbs are added.
void fill_in(SceneSettings& settings, const SceneSettings& own) {
    const auto keep = [](auto& value, const auto& otherwise) { value = value ? value : otherwise; };
    CameraSettings& camera = settings.camera;
    keep(camera.position, own.camera.position);
    keep(camera.look_at, own.camera.look_at);
    keep(camera.up, own.camera.up);
    keep(camera.fov, own.camera.fov);
    camera.mirrored = own.camera.mirrored;
    keep(settings.size, own.size);
    keep(settings.max_length, own.max_length);
    if (!settings.sky) settings.sky_map = own.sky_map;
    keep(settings.sky, own.sky);
    if (settings.suns.empty()) settings.suns = own.suns;
    settings.bulbs.insert(settings.bulbs.end(), own.bulbs.begin(), own.bulbs.end());
}

/// The scene's own lights stay in its file.
std::string toml_of(SceneSettings settings, const SceneSettings& given, const SceneSettings& own) {
    if (own.sky) std::tie(settings.sky, settings.sky_map) = std::tie(given.sky, given.sky_map);
    settings.suns = given.suns;
    settings.bulbs = given.bulbs;
    return settings_as_toml(settings);
}

}  // namespace

bool is_scene_name(const fs::path& file) {
    return Names{".obj", ".xml", ".gltf", ".glb"}.contains(ending_of(file));
}

LoadedModel load_model(const fs::path& file, const Overrides& overrides) {
    LoadedModel loaded;
    Model& model = loaded.model;
    Notices& notices = loaded.notices;
    model.name = file.string();

    const std::string ending = ending_of(file);
    if (ending == ".toml" || ending == ".mtl")
        throw error_at(file, 0, "name the scene's OBJ, XML or glTF file");
    const auto toml = find_file(file.parent_path(), file.stem().string() + ".toml");
    SceneSettings given = toml ? read_settings(*toml) : SceneSettings();
    if (!toml) given.file = file;
    if (overrides.size) given.size = overrides.size;
    if (overrides.max_length) given.max_length = overrides.max_length;

    Mesh mesh;
    std::vector<MaterialSource> sources;
    SceneSettings own, settings = given;
    if (is_scene_name(file) && ending != ".obj") {
        Import scene(file, notices);
        ending == ".xml" ? read_mitsuba(scene, given.size) : read_gltf(scene);
        mesh = scene.finish();
        own = scene.settings;
        fill_in(settings, own);
        sources = adopt_materials(mesh, scene.surfaces, scene.textures, settings, model, notices);
    } else {
        mesh = read_obj(file, notices);
        sources = choose_materials(mesh, settings, model, notices);
    }
    const std::array size = settings.size.value_or(std::array{model.view.width, model.view.height});
    settings.size = size;
    model.view.width = size[0];
    model.view.height = size[1];
    model.max_length = settings.max_length.value_or(any_length);

    smooth_groups(mesh);
    back_panes(mesh, sources);
    match_outlines(mesh);
    triangulate(mesh);
    const std::string assumed = assume_the_rest(mesh, model.materials, sources, settings);
    if (!assumed.empty()) {
        notices.push_back(
            fmt::format("{}: assuming {} (--write-toml saves this, to edit)", model.name, assumed));
    }
    assign_motions(mesh, settings);
    const Focus focus = focus_of(mesh, settings.camera);
    cut_huge_faces(mesh, focus);
    mend_surfaces(mesh, focus, settings, model.materials, notices);
    sources.resize(model.materials.size());
    assemble(mesh, settings, focus, model);
    add_sky(settings, model, notices);
    loaded.description = describe(mesh, sources, settings, model);
    loaded.toml = toml_of(settings, given, own);
    return loaded;
}

}  // namespace lw
