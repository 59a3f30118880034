// The files that textures and skies come from.
#pragma once

#include "common/load/text.h"
#include "common/scene/model.h"

namespace lw {

struct Picture {
    Texture colour;
    std::optional<Texture> alpha = {};  // if any texel is not opaque
};

/// Nothing, if the file is damaged or of an unknown format. `srgb` says that its whole numbers
/// stand for colours; HDR and EXR files are always linear. The picture's size is added to `texels`,
/// and one that passes a limit is refused.
std::optional<Picture> read_picture(const std::filesystem::path& file, bool srgb,
                                    std::int64_t& texels, Notices& notices);

}  // namespace lw
