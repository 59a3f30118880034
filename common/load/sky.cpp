#include "common/load/sky.h"

namespace lw {

void add_sky(const SceneSettings& settings, Model& model, Notices& /*notices*/) {
    if (!sky_shines(settings)) return;
    model.sky.material = static_cast<int>(model.materials.size());
    model.materials.push_back(
        {.name = "sky", .colour = Rgb(0), .emission = settings.sky.value_or(Rgb(0))});
}

}  // namespace lw
