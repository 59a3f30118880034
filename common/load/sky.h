// From a scene's settings to its sky and suns.
#pragma once

#include "common/load/settings.h"

namespace lw {

/// The sky's material comes after all the others.
void add_sky(const SceneSettings& settings, Model& model, Notices& notices);

}  // namespace lw
