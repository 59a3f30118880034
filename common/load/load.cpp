#include "common/load/load.h"

#include <fmt/format.h>

#include "common/load/assemble.h"
#include "common/load/copies.h"
#include "common/load/describe.h"
#include "common/load/framing.h"
#include "common/load/sky.h"
#include "common/load/touching.h"

namespace lw {

LoadedModel load_model(const std::filesystem::path& obj, const Overrides& overrides) {
    LoadedModel loaded;
    Model& model = loaded.model;
    model.name = obj.string();

    const std::string ending = lower_case(obj.extension().string());
    if (ending == ".toml" || ending == ".mtl") throw error_at(obj, 0, "name the scene's OBJ file");
    const auto toml = find_file(obj.parent_path(), obj.stem().string() + ".toml");
    SceneSettings settings = toml ? read_settings(*toml) : SceneSettings();
    if (!toml) settings.file = obj;
    const std::array size = overrides.size.value_or(
        settings.size.value_or(std::array{model.view.width, model.view.height}));
    settings.size = size;
    model.view.width = size[0];
    model.view.height = size[1];
    if (overrides.max_length) settings.max_length = overrides.max_length;
    model.max_length = settings.max_length.value_or(any_length);

    Mesh mesh = read_obj(obj, loaded.notices);
    std::vector<MaterialSource> sources = choose_materials(mesh, settings, model, loaded.notices);
    smooth_groups(mesh);
    back_panes(mesh, sources);
    match_outlines(mesh);
    triangulate(mesh);
    const std::string assumed = assume_the_rest(mesh, model.materials, sources, settings);
    if (!assumed.empty()) {
        loaded.notices.push_back(
            fmt::format("{}: assuming {} (--write-toml saves this, to edit)", model.name, assumed));
    }
    assign_motions(mesh, settings);
    const Focus focus = focus_of(mesh, settings.camera);
    cut_huge_faces(mesh, focus);
    mend_surfaces(mesh, focus, settings, model.materials, loaded.notices);
    sources.resize(model.materials.size());
    assemble(mesh, settings, focus, model);
    add_sky(settings, model, loaded.notices);
    loaded.description = describe(mesh, sources, settings, model);
    loaded.toml = settings_as_toml(settings);
    return loaded;
}

}  // namespace lw
