#include "common/scene/scene.h"

#include "common/scene/lamp_choice.h"
#include "common/scene/sky.h"

namespace lw {
namespace {

Camera make_camera(const View& view) {
    const double half_height = std::tan(view.fov * pi / 360);
    const double half_width = half_height * view.width / view.height;
    const Vec3 forward = unit(view.look_at - view.position);
    const Vec3 right = unit(cross(forward, view.up));
    return {view.position, forward, (view.mirrored ? -half_width : half_width) * right,
            half_height * cross(right, forward), 4 * half_width * half_height};
}

}  // namespace

Scene make_scene(Model model) {
    const auto kept = std::make_shared<const Model>(std::move(model));
    Scene scene{kept,
                kept->triangles,
                kept->materials,
                kept->motions,
                kept->view,
                kept->max_length,
                make_camera(kept->view),
                {},
                std::make_shared<Dome>(),
                build_accelerator(*kept)};
    if (kept->sky.material >= 0) scene.dome = std::make_shared<Dome>(make_dome(scene));
    scene.lamps = choose_lamps(scene);
    return scene;
}

}  // namespace lw
