// OpenEXR files: a picture, with further layers and notes that viewers may ignore.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "common/image/image.h"
#include "common/image/output.h"

namespace lw {

/// The header's text attributes.
using Notes = std::map<std::string, std::string>;

/// Layers go by the prefix of their channels' names: "" for R, G and B; "error." for error.R and
/// so on.
struct Exr {
    std::map<std::string, Image> layers;
    Notes notes = {};
};

/// Layers that lie elsewhere, since a copy of a large one may not fit in memory.
using LayerViews = std::map<std::string, const Image*>;

/// 32-bit floats, with no loss.
void write_exr(Output& output, const LayerViews& layers, const Notes& notes = {});

/// The layer "" and those of `prefixes` that the file has. Throws InputError.
Exr read_exr(const std::filesystem::path& path, const std::vector<std::string>& prefixes = {});

/// Reads no more than the header. Throws InputError.
Notes read_exr_notes(const std::filesystem::path& path);

/// The width and the height, from the header alone. Throws InputError.
glm::ivec2 read_exr_size(const std::filesystem::path& path);

/// The notes whose names begin with the prefix, under the rest of their names.
Notes notes_under(const Notes& notes, const std::string& prefix);

}  // namespace lw
