// The files that textures and skies come from.
#pragma once

#include "common/load/text.h"
#include "common/scene/model.h"

namespace lw {

struct Picture {
    Texture colour;
    std::optional<Texture> alpha = {};  // if any texel is not opaque
};

/// A file of its own, or else bytes within a scene's file. Those hold whole numbers.
struct PictureFile {
    std::filesystem::path path;
    std::string_view embedded = {};
};

/// Nothing, if the file is damaged or of an unknown format. `srgb` says that its whole numbers
/// stand for colours; HDR, PFM and EXR files are always linear. The picture's size is added to
/// `texels`, and one that passes a limit is refused.
std::optional<Picture> read_picture(const PictureFile& file, bool srgb, std::int64_t& texels,
                                    Notices& notices);

}  // namespace lw
