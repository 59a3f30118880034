// Mitsuba's BSDFs, as our materials. The defaults are those of its manual.
#include "common/load/mitsuba/reading.h"
#include "common/scene/fresnel.h"

namespace lw {
namespace {

const std::map<std::string, double> indices{
    {"vacuum", 1},        {"helium", 1.00004},         {"hydrogen", 1.00013},
    {"air", 1.000277},    {"carbon dioxide", 1.00045}, {"water", 1.333},
    {"acetone", 1.36},    {"ethanol", 1.361},          {"carbon tetrachloride", 1.461},
    {"glycerol", 1.4729}, {"benzene", 1.501},          {"silicone oil", 1.52045},
    {"bromine", 1.661},   {"water ice", 1.31},         {"fused quartz", 1.458},
    {"pyrex", 1.47},      {"acrylic glass", 1.49},     {"polypropylene", 1.49},
    {"bk7", 1.5046},      {"sodium chloride", 1.544},  {"amber", 1.55},
    {"pet", 1.575},       {"diamond", 2.419}};

/// Measured spectra, as RGB (Bitterli 2016).
const std::map<std::string, Conductor> metals{
    {"ag", {{0.155, 0.117, 0.138}, {4.828, 3.122, 2.147}}},
    {"al", {{1.657, 0.880, 0.521}, {9.224, 6.270, 4.837}}},
    {"au", {{0.143, 0.375, 1.442}, {3.983, 2.386, 1.603}}},
    {"cr", {{4.370, 2.917, 1.655}, {5.206, 4.231, 3.755}}},
    {"cu", {{0.200, 0.924, 1.102}, {3.913, 2.453, 2.142}}},
    {"w", {{4.371, 3.300, 2.998}, {3.501, 2.605, 2.274}}}};

double index_of(const Element& e, const char* name, const std::string& absent) {
    const std::string word = lower_case(e.text(name, absent));
    if (indices.contains(word)) return indices.at(word);
    return e.number(name, 1, least_ior, most_ior);
}

double relative_index(const Element& e, const std::string& absent) {
    return index_of(e, "intior", absent) / index_of(e, "extior", "air");
}

Rgb highest(Reading& in, const Paint& paint) {
    return paint.use.map ? in.scene.textures.range(paint.use.map).high : paint.mean;
}

/// Mitsuba scales down what would give back more light than it gets.
double conserving(const Rgb& most) { return largest(most) > 1 + 1e-9 ? 0.99 / largest(most) : 1; }

Paint reflectance(Reading& in, const Element& e, const char* name, double absent) {
    const Paint paint = paint_of(in, e, name, absent);
    return scaled(paint, Rgb(conserving(highest(in, paint))));
}

Paint curved(Reading& in, const Paint& paint, double power, double F) {
    if (!paint.use.map) return {curve(paint.mean, power, F)};
    return in.scene.paint(paint.use, in.scene.textures.curved(paint.use.map, power, F), paint.mean);
}

Surface painted(Material m, const Paint& colour) {
    m.colour = min(colour.mean, 1.0);
    return {m, {.texture = colour.use}};
}

void roughen(Reading& in, const Element& e, Surface& s) {
    if (!e.type().starts_with("rough")) return;
    const Paint alpha = paint_of(in, e, "alpha", 0.1);
    const double u = paint_of(in, e, "alphau", alpha.mean.r).mean.r,
                 v = paint_of(in, e, "alphav", u).mean.r;
    if (u != v) in.scene.stand_in(e.where(), "anisotropic roughness", "the geometric mean");
    s.material.alpha = std::min(sqrt(u * v), 1.0);
    s.source.roughness_texture = curved(in, alpha, 0.5, 0).use;
    const std::string distribution = lower_case(e.text("distribution", "beckmann"));
    s.material.distribution = distribution == "ggx" ? Distribution::ggx : Distribution::beckmann;
    if (distribution != "ggx" && distribution != "beckmann")
        in.scene.stand_in(e.where(), "the distribution " + shown(distribution), "Beckmann's");
}

Surface conductor(Reading& in, const Element& e) {
    Surface s = painted({.kind = Kind::metal}, reflectance(in, e, "specularreflectance", 1));
    const std::string name = e.text("material", in.document.major_version < 2 ? "Cu" : "none");
    const bool given = e.find("eta") != nullptr && e.find("k") != nullptr;
    if (name == "none" && !given) return s;
    const std::string symbol = lower_case(name.substr(0, name.find('_')));
    if (!given && !metals.contains(symbol))
        in.scene.stand_in(e.where(), "the metal " + shown(name), "aluminium");
    Conductor metal = metals.at(metals.contains(symbol) ? symbol : "al");
    const double outside = index_of(e, "exteta", "air");
    for (const auto& [key, part] : {std::pair("eta", &metal.eta), {"k", &metal.k}}) {
        if (e.find(key) != nullptr) *part = paint_of(in, e, key, 0).mean;
        *part = clamp(*part / outside, 1e-3, 1e3);
    }
    s.material.conductor = metal;
    return s;
}

Surface dielectric(Reading& in, const Element& e) {
    if (reflectance(in, e, "specularreflectance", 1).mean != Rgb(1))
        in.scene.stand_in(e.where(), "glass that tints what it reflects", "white");
    Surface s = painted(glass_of(Rgb(1), 0, relative_index(e, "bk7")),
                        reflectance(in, e, "speculartransmittance", 1));
    if (e.type() != "thindielectric") return s;
    in.stand_in(e, "a pane where it is flat, and solid glass elsewhere");
    s.material.colour = sqrt(s.material.colour);  // at each of the two surfaces
    s.source.see_through = true;
    return s;
}

/// With `nonlinear`, the light that the coat turns back is coloured again at each try.
Surface coat_over(Reading& in, const Element& e, Paint base, bool nonlinear,
                  const std::string& index) {
    const double eta = std::clamp(relative_index(e, index), 1 + least_ior_step, most_ior);
    if (nonlinear) base = curved(in, base, 1, 1 - (1 - mean_fresnel(eta)) / square(eta));
    const Rgb gloss = reflectance(in, e, "specularreflectance", 1).mean;
    if (gloss == Rgb(0)) return painted({}, scaled(base, Rgb(1 - mean_fresnel(eta))));
    if (gloss != Rgb(1))
        in.scene.stand_in(e.where(), "a coat that tints what it reflects", "white");
    return painted({.kind = Kind::coated, .eta = eta}, base);
}

Surface phong(Reading& in, const Element& e) {
    const Paint diffuse = paint_of(in, e, "diffusereflectance", 0.5);
    const Paint specular = paint_of(in, e, "specularreflectance", 0.2);
    if (specular.use.map) in.scene.stand_in(e.where(), "a textured highlight", "its mean");
    const double scale = conserving(highest(in, diffuse) + highest(in, specular));
    double alpha = sqrt(2 / (paint_of(in, e, "exponent", 30).mean.r + 2));
    if (e.type() == "ward") {
        const double both = paint_of(in, e, "alpha", 0.1).mean.r;
        alpha = 2 * sqrt(paint_of(in, e, "alphau", both).mean.r *
                         paint_of(in, e, "alphav", both).mean.r);
        in.stand_in(e, "Phong's");
    }
    return painted(
        {.kind = Kind::phong, .alpha = std::min(alpha, 1.0), .specular = scale * specular.mean},
        scaled(diffuse, Rgb(scale)));
}

Surface principled(Reading& in, const Element& e) {
    const double root = sqrt(0.08 * e.number("specular", 0.5, 0, 10));
    return surface_of(Principled{paint_of(in, e, "basecolor", 0.5),
                                 paint_of(in, e, "roughness", 0.5), paint_of(in, e, "metallic", 0),
                                 paint_of(in, e, "spectrans", 0).mean.r,
                                 e.number("eta", (1 + root) / (1 - root)), true});
}

std::size_t heaviest(Reading& in, const Element& e) {
    if (e.type() == "blendbsdf") return paint_of(in, e, "weight", 0.5).mean.r > 0.5 ? 1 : 0;
    const Element* const list = e.find("weights");
    const std::vector<double> weights =
        list != nullptr ? list->numbers("value") : std::vector<double>();
    return std::max_element(weights.begin(), weights.end()) - weights.begin();
}

/// A BSDF that holds others.
Surface wrapper(Reading& in, const Element& e, const std::vector<const Element*>& inner,
                int depth) {
    const std::string type = e.type();
    const bool mixes = type == "blendbsdf" || type == "mixturebsdf";
    Surface s =
        read_bsdf(in, *inner[mixes ? std::min(heaviest(in, e), inner.size() - 1) : 0], depth + 1);
    if (type == "mask") {
        const Paint opacity = paint_of(in, e, "opacity", 0.5);
        s.source.opacity_texture = opacity.use;
        if (!opacity.use.map) s.material.opacity *= std::min(opacity.mean.r, 1.0);
    } else if (type.ends_with("coating") && s.material.kind == Kind::diffuse) {
        s = coat_over(in, e, {s.material.colour, s.source.texture}, true, "bk7");
        roughen(in, e, s);
    } else if (type != "twosided" || inner.size() > 1) {
        in.stand_in(e, mixes ? "its heaviest part" : "the first BSDF within it");
    }
    return s;
}

Surface single(Reading& in, const Element& e) {
    const std::string type = e.type();
    if (type.ends_with("conductor")) return conductor(in, e);
    if (type.ends_with("dielectric")) return dielectric(in, e);
    if (type.ends_with("plastic"))
        return coat_over(in, e, reflectance(in, e, "diffusereflectance", 0.5),
                         e.flag("nonlinear", false), "polypropylene");
    if (type == "phong" || type == "ward") return phong(in, e);
    if (type == "principled") return principled(in, e);
    if (type == "null") return {{.opacity = 0}};
    const char* name = "reflectance";
    for (const char* other : {"diffusereflectance", "basecolor", "transmittance"}) {
        if (e.find(other) != nullptr) name = other;
    }
    Surface s = painted({.opacity = type == "difftrans" ? 0.5 : 1}, reflectance(in, e, name, 0.5));
    if (type != "diffuse") in.stand_in(e, type == "difftrans" ? "a diffuse veil" : "a diffuse one");
    return s;
}

}  // namespace

Surface read_bsdf(Reading& in, const Element& bsdf, int depth) {
    if (depth > nesting_limit)
        throw bsdf.error("BSDFs are nested too deeply, or refer to themselves");
    const std::vector<const Element*> inner = bsdf.all("bsdf");
    if (!inner.empty()) return wrapper(in, bsdf, inner, depth);
    Surface s = single(in, bsdf);
    if (s.material.kind != Kind::diffuse) roughen(in, bsdf, s);
    return s;
}

}  // namespace lw
