// The textures that a scene's files name. Each is read once, however many materials use it.
#pragma once

#include "common/load/mtl.h"

namespace lw {

/// The values that a map takes.
struct Range {
    Rgb low, mean, high;

    bool varies() const { return low != high; }
};

class Textures {
public:
    explicit Textures(Notices& notices) : notices(notices) {}

    /// These give no map, after a notice, if the file cannot be found or decoded.
    Map colours(const TextureUse& use) { return load(use, 'c'); }
    Map numbers(const TextureUse& use) { return load(use, use.channel.value_or('l')); }

    /// Also gives no map if the picture is opaque all over.
    Map alpha(const TextureUse& use) { return load(use, 'm'); }

    Range range(const Map& map);

    /// The same map, with the number that its texture will have in the model.
    Map keep(Map map);

    /// Hands over the textures that were kept.
    std::vector<Texture> take();

private:
    struct Entry {
        Texture texture;
        std::optional<Range> range = {};
        int kept_as = -1;
    };

    /// `part` is 'c' for the colours, or else one of MTL's channels.
    Map load(const TextureUse& use, char part);
    int add(Texture texture);

    Notices& notices;
    FileFinder finder;
    std::vector<Entry> entries;
    std::map<std::pair<std::filesystem::path, char>, int> parts;
    std::set<std::filesystem::path> unreadable;
    std::int64_t texels = 0;
    int kept = 0;
};

}  // namespace lw
