// Scene files: an OBJ, Mitsuba XML or glTF file, and an optional TOML file of the same name.
#pragma once

#include <filesystem>
#include <optional>

#include "common/scene/model.h"

namespace lw {

/// What the command line says in place of the TOML file.
struct Overrides {
    std::optional<std::array<int, 2>> size;
    std::optional<int> max_length;
};

struct LoadedModel {
    Model model;
    std::vector<std::string> notices;  // what was assumed, mended or ignored, a line each
    std::string description;           // for --describe
    std::string toml;                  // the settings in force, as a file that can be edited
};

/// Whether the name ends as that of a scene does. load_model takes any other for an OBJ file.
bool is_scene_name(const std::filesystem::path& file);

/// Throws InputError, naming the file, the line where it is known, and the cause.
LoadedModel load_model(const std::filesystem::path& file, const Overrides& overrides = {});

}  // namespace lw
