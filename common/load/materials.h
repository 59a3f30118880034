// From the names in an OBJ file to materials and textures.
#pragma once

#include "common/load/mtl.h"
#include "common/load/settings.h"

namespace lw {

/// What the files said about a material, beyond what a renderer needs.
struct MaterialSource {
    TextureUse texture, radiance_texture, roughness_texture, opacity_texture;
    bool see_through = false;  // it is glass, and a lone sheet of it stands for a pane
    bool glows = false;        // it emits to look bright, and not to light the scene
};

/// Sets the model's materials and textures, and renumbers the mesh's parts to match.
std::vector<MaterialSource> choose_materials(Mesh& mesh, const SceneSettings& settings,
                                             Model& model, Notices& notices);

inline bool emits(const Material& material) { return largest(material.emission) > 0; }

}  // namespace lw
