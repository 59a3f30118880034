// Damaged files are either refused with a message, or give a model that keeps its promises.
// LIGHTWALK_FUZZ_TRIALS asks for a longer run, which is best made under the sanitizers.
#include "common/math/rng.h"
#include "tests/load/whole_scenes.h"

namespace lw {
namespace {

const char* const asked = std::getenv("LIGHTWALK_FUZZ_TRIALS");
const int trials = asked != nullptr ? std::atoi(asked) : 3000;

const std::array<std::string, 3> seeds{
    plain_obj +
        "vt 0 0\nvt 1 0.5\nvn 0 1 0\nvn 1 1 0\ng a b\ns 1\nusemtl wood\n"
        "f 1/1/1 2/2/2 \\\n 3/1/1 7/2/1 5/1/2 6/1/1\nusemtl ice # cold\nf -1//1 -2 -7 -3/2\n"
        "usemtl pane\nf 1 2 6\nusemtl red\nf 6 2 1\n"
        "usemtl leaf\nf 1/1 3/2 8/2\nusemtl gold\nf 2 4 8\nusemtl paint\nf 2 4 5\n",
    "# Blender\n" + plain_mtl +
        "newmtl wood\nKs 0.5\nNs 250\nillum 2\nmap_Kd -s 2 2 -bm 1 t.png\nmap_Ke t.png\n"
        "newmtl pane\nd 0.5\nnewmtl ice\nd 0.5\nNi 1.3\nTf 1 1 0.5\nPr 0.2\nPm 0\n"
        "newmtl leaf\nNi 1.45\nd 0.95\nmap_Ns -mm 0.1 0.5 t.png\nmap_d -clamp on -imfchan g t.png\n"
        "map_refl t.png\nnewmtl gold\nnewmtl paint\n",
    plain_toml +
        "up = [0, 1, 0]\nfov = 40\n[render]\nsize = [8, 6]\n[sky]\nradiance = 0.5\n"
        "map = \"t.png\"\nrotation = 9\n[sun]\ndirection = [1, 1, 0]\nirradiance = 2\nsize = 1\n"
        "[[bulb]]\nposition = [0, 3, 0]\nintensity = 1\n"
        "[material.gold]\nkind = \"phong\"\nspecular = 0.7\nexponent = 9\nopacity = 0.5\n"
        "[material.paint]\nkind = \"coated\"\nior = 1.4\n"
        "[[lamp]]\nposition = [0, 2, 0]\nlook_at = [0, 0, 0]\nsize = [1, 2]\nradiance = 3\n"
        "[material.red]\nkind = \"metal\"\nroughness = 0.3\neta = 0.2\nk = 3\n"
        "[motion.a]\nangle = 30\naxis = [1, 0, 0]\ntranslation = [0, 1, 0]\n"};

const std::vector<std::string> oddities{"0",          "1",
                                        "-1",         "2",
                                        "7",          "0.5",
                                        "1e30",       "-1e30",
                                        "1e-30",      "1e-300",
                                        "1e-7",       "1e6",
                                        "nan",        "0e9999999999",
                                        "2147483648", "-9223372036854775808",
                                        "/",          "//",
                                        "\\",         "\\\n",
                                        "#",          ",",
                                        ".",          "\"",
                                        "'",          "[",
                                        "]",          "=",
                                        "\r",         "\n",
                                        " ",          "\xFF",
                                        "\xC3\xA9",   "-s",
                                        "..",         "f",
                                        "v",          "usemtl",
                                        "newmtl",     "mtllib",
                                        "Ke"};

void damage(std::string& text, Rng& rng) {
    const auto anywhere = [&] { return static_cast<std::size_t>(rng.below(std::ssize(text) + 1)); };
    const std::size_t at = anywhere();
    const std::string& odd = oddities[rng.below(std::ssize(oddities))];
    const auto span = [&](const char* ends) {  // npos + 1 is 0
        const std::size_t first = text.substr(0, at).find_last_of(ends) + 1;
        return std::pair(first, std::min(text.find_first_of(ends, at), text.size()) - first);
    };
    const auto [word, word_size] = span(" \n[],'");
    const auto [line, line_size] = span("\n");
    switch (rng.below(8)) {
        case 0: text.insert(at, odd); break;
        case 1: text.replace(at, 1, 1, static_cast<char>(rng.below(256))); break;
        case 2: text.erase(line, line_size); break;
        case 3: text.insert(anywhere(), fmt::format("\n{}\n", text.substr(line, line_size))); break;
        case 4: text.resize(at); break;
        default: text.replace(word, word_size, odd);
    }
}

bool keeps_promises(const Model& m) {
    const auto is_unit = [](const Vec3& v) { return abs(length(v) - 1) < 1e-5; };
    const auto good_triangle = [&](const Triangle& t) {
        const auto good_normal = [&](const Vec3& n) {
            return is_unit(n) && dot(n, area_of(t)) > 0;
        };
        return length(area_of(t)) > 0 && length(t.corner[0]) < 1e12 &&
               t.motion < std::ssize(m.motions) &&
               (!t.smooth || std::ranges::all_of(t.normal, good_normal));
    };
    const auto good_material = [&](const Material& a) {
        const bool mixed = a.kind == Kind::plastic || a.kind == Kind::phong ||
                           a.kind == Kind::coated || a.roughness_map;
        const int last_texture =
            std::max({a.colour_map.texture, a.emission_map.texture, a.roughness_map.texture,
                      a.opacity_map.texture, a.metallic_map.texture});
        return largest(a.colour) <= 1 && largest(-a.colour) <= 0 && largest(-a.emission) <= 0 &&
               (a.colour_map || largest(a.colour + a.specular) <= 1 + 1e-9) &&
               (mixed ? a.alpha >= least_mixed_alpha : a.alpha >= least_alpha || a.alpha == 0) &&
               a.alpha <= 1 && a.coat >= 0 && a.coat <= 1 &&
               (a.eta > 1 || (a.kind == Kind::glass && a.eta > 0 && a.eta < 1)) && a.opacity >= 0 &&
               a.opacity <= 1 && (a.opacity == 1 || a.emission == Rgb(0)) &&
               last_texture < std::ssize(m.textures);
    };
    const auto good_sun = [&](const Sun& sun) {
        return m.sky.material >= 0 && is_unit(sun.direction) && sun.radius > 0 &&
               sun.radius < pi / 2 && largest(-sun.radiance) <= 0;
    };
    return std::ranges::all_of(fingerprint(m), [](double x) { return std::isfinite(x); }) &&
           std::ranges::all_of(m.triangles, good_triangle) &&
           std::ranges::all_of(m.materials, good_material) &&
           std::ranges::all_of(m.sky.suns, good_sun) &&
           is_unit(cross(m.sky.axes.t, m.sky.axes.b)) &&
           std::ranges::all_of(m.motions, is_unit, &Motion::axis) &&
           m.uv.size() == (m.textures.empty() ? 0 : m.triangles.size()) &&
           length(cross(m.view.up, m.view.look_at - m.view.position)) > 0;
}

}  // namespace

TEST_CASE("damaged files load soundly or are refused by name") {
    const SceneFiles files;
    files.put("t.png", encode_png({2, 1, {glm::vec3(1), glm::vec3(0)}}));
    int loaded = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Rng rng(subkey(7, trial));
        std::array<std::string, 3> text = seeds;
        if (trial % 3 == 0) text[2] = "";
        for (int n = rng.below(4); n >= 0; --n)
            damage(text[rng.below(trial % 3 == 0 ? 2 : 3)], rng);
        INFO("trial " << trial << "\n" << text[0] << "\n" << text[1] << "\n" << text[2]);
        try {
            const bool sound = keeps_promises(files.load(text[0], text[1], text[2]).model);
            REQUIRE(sound);
            ++loaded;
        } catch (const InputError& error) {
            REQUIRE(std::string(error.what()).starts_with(files.path("s.").string()));
        }
    }
    CHECK(loaded > trials / 10);
    CHECK(loaded < trials * 9 / 10);
}

