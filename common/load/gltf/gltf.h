// glTF 2.0 scenes, as .gltf or .glb files.
#pragma once

#include "common/load/import.h"

namespace lw {

void read_gltf(Import& scene);

}  // namespace lw
