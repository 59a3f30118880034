// MTL files: what they say, and what the programs that wrote them meant.
#pragma once

#include <map>

#include "common/load/mesh.h"
#include "common/scene/model.h"

namespace lw {

/// A texture's file, and the map from a corner's uv to the picture.
struct TextureUse {
    std::filesystem::path named_in = {};
    std::string name = {};             // empty if there is no texture
    Map map = {};                      // without its texture, until that has been read
    std::optional<char> channel = {};  // r, g, b, l for luminance, m for alpha or C for all three
    bool srgb_numbers = false;         // whether even a map of numbers is stored as colours are
    std::string_view embedded = {};    // the picture, if `named_in` holds it
};

/// Those that sign their files, and mean something of their own by some key.
enum class Exporter { other, blender, max, cinema };

/// One newmtl block. Exporters differ as much in what they leave out as in what they write.
struct MtlEntry {
    /// By keyword in lower case. One number fills all channels, and a map that has been read has
    /// its mean here.
    std::map<std::string, Rgb> values;
    std::map<std::string, TextureUse> maps;
    Exporter exporter = Exporter::other;

    bool has(const char* key) const { return values.contains(key); }
    bool has_map(const char* key) const { return maps.contains(key); }
    TextureUse map(const char* key) const { return has_map(key) ? maps.at(key) : TextureUse(); }
    Rgb colour(const char* key, double absent) const {
        return has(key) ? values.at(key) : Rgb(absent);
    }
    double number(const char* key, double absent) const { return largest(colour(key, absent)); }
};

struct MtlLibrary {
    std::map<std::string, MtlEntry> entries;
    bool complete = true;  // whether every file was found
};

/// Reads the files that the mesh names, or else the one named like the mesh.
MtlLibrary read_mtl(const Mesh& mesh, Notices& notices);

/// Whether its glass may be a lone sheet that stands for a whole pane.
bool may_be_pane(const MtlEntry& entry);

/// Whether its emission is decoration, such as a dial's or a painted part's.
bool only_glows(const MtlEntry& entry);

/// What its map_Ke is multiplied by.
Rgb emission_scale(const MtlEntry& entry);

/// What is known from outside an entry.
struct Context {
    bool textured;       // a texture will replace its colour
    bool ambient_emits;  // the library has no Ke, so a Ka above 1 stands for it
    bool called_glass;   // by the TOML file
};

/// The nearest of our materials, without its maps.
Material interpret(const MtlEntry& entry, const Context& context);

}  // namespace lw
