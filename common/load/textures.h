// The textures that a scene's files name. Each is read once, however many materials use it.
#pragma once

#include "common/load/mtl.h"

namespace lw {

/// The values that a map takes.
struct Range {
    Rgb low, mean, high;

    bool varies() const { return low != high; }
};

/// Other programs' numbers become ours by a power, or by a coat that sends the share F back down.
inline Rgb curve(const Rgb& y, double power, double F) {
    const Rgb raised = pow(clamp(y, 0.0, 1.0), Rgb(power));
    return raised * (1 - F) / (1.0 - F * raised);
}

class Textures {
public:
    explicit Textures(Notices& notices) : notices(notices) {}

    /// These give no map, after a notice, if the file cannot be found or decoded.
    Map colours(const TextureUse& use) { return load(use, 'c'); }
    Map numbers(const TextureUse& use) { return load(use, use.channel.value_or('l')); }

    /// Also gives no map if the picture is opaque all over.
    Map alpha(const TextureUse& use) { return load(use, 'm'); }

    /// Two squares by two. It is 0 at the top left, and 1 beside that.
    Map checkerboard();

    /// A map whose values are the `curve` of this one's.
    Map curved(const Map& map, double power, double F);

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

    /// `part` is 'c' for sRGB colours, 'C' for linear ones, or else one of MTL's channels.
    Map load(const TextureUse& use, char part);
    int add(Texture texture);

    Notices& notices;
    FileFinder finder;
    std::vector<Entry> entries;
    std::map<std::tuple<std::filesystem::path, char, bool>, int> parts;  // the last is for sRGB
    std::map<std::array<double, 9>, int> curves;
    std::set<std::filesystem::path> unreadable;
    std::int64_t texels = 0;
    int kept = 0, checkers = -1;
};

}  // namespace lw
