// The meshes of Mitsuba's shapes, but for OBJ files. In their texture points v runs down.
#pragma once

#include "common/load/import.h"

namespace lw {

/// "rectangle", "cube", "sphere", "disk" or "cylinder", before it is sized and placed.
std::optional<Mesh> standard_shape(std::string_view type);

/// Text or binary.
Mesh read_ply(const std::filesystem::path& file);

/// One of the meshes of a .serialized file, which has these bytes.
Mesh read_serialized(const std::filesystem::path& file, std::string_view bytes, std::size_t index);

}  // namespace lw
