// Maps of every sort, and the pictures that they come from.
#include <stb_image_write.h>

#include "common/scene/texture.h"
#include "tests/load/scene_files.h"

namespace lw {
namespace {

using namespace std::string_literals;

const Vec2 left(0.25, 0.5), right(0.75, 0.5);

/// A row of texels, of `channels` bytes each.
void put_png(const SceneFiles& files, const std::string& name, int channels,
             const std::vector<std::uint8_t>& bytes) {
    const int width = static_cast<int>(bytes.size()) / channels;
    REQUIRE(stbi_write_png(files.path(name).c_str(), width, 1, channels, bytes.data(), 0) != 0);
}

Model with(const SceneFiles& files, const std::string& lines, const std::string& keys = "",
           const std::string& header = "") {
    return files.load(mapped_obj, block(header, lines), "[material.m]\n" + keys).model;
}

/// The opacity on the left and on the right.
Vec2 opacities(const Model& m) { return {opacity_at(m, 0, left), opacity_at(m, 0, right)}; }

Rgb colour_at(const Model& m, const Vec2& uv) {
    REQUIRE(m.materials[0].colour_map);
    return look_up(m, m.materials[0].colour_map, uv);
}

}  // namespace

TEST_CASE("a mask, or the alpha of the colours, cuts a surface out") {
    const SceneFiles files;
    put_png(files, "grey.png", 1, {0, 51});
    put_png(files, "leaf.png", 4, {0, 255, 0, 255, 0, 255, 0, 0});
    put_png(files, "solid.png", 4, {0, 255, 0, 255, 255, 0, 0, 255});
    put_png(files, "white.png", 3, {255, 255, 255});
    for (const auto& [lines, wanted] :
         std::vector<std::pair<std::string, Vec2>>{{"map_d grey.png", {0, 0.2}},
                                                   {"d 0;map_d grey.png", {0, 0.2}},
                                                   {"d 0.5;map_d grey.png", {0, 0.1}},
                                                   {"map_d leaf.png", {1, 0}},
                                                   {"map_d -mm 1 -1 leaf.png", {0, 1}},
                                                   {"map_d -imfchan r solid.png", {0, 1}},
                                                   {"map_Kd leaf.png", {1, 0}},
                                                   {"map_Kd -o 0.5 -mm 0 0.5 leaf.png", {0, 1}},
                                                   {"map_Kd leaf.png;map_d leaf.png", {1, 0}},
                                                   {"map_Kd leaf.png;map_d grey.png", {0, 0.2}},
                                                   {"map_Kd solid.png;d 0.25", {0.25, 0.25}},
                                                   {"Ke 1;d 0.25;map_d leaf.png", {1, 0}}}) {
        INFO(lines);
        const Model m = with(files, lines);
        CHECK(m.materials[0].kind == Kind::diffuse);
        CHECK(near({opacities(m), 0}, {wanted, 0}));
    }
    for (const std::string lines :
         {"map_Kd solid.png", "map_Kd solid.png;map_d solid.png",
          "map_Kd solid.png;map_d white.png", "Ke 1;d 0.5;map_Kd solid.png"}) {
        INFO(lines);
        const Model m = with(files, lines);
        CHECK(!has_holes(m.materials[0]));
        CHECK(m.textures.size() == 1);
    }
    CHECK(opacities(with(files, "Kd 1", "opacity_texture = 'leaf.png'\nopacity = 0.5")) ==
          Vec2(0.5, 0));
    CHECK(opacities(with(files, "map_Kd leaf.png", "opacity = 1")) == Vec2(1));
    CHECK(opacities(with(files, "Kd 1", "texture = 'leaf.png'")) == Vec2(1));
    CHECK(opacities(with(files, "map_Kd solid.png;d 0.5", "kind = 'diffuse'")) == Vec2(1));
    CHECK(with(files, "map_Kd solid.png;d 0.5", "ior = 1.33").materials[0].kind == Kind::glass);
}

TEST_CASE("a lamp emits its map") {
    const SceneFiles files;
    put_png(files, "half.png", 1, {0, 255});
    put_png(files, "white.png", 1, {255, 255});
    for (const Model& m : {with(files, "Ke 3;map_Ke half.png"),
                           with(files, "Kd 0", "radiance = 3\nradiance_texture = 'half.png'")}) {
        const Material& lamp = m.materials[0];
        REQUIRE(lamp.emission_map);
        CHECK(near(lamp.emission * look_up(m, lamp.emission_map, left), Rgb(0)));
        CHECK(near(lamp.emission * look_up(m, lamp.emission_map, right), Rgb(3)));
    }
    CHECK(with(files, "Ke 0;map_Ke half.png", "", "# Blender").materials[0].emission == Rgb(1));
    CHECK(with(files, "Ke 0;map_Ke half.png").textures.empty());
    CHECK(with(files, "Ke 3;map_Ke white.png").textures.empty());
    CHECK(with(files, "Ke 3;map_Ke half.png", "radiance = 2").textures.empty());
    const std::string unmapped = replaced(mapped_obj, "f 1/1 2/2 3/3", "f 1 2 3");
    CHECK(near(files.load(unmapped, block("", "Ke 3;map_Ke half.png")).model.materials[0].emission,
               Rgb(1.5)));
    CHECK(mentions(files.refusal(mapped_obj, block("", "Ke 1e30;map_Ke -mm 0 9 half.png")),
                   "s.mtl: 'm' emits more than"));
}

TEST_CASE("textures drive roughness, and decide what is metal") {
    const SceneFiles files;
    put_png(files, "rough.png", 1, {51, 153});
    put_png(files, "white.png", 1, {255});
    put_png(files, "black.png", 1, {0});
    const std::string blender = "# Blender 3.4.1", base = "Ka 1;Kd .8;Ks .5;Ni 1.45;";
    for (const auto& [m, kind] : std::vector<std::pair<Model, Kind>>{
             {with(files, base + "illum 2;map_Ns rough.png", "", blender), Kind::plastic},
             {with(files, base + "illum 3;map_Ns rough.png", "", blender), Kind::metal},
             {with(files, base + "illum 2;map_Ns rough.png;map_refl white.png", "", blender),
              Kind::metal},
             {with(files, base + "illum 3;map_Pr rough.png;map_Pm black.png", "", blender),
              Kind::plastic},
             {with(files, base + "map_Pr rough.png;Tf 1", "", blender), Kind::glass},
             {with(files, "Kd .8;Pm 1;map_Pr rough.png"), Kind::metal},
             {with(files, "Kd .8", "kind = 'coated'\nroughness_texture = 'rough.png'"),
              Kind::coated}}) {
        const Material& made = m.materials[0];
        CHECK(made.kind == kind);
        REQUIRE(made.roughness_map);
        CHECK(m.textures.size() == 1);
        CHECK(near({look_up(m, made.roughness_map, left).r, look_up(m, made.roughness_map, right).r,
                    made.alpha},
                   {0.2, 0.6, 0.16}));
    }
    const Model mixed = with(files, "Kd .8;Pr 0.3;map_Pm rough.png");
    REQUIRE(mixed.materials[0].metallic_map);
    CHECK(mixed.materials[0].kind == Kind::coated);
    CHECK(near(look_up(mixed, mixed.materials[0].metallic_map, right), Rgb(0.6)));
    CHECK(with(files, "Kd .5;Ks .5;Ns 48;map_Ns rough.png").textures.empty());
    CHECK(with(files, "Pm 1;map_Pr rough.png", "roughness = 0").textures.empty());
}

TEST_CASE("a map can be clamped, and its values moved") {
    const SceneFiles files;
    put_png(files, "half.png", 1, {0, 255});
    CHECK(near(colour_at(with(files, "map_Kd -o 1 half.png"), left), Rgb(0)));
    CHECK(near(colour_at(with(files, "map_Kd -clamp off -o 1 half.png"), left), Rgb(0)));
    CHECK(near(colour_at(with(files, "map_Kd -clamp on -o 1 half.png"), left), Rgb(1)));
    const Model moved = with(files, "map_Kd -mm 0.2 0.5 half.png");
    CHECK(near(colour_at(moved, left), Rgb(0.2)));
    CHECK(near(colour_at(moved, right), Rgb(0.7)));
}

TEST_CASE("a Phong material with a texture makes no light") {
    const SceneFiles files;
    put_png(files, "half.png", 1, {0, 255});
    const Model m = with(files, "map_Kd half.png", "kind = 'phong'\nspecular = 0.25");
    CHECK(near(colour_at(m, right), Rgb(0.8)));
    CHECK(near(m.materials[0].specular, Rgb(0.2)));
}

TEST_CASE("pictures of more than 8 bits keep their values") {
    const SceneFiles files;
    const double linear = std::pow((0xC010 / 65535.0 + 0.055) / 1.055, 2.4);
    files.put("grey.pgm", "P5 # a note\n1 1\n65535\n\xC0\x10");
    files.put("red.ppm", "P6 1 1 65535\n\xC0\x10\0\0\0\0"s);
    files.put("ten.pgm", "P5 1 1 1023\n\x03\xFF");
    files.put("four.pgm", "P5 1 1 15\n\x0F");
    // One grey texel of C010, in a block that is not compressed. stb reads no checksums.
    files.put("grey.png",
              "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\0\1\0\0\0\1\x10\0\0\0\0sums"
              "\0\0\0\x0EIDAT\x78\1\1\3\0\xFC\xFF\0\xC0\x10sumssums\0\0\0\0IENDsums"s);
    files.put("bright.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x85");
    write_image(files.path("bright.exr"), {1, 1, {{16, 8, 4}}});
    for (const auto& [name, wanted] :
         std::vector<std::pair<std::string, Rgb>>{{"grey.pgm", Rgb(linear)},
                                                  {"red.ppm", {linear, 0, 0}},
                                                  {"ten.pgm", Rgb(1)},
                                                  {"four.pgm", Rgb(1)},
                                                  {"grey.png", Rgb(linear)},
                                                  {"bright.hdr", {16, 8, 4}},
                                                  {"bright.exr", {16, 8, 4}}}) {
        INFO(name);
        CHECK(near(with(files, "map_Ke " + name).materials[0].emission, wanted));
    }
}

TEST_CASE("values that are no radiance do not reach the model") {
    const SceneFiles files;
    write_image(files.path("odd.exr"), {2, 1, {{NAN, -1, INFINITY}, {1, 5, -INFINITY}}});
    const LoadedModel loaded = files.load(mapped_obj, block("", "map_Ke odd.exr"));
    CHECK(loaded.model.textures.at(0).deep == std::vector<glm::vec3>{{0, 0, 5}, {1, 5, 0}});
    CHECK(mentions(notices(loaded), "odd.exr: negative and NaN"));
}

TEST_CASE("a picture that is cut short is named, wherever the cut is") {
    const SceneFiles files;
    const std::vector<float> values(16 * 2 * 3, 0.5F);
    REQUIRE(stbi_write_hdr(files.path("runs.hdr").c_str(), 16, 2, 3, values.data()) != 0);
    write_image(files.path("a.exr"), {1, 1, {glm::vec3(1)}});
    files.put("a.pgm", "P5 2 1 65535\nabcd");
    for (const std::string name : {"runs.hdr", "a.exr", "a.pgm"}) {
        const std::string bytes = read_bytes(files.path(name));
        CHECK(with(files, "map_Kd " + name).textures.size() == 1);
        for (std::size_t size = 1; size < bytes.size(); ++size) {
            INFO(name << " at " << size);
            files.put(name, bytes.substr(0, size));
            CHECK(mentions(notices(files.load(mapped_obj, block("", "map_Kd " + name))),
                           "cannot decode the texture '" + name));
        }
    }
}

TEST_CASE("textures are found in folders beside the model's") {
    for (const std::string folder : {"Textures", "materials/textures"}) {
        const SceneFiles files;
        files.put(folder + "/wood/oak.png", encode_png({1, 1, {glm::vec3(1)}}));
        files.put("source/s.obj", mapped_obj);
        files.put("source/s.mtl", block("", "map_Kd C:\\art\\wood\\Oak.png"));
        CHECK(load_model(files.path("source/s.obj")).model.textures.size() == 1);
    }
}

}  // namespace lw
