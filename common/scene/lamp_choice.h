// How often each lamp is picked. Any chances above zero give the same picture; good ones follow
// what each lamp gives to it, which its power alone does not say.
#pragma once

#include "common/scene/scene.h"

namespace lw {

/// The scene has all but its lamps.
Lamps choose_lamps(Scene scene);

}  // namespace lw