TEST_CASE("damaged Mitsuba and glTF files load soundly or are refused by name") {
    const std::string xml = mitsuba(R"(<default name='a' value='0.3'/>
<texture type='bitmap' id='t'><string name='filename' value='four colours.png'/><float name='uscale' value='2'/></texture>
<shape type='ply'><string name='filename' value='s.ply'/><bsdf type='phong'><float name='exponent' value='9'/></bsdf></shape>
<shape type='cube'><transform name='toWorld'><scale value='0.2'/><rotate y='1' angle='9'/></transform>
<bsdf type='roughdielectric'><float name='alpha' value='$a'/><float name='intIOR' value='1.3'/></bsdf></shape>
<shape type='disk'><bsdf type='mask'><rgb name='opacity' value='0.5'/><bsdf type='roughplastic'><ref name='alpha' id='t'/>
<boolean name='nonlinear' value='true'/><ref name='diffuseReflectance' id='t'/></bsdf></bsdf></shape>
<shape type='cylinder'><float name='radius' value='0.1'/><emitter type='area'><spectrum name='radiance' value='400:1, 700:2'/></emitter></shape>
<shape type='rectangle'><bsdf type='principled'><float name='specular' value='0.5'/><float name='metallic' value='0.5'/></bsdf></shape>
<emitter type='sunsky'><vector name='sunDirection' x='1' y='1' z='0'/></emitter>
<emitter type='spot'><float name='cutoffAngle' value='30'/></emitter>)");
    const std::array<std::string, 4> names{"s.xml", "s.ply", "s.gltf", "s.bin"},
        texts{xml, square_ply, square_gltf, square_bin};
    const SceneFiles files;
    files.put("four colours.png", quarters_png());
    int loaded = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Rng rng(subkey(8, trial));
        const int scene = trial % 2 * 2;
        std::array text{texts[scene], texts[scene + 1]};
        for (int n = rng.below(2); n >= 0; --n) damage(text[rng.below(4) / 3], rng);
        INFO("trial " << trial << "\n" << text[0] << "\n" << text[1]);
        files.put(names[scene + 1], text[1]);
        const std::string refusal = refusal_of([&] {
            const bool sound = keeps_promises(files.load_as(names[scene], text[0]).model);
            REQUIRE(sound);
        });
        REQUIRE((refusal == "loaded" || refusal.starts_with(files.path("s.").string())));
        loaded += refusal == "loaded" ? 1 : 0;
    }
    CHECK(loaded > trials / 20);
}

}  // namespace lw
