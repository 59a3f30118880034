// Mitsuba's textures.
#include "common/load/mitsuba/reading.h"

namespace lw {
namespace {

void lay(Reading& in, const Element& e, Map& map) {
    const Matrix to_uv = e.transform("touv");
    if (abs(to_uv[0][1]) + abs(to_uv[1][0]) > 1e-6)
        in.scene.stand_in(e.where(), "a turned texture", "its scale and offset alone");
    const double both = e.number("uvscale", 1);
    map.scale =
        Vec2(e.number("uscale", both), e.number("vscale", both)) * Vec2(to_uv[0][0], to_uv[1][1]);
    map.offset = Vec2(e.number("uoffset", 0), e.number("voffset", 0)) + Vec2(to_uv[3] + to_uv[2]);
    map = with_v_up(map);
}

Paint bitmap(Reading& in, const Element& e, bool is_number) {
    const std::optional<std::filesystem::path> file = in.find(e);
    TextureUse use{*e.file, file ? absolute(*file).string() : e.text("filename")};
    lay(in, e, use.map);
    const std::string wrap = e.text("wrapmode", "repeat");
    for (int axis = 0; axis < 2; ++axis) {
        const std::string mode = e.text(axis == 0 ? "wrapmodeu" : "wrapmodev", wrap);
        use.map.clamp[axis] = mode != "repeat" && mode != "mirror";
        if (mode != "repeat" && mode != "clamp")
            in.scene.stand_in(e.where(), "the wrap mode " + shown(mode),
                              use.map.clamp[axis] ? "clamp" : "repeat");
    }
    const double gamma = e.number("gamma", 0);
    const std::string channel = e.text("channel");
    use.srgb_numbers = !e.flag("raw", false) && gamma != 1;
    use.channel = channel == "a"                                       ? 'm'
                  : channel == "r" || channel == "g" || channel == "b" ? channel[0]
                  : is_number                                          ? 'l'
                                                                       : 'C';
    const Map map = in.scene.textures.numbers(use);
    use.name = e.text("filename");
    return in.scene.paint(use, map, Rgb(channel == "a" ? 1 : 0.5));
}

Paint paint_at(Reading& in, const Element* e, double absent, bool is_number, int depth) {
    if (e == nullptr) return {Rgb(absent)};
    if (e->tag != "texture") return {is_number ? Rgb(luminance(colour_of(*e))) : colour_of(*e)};
    if (depth > 3) throw e->error("textures are nested too deeply, or refer to themselves");
    const auto child = [&](const char* name, double otherwise) {
        return paint_at(in, e->find(name), otherwise, is_number, depth + 1);
    };
    const std::string type = e->type();
    if (type == "bitmap") return bitmap(in, *e, is_number);
    if (type == "checkerboard") {
        Map map = in.scene.textures.checkerboard();
        lay(in, *e, map);
        map.base = child("color0", 0.4).mean;
        map.gain = child("color1", 0.2).mean - map.base;
        return in.scene.paint({*e->file, type}, map, map.base);
    }
    if (type == "scale") {
        const std::vector<const Element*> inner = e->all("texture");
        return scaled(
            inner.empty() ? child("value", 1) : paint_at(in, inner[0], 1, is_number, depth + 1),
            child("scale", 1).mean);
    }
    const Rgb plain =
        e->find("color0") ? child("color0", 0).mean : child("interiorcolor", 0.5).mean;
    in.stand_in(*e, "a plain colour");
    return {plain};
}

}  // namespace

Paint scaled(Paint paint, const Rgb& factor) {
    for (Rgb* part : {&paint.mean, &paint.use.map.base, &paint.use.map.gain}) *part *= factor;
    return paint;
}

Paint paint_of(Reading& in, const Element& parent, std::string_view name, double absent) {
    static const std::set<std::string_view> numbers{"alpha",     "alphau",   "alphav", "opacity",
                                                    "roughness", "metallic", "weight"};
    return paint_at(in, parent.find(name), absent, numbers.contains(name), 0);
}

}  // namespace lw
