// glTF's materials. Each value is a factor, times a texture if there is one.
#include <fmt/format.h>

#include "common/load/gltf/file.h"
#include "common/load/limits.h"

namespace lw {
namespace {

struct Painter {
    Import& scene;
    GltfFile& file;
    std::optional<std::size_t> uv_set = {};

    void stand_in(const char* lacking, const char* instead) const {
        scene.stand_in(file.path.string() + ": " + file.context, lacking, instead);
    }

    /// `channel` is 'c' for sRGB colours, or else as TextureUse has it.
    Paint operator()(const Json& owner, const char* key, char channel, const Rgb& factor) {
        if (!(largest(-factor) <= 0 && largest(factor) <= number_limit))
            throw file.error(fmt::format("the factor of {} is negative, or too large", key));
        if (!owner.contains(key) || factor == Rgb(0)) return {factor};
        const Json &texture = file.entry("textures", owner[key].at("index")),
                   &moved = extension_of(owner[key], "KHR_texture_transform");
        if (!texture.contains("source")) {
            stand_in("a texture that is no PNG or JPEG", "a plain colour");
            return {factor};
        }
        const std::size_t set =
            file.whole(moved, "texCoord", file.whole(owner[key], "texCoord", 0));
        uv_set = uv_set.value_or(set);
        if (set != uv_set) stand_in("a second set of texture points", "the first");
        if (moved.value("rotation", 0.0) != 0)
            stand_in("a turned texture", "its scale and offset alone");

        TextureUse use = file.image(texture["source"]);
        use.channel = channel;
        use.map = with_v_up({.scale = numbers_of(moved, "scale", Vec2(1)),
                             .offset = numbers_of(moved, "offset", Vec2(0)),
                             .gain = factor});
        for (int axis = 0; axis < 2 && texture.contains("sampler"); ++axis) {
            constexpr std::size_t clamp_to_edge = 33071, mirrored_repeat = 33648;
            const std::size_t wrap = file.whole(file.entry("samplers", texture["sampler"]),
                                                axis == 0 ? "wrapS" : "wrapT", 0);
            use.map.clamp[axis] = wrap == clamp_to_edge;
            if (wrap == mirrored_repeat)
                stand_in("a texture that repeats in mirror image", "plain repeats");
        }
        return scene.paint(use, scene.textures.numbers(use), factor);
    }
};

Principled principled(Painter& paint, const Json& m, const Paint& colour) {
    const Json &pbr = part_of(m, "pbrMetallicRoughness"),
               &specular = extension_of(m, "KHR_materials_specular"),
               &clear = extension_of(m, "KHR_materials_transmission"),
               &older = extension_of(m, "KHR_materials_pbrSpecularGlossiness");
    if (!older.empty()) {
        paint.stand_in("specular and glossiness", "a clear coat");
        return {colour,   {Rgb(std::max(1 - older.value("glossinessFactor", 1.0), 0.0))},
                {Rgb(0)}, 0,
                1.5,      true};
    }
    const Paint transmission =
        paint(clear, "transmissionTexture", 'r', Rgb(clear.value("transmissionFactor", 0.0)));
    if (transmission.mean.r > 0 && transmission.mean.r < 1)
        paint.stand_in("partial transmission", "glass from 0.5 up, and none below");
    return {colour,
            paint(pbr, "metallicRoughnessTexture", 'g', Rgb(pbr.value("roughnessFactor", 1.0))),
            paint(pbr, "metallicRoughnessTexture", 'b', Rgb(pbr.value("metallicFactor", 1.0))),
            transmission.mean.r,
            extension_of(m, "KHR_materials_ior").value("ior", 1.5),
            specular.value("specularFactor", 1.0) *
                    largest(numbers_of(specular, "specularColorFactor", Rgb(1))) >
                0};
}

/// A mask's step is so steep that no value of 8 bits lies on it.
void add_holes(const Json& m, Paint alpha, Surface& s) {
    if (m.value("alphaMode", "") == "MASK") {
        constexpr double steep = 1e4;
        const double cutoff = m.value("alphaCutoff", 0.5);
        alpha.mean = Rgb(alpha.mean.r >= cutoff ? 1 : 0);
        alpha.use.map.gain *= steep;
        alpha.use.map.base = Rgb(1 - steep * std::min(cutoff, 2.0));
    }
    s.source.opacity_texture = alpha.use;
    if (!alpha.use.map) s.material.opacity = std::min(alpha.mean.r, 1.0);
}

}  // namespace

GltfMaterial read_material(Import& scene, GltfFile& file, const Json& index) {
    const Json& m = file.entry("materials", index);
    const std::string name = m.value("name", fmt::format("material {}", file.whole(index)));
    file.context = "the material " + shown(name);
    Painter paint{scene, file};

    const Json& older = extension_of(m, "KHR_materials_pbrSpecularGlossiness");
    const Json& pbr = older.empty() ? part_of(m, "pbrMetallicRoughness") : older;
    const char* const texture = older.empty() ? "baseColorTexture" : "diffuseTexture";
    const glm::dvec4 factor =
        numbers_of(pbr, older.empty() ? "baseColorFactor" : "diffuseFactor", glm::dvec4(1));
    Surface s = surface_of(principled(paint, m, paint(pbr, texture, 'c', factor)));
    s.source.see_through = s.material.kind == Kind::glass;

    const double strength =
        extension_of(m, "KHR_materials_emissive_strength").value("emissiveStrength", 1.0);
    const Paint radiance =
        paint(m, "emissiveTexture", 'c', strength * numbers_of(m, "emissiveFactor", Rgb(0)));
    if (largest(radiance.mean) > 0) {
        if (radiance.use.map || s.source.see_through)
            paint.stand_in("a lamp that is glossy or clear", "a diffuse one");
        s = {{.colour = s.material.colour, .emission = radiance.use.map ? Rgb(1) : radiance.mean},
             {.texture = s.source.texture,
              .radiance_texture = radiance.use,
              .glows = radiance.use.map && strength <= 1}};
    }
    if (m.value("alphaMode", "OPAQUE") != "OPAQUE")
        add_holes(m, paint(pbr, texture, 'm', Rgb(factor.a)), s);
    if (m.contains("normalTexture")) paint.stand_in("a normal map", "the mesh's normals");
    s.material.name = name;
    return {s, paint.uv_set.value_or(0), m.value("doubleSided", false)};
}

}  // namespace lw
