// MTL was made for Phong shading, and each exporter bends it in its own way. These rules come from
// reading what Blender, Maya, 3ds Max, SketchUp and MeshLab write.
#include "common/load/limits.h"
#include "common/load/mtl.h"

namespace lw {
namespace {

constexpr double nearly_black = 0.05;

bool from_blender(const MtlEntry& e) { return e.exporter == Exporter::blender; }
bool is_physical(const MtlEntry& e) {
    return e.has("pr") || e.has("pm") || (!from_blender(e) && e.has_map("map_pr"));
}

/// Blender has used the Principled shader since 2.8, which also gave up Ni 1.
bool is_principled(const MtlEntry& e) { return from_blender(e) && e.number("ni", 1) > 1; }

bool is_grey(const Rgb& colour) { return colour == Rgb(colour.r); }

/// No surface gives back more than it gets.
Rgb reflectance(const Rgb& colour) { return colour / std::max(1.0, largest(colour)); }

/// The GGX width, if the entry has any word on it.
std::optional<double> width(const MtlEntry& e) {
    if (e.has("map_pr") || e.has("pr")) {
        return square(std::clamp(e.number("map_pr", e.number("pr", 0)), 0.0, 1.0));
    }
    if (e.has("pm") || (e.has_map("map_pr") && !e.has("ns"))) return 0.25;  // its map is lost
    if (!e.has("ns")) return {};
    const double ns = std::max(e.number("ns", 0), 0.0);
    if (from_blender(e) && ns >= 1000) return 0;
    if (is_principled(e)) return square(1 - sqrt(ns / 1000));  // Ns = 1000 (1 - roughness)^2
    return sqrt(2 / (ns + 2));                                 // the width of a Phong lobe
}

double dissolve(const MtlEntry& e) {
    const double tr = e.number("tr", 0);
    const double d = e.number("d", tr < 1 ? 1 - tr : 1);  // MeshLab's Tr 1 is opaque
    return d < 0.999 ? std::max(d, 0.0) : 1;
}

/// Whether a d below 1 leaves the surface as it is, and only lets some of the light by.
bool is_veil(const MtlEntry& e) {
    return e.has_map("map_d") || e.has_map("map_kd") || dissolve(e) > (from_blender(e) ? 0.5 : 0.9);
}

/// Nobody models what cannot be seen, so d 0 is a slip for opaque. Blender's map replaces its d.
double opacity(const MtlEntry& e) {
    return dissolve(e) == 0 || (from_blender(e) && e.has_map("map_d")) ? 1 : dissolve(e);
}

double illum(const MtlEntry& e) {
    const double model = e.number("illum", 2);
    // Blender writes 6 for a metal that has alpha.
    const bool has_alpha = e.has_map("map_d") || (dissolve(e) < 1 && is_veil(e));
    return model == 6 && is_principled(e) && has_alpha && e.number("d", 1) > 0 ? 3 : model;
}

/// Whether the entry asks for refraction by name.
bool refracts(const MtlEntry& e) {
    if (e.exporter == Exporter::cinema && !e.has("ni")) return false;  // illum 7 is its default
    return illum(e) == 6 || illum(e) == 7;
}

/// Ni, Tf and illum 4 prove nothing alone: Maya and 3ds Max write them on opaque surfaces.
bool is_glass(const MtlEntry& e) {
    const Rgb tf = e.colour("tf", 0);
    const bool transparent = illum(e) == 4 || illum(e) == 9;
    const bool black = e.number("kd", 0) == 0;
    if (refracts(e)) return true;
    if (dissolve(e) < 1 && !is_veil(e) && (dissolve(e) > 0 || transparent)) return true;
    if (e.has("pm") || (is_principled(e) && !e.has("ns"))) {  // Tf is the weight of transmission
        return largest(tf) >= 0.5 || !is_grey(tf);
    }
    if (e.has("pr")) return largest(tf) > 0;
    if (e.has_map("map_kd") || e.has_map("map_d")) return false;
    const bool filters = largest(tf) > 0 && largest(1.0 - tf) > 0.1;
    if (filters && (transparent || (black && !is_grey(tf)))) return true;
    // Without its index, it would be nothing but black.
    const bool bends = e.number("ni", 1) >= least_ior && e.number("ni", 1) != 1;
    return bends && black && e.exporter == Exporter::other &&
           (transparent || (!e.has("illum") && e.number("ks", 0) < nearly_black));
}

/// Exporters write Ni 1, 0 or -1 when they have no index.
double index_of_refraction(const MtlEntry& e) {
    const double ni = e.number("ni", 1);
    if (ni > 1) return std::clamp(ni, 1 + least_ior_step, most_ior);
    return ni < 1 && ni >= least_ior ? std::min(ni, 1 - least_ior_step) : 1.5;
}

Material glass(const MtlEntry& e) {
    const Rgb kd = e.colour("kd", 0), tf = e.colour("tf", 1);
    Rgb tint = reflectance(tf);
    // A dark grey Tf is meant to look clear, and beside Pm it is a weight.
    if (is_grey(tf) && (tf.r < 0.25 || e.has("pm"))) tint = Rgb(1);
    if (is_grey(tf) && !refracts(e) && largest(kd) > nearly_black) tint = kd / largest(kd);
    // Elsewhere Ns describes a highlight, not frosting.
    const bool may_be_rough = e.has("pr") || e.has("map_pr") || (from_blender(e) && refracts(e));
    return {.kind = Kind::glass,
            .colour = tint,
            .alpha = may_be_rough ? width(e).value_or(0) : 0,
            .eta = index_of_refraction(e)};
}

bool is_metal(const MtlEntry& e, bool by_ks) {
    if (e.has("map_pm") || e.has("pm")) return e.number("map_pm", e.number("pm", 0)) >= 0.5;
    if (illum(e) == 3) return by_ks || e.number("ka", 1) >= 0.5;  // Blender's Ka is its metallic
    return illum(e) == 5;
}

/// Kd and Ks keep their values if they sum to 1 or less. Otherwise Ks is only how bright a
/// highlight should look, and the coat gets what Kd leaves, or the 4% of a varnish.
Material plastic(const MtlEntry& e, const Rgb& kd, double ks, double alpha) {
    Material m{.kind = Kind::plastic, .colour = kd, .alpha = alpha};
    if (from_blender(e) || is_physical(e)) {
        m.coat = 0.08 * ks;  // Blender's specular 0.5 is a reflectance of 4%
    } else {
        m.coat = std::min(ks, std::max(1 - largest(kd), 0.04));
        if (m.coat < 1) m.colour = reflectance(kd / (1 - m.coat));
    }
    return m;
}

Material solid(const MtlEntry& e, const Rgb& kd, bool textured) {
    // Blender leaves out a value that a texture drives.
    const Rgb ks = reflectance(e.colour("ks", is_physical(e) || is_principled(e) ? 0.5 : 0));
    const bool dark = largest(kd) < nearly_black || (!e.has("kd") && !textured && e.has("ks"));
    // The Principled shader keeps a metal's colour in Kd, however dark, beside a Ks of 0.5.
    const bool by_ks = dark && !(is_principled(e) && e.number("kd", 0) > 0) &&
                       !((is_principled(e) || e.has("pm")) && ks == Rgb(0.5));
    const std::optional<double> alpha = width(e);
    if (is_metal(e, by_ks)) {
        const bool mirror = e.number("ns", 0) >= 1000 && !is_physical(e);
        return {.kind = Kind::metal,
                .colour = largest(ks) > 0 && (by_ks || illum(e) == 5) ? ks : kd,
                .alpha = mirror ? 0 : alpha.value_or(0)};
    }
    if (illum(e) < 2 || largest(ks) == 0 || alpha.value_or(1) == 1) return {.colour = kd};
    if (largest(kd) == 0 && !from_blender(e) && !is_physical(e)) {  // nothing but a highlight
        return {.kind = Kind::metal, .colour = ks, .alpha = *alpha};
    }
    return plastic(e, kd, largest(ks), *alpha);
}

Rgb mean_emission(const MtlEntry& e) {
    return e.has("map_ke") ? emission_scale(e) * e.colour("map_ke", 1) : e.colour("ke", 0);
}

}  // namespace

bool may_be_pane(const MtlEntry& e) {
    return (!refracts(e) || e.number("ni", 0) == 1) && index_of_refraction(e) > 1;
}

bool only_glows(const MtlEntry& e) {
    return largest(mean_emission(e)) <= 1 && (e.exporter == Exporter::max || e.has_map("map_ke"));
}

Rgb emission_scale(const MtlEntry& e) {
    // Beside a map, Blender writes no Ke, or the black that the map replaced.
    return from_blender(e) && e.number("ke", 0) == 0 ? Rgb(1) : e.colour("ke", 1);
}

Material interpret(const MtlEntry& e, const Context& context) {
    const bool by_ka = context.ambient_emits && e.number("ka", 0) > 1;
    const Rgb emission = by_ka ? max(e.colour("ka", 0), 0.0) : mean_emission(e);
    const bool emits = largest(emission) > 0;
    Rgb kd = reflectance(e.colour("kd", emits ? 0 : 0.5));
    if (e.has_map("map_kd") && largest(kd) == 0) kd = Rgb(0.5);  // Maya's Kd beside a texture
    if (context.textured) kd = Rgb(1);

    if (emits) return {.colour = kd, .emission = emission};
    if (is_glass(e) || (context.called_glass && dissolve(e) < 1 && !e.has_map("map_d")))
        return glass(e);
    Material m = solid(e, kd, context.textured);
    m.opacity = opacity(e);
    return m;
}

}  // namespace lw
