// From what a scene's files say of its surfaces, and the TOML file's changes, to materials.
#pragma once

#include "common/load/settings.h"
#include "common/load/textures.h"

namespace lw {

/// What the files said about a material, beyond what a renderer needs.
struct MaterialSource {
    TextureUse texture = {}, radiance_texture = {}, roughness_texture = {}, opacity_texture = {},
               metallic_texture = {};
    bool see_through = false;  // it is glass, and a lone sheet of it stands for a pane
    bool glows = false;        // it emits to look bright, and not to light the scene
};

/// A material of a format that says just what it means. Its maps are still in the source.
struct Surface {
    Material material;
    MaterialSource source = {};
};

/// What an MTL entry comes to, for a scene of another format that borrows it.
Surface surface_of(const MtlEntry& entry);

/// Sets the model's materials and textures, one material for each of the mesh's.
std::vector<MaterialSource> adopt_materials(const Mesh& mesh, const std::vector<Surface>& surfaces,
                                            Textures& textures, const SceneSettings& settings,
                                            Model& model, Notices& notices);

/// The same from an OBJ file's MTL files. It renumbers the mesh's parts to match.
std::vector<MaterialSource> choose_materials(Mesh& mesh, const SceneSettings& settings,
                                             Model& model, Notices& notices);

inline bool emits(const Material& material) { return largest(material.emission) > 0; }

}  // namespace lw
