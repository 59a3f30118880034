// The TOML file's sky, sun, bulbs and materials.
#include "common/load/settings.h"
#include "tests/load/scene_files.h"

namespace lw {
namespace {

const std::string sun = "[sun]\ndirection = [0, 3, 4]\nirradiance = [1, 2, 3]\n";

Material red_with(const std::string& keys) {
    return SceneFiles().load(plain_obj, plain_mtl, "[material.red]\n" + keys).model.materials[0];
}

}  // namespace

TEST_CASE("a sun gives its irradiance, and is light enough") {
    const SceneFiles files;
    for (const auto& [key, size] : {std::pair("", 0.53), std::pair("size = 90", 90.0)}) {
        const LoadedModel loaded = files.load(mapped_obj, "", plain_toml + sun + key);
        const Model& m = loaded.model;
        CHECK(!mentions(notices(loaded), "assuming"));
        CHECK(m.materials.at(m.sky.material).emission == Rgb(0));
        const Sun& made = m.sky.suns.at(0);
        CHECK(near(made.direction, {0, 0.6, 0.8}));
        CHECK(near(Vec3(made.radius), Vec3(size * pi / 360)));
        CHECK(near(made.radiance * pi * square(sin(made.radius)), {1, 2, 3}));
    }
}

TEST_CASE("a sky's map is scaled, stood upright and turned") {
    const SceneFiles files;
    write_image(files.path("sky.exr"), {2, 1, {{1, 2, 3}, {40, 50, 60}}});
    const std::string sky = "[sky]\nmap = 'sky.exr'\n";
    const LoadedModel loaded = files.load(mapped_obj, "", plain_toml + sky);
    const Model& m = loaded.model;
    const Material& made = m.materials.at(m.sky.material);
    CHECK(!mentions(notices(loaded), "assuming"));
    CHECK(made.emission == Rgb(1));
    CHECK(made.emission_map.clamp == glm::bvec2(false, true));
    CHECK(m.textures.at(made.emission_map.texture).deep.at(1) == glm::vec3(40, 50, 60));
    CHECK(m.uv.size() == m.triangles.size());

    const auto check = [&](const std::string& toml, const Vec3& up, const Vec3& middle) {
        INFO(toml);
        const Frame<double> axes = files.load(mapped_obj, "", plain_toml + toml).model.sky.axes;
        CHECK(near(axes.b, up));
        CHECK(near(-axes.n, middle));
        CHECK(near(axes.t, cross(middle, up)));
    };
    check(sky, {0, 1, 0}, {0, 0, -1});
    check(sky + "rotation = 90", {0, 1, 0}, {-1, 0, 0});
    check("up = [0.1, 0.2, 1]\n" + sky, {0, 0, 1}, {0, 1, 0});
    check(sky + "up = [2, 0, 0]", {1, 0, 0}, {0, 0, 1});
}

TEST_CASE("the TOML file gives Phong, coated and conducting materials") {
    const Material phong = red_with("kind = 'phong'\nspecular = 0.1\nexponent = 48");
    CHECK(near({phong.alpha, phong.specular.r, phong.colour.r}, {0.2, 0.1, 0.8}));
    const Material scaled = red_with("kind = 'phong'\nspecular = 0.8\nroughness = 0");
    CHECK(near({scaled.alpha, scaled.specular.r, scaled.colour.r}, {least_mixed_alpha, 0.5, 0.5}));
    const Material coated = red_with("kind = 'coated'\nior = 1.4\nroughness = 0\nopacity = 0.5");
    CHECK(near({coated.alpha, coated.eta, coated.opacity}, {least_mixed_alpha, 1.4, 0.5}));
    const Material gold =
        red_with("kind = 'metal'\neta = [0.1, 0.4, 1.4]\nk = 3\ndistribution = 'beckmann'");
    CHECK(gold.colour == Rgb(1));
    CHECK(gold.distribution == Distribution::beckmann);
    CHECK(gold.conductor.value_or(Conductor()).eta == Rgb(0.1, 0.4, 1.4));
    CHECK(gold.conductor.value_or(Conductor()).k == Rgb(3));
    CHECK(red_with("kind = 'glass'\nior = 0.75").eta == 0.75);
    CHECK(red_with("kind = 'glass'\nior = 1.001").eta == 1.001);
}

TEST_CASE("lights and materials are described, and written back as they were") {
    const SceneFiles files;
    files.put("t.png", encode_png({2, 1, {glm::vec3(0.2F), glm::vec3(1)}}));
    const std::string obj = plain_obj + mapped_obj;
    const LoadedModel first = files.load(
        obj, plain_mtl,
        plain_toml + sun +
            "size = 2\n[sky]\nmap = 't.png'\nradiance = 2\nrotation = 30\nup = [0, 0, 1]\n"
            "[[bulb]]\nposition = [0, 2, 0]\nintensity = 5\nradius = 0.25\n"
            "[material.red]\nkind = 'phong'\nspecular = 0.1\nexponent = 30\nopacity = 0.5\n"
            "[material.lamp]\nradiance_texture = 't.png'\n"
            "[material.m]\nkind = 'metal'\neta = 2\nk = 3\ndistribution = 'beckmann'\n"
            "roughness_texture = 't.png'\nopacity_texture = 't.png'\n");
    const LoadedModel again = files.load(obj, plain_mtl, first.toml);
    CHECK(same(first, again));
    CHECK(first.description == again.description);
    for (const std::string part :
         {"radiance (2, 2, 2) times 't.png', whose top is towards (0, 0, 1)",
          "and middle towards (-0.5, 0.87, 0)",
          "towards (0, 0.6, 0.8): irradiance (1, 2, 3), 2 degrees wide",
          "at (0, 2, 0): intensity (5, 5, 5), radius 0.25",
          "exponent 30, specular (0.1, 0.1, 0.1), opacity 0.5",
          "from 't.png', beckmann, eta (2, 2, 2), k (3, 3, 3), cut out by 't.png'"}) {
        CHECK(mentions(first.description, part));
    }
}

TEST_CASE("a light or a material that cannot be is refused with its line") {
    const SceneFiles files;
    files.put("text.hdr", "no picture");
    const std::string red = "[material.red]\n";
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"[sky]\nmap = 'lost.hdr'", ":2: cannot find the sky's map 'lost.hdr'"},
             {"[sky]\nmap = 'text.hdr'", ":2: cannot decode the sky's map 'text.hdr'"},
             {"[sky]\nradiance = 1\nrotation = 9", ":1: map in [sky] must be given"},
             {"[sun]\nirradiance = 1", ":1: direction in [sun] must be given"},
             {sun + "size = 0", ":4: size in [sun] must be a number from 0.1 to 90"},
             {"[bulb]", ":1: write [[bulb]], with double brackets"},
             {"[[bulb]]\nposition = [0, 1, 0]", ":1: intensity in [[bulb]] must be given"},
             {red + "kind = 'glass'\nior = 1", ":3: ior in [material.'red'] must be at least"},
             {red + "kind = 'coated'\nior = 0.8", "an ior below 1 needs a kind of glass"},
             {red + "kind = 'metal'\neta = 1", ":1: k in [material.'red'] must be given"},
             {red + "eta = 1\nk = 1", "eta needs a kind of metal"},
             {red + "specular = 1", "specular needs a kind of phong"},
             {red + "exponent = 1\nroughness = 1", ":2: exponent in [material.'red'] must be left"},
             {red + "distribution = 'ggx'", "distribution needs a kind of"},
             {red + "distribution = 'ward'", "must be one of 'beckmann', 'ggx'"},
             {"[material.lamp]\nopacity = 0.5", ":1: a lamp's opacity must be 1"}}) {
        const std::string refusal = files.refusal(plain_obj, plain_mtl, text);
        CHECK(mentions(refusal, "s.toml:"));
        CHECK(mentions(refusal, message));
    }
}

}  // namespace lw
