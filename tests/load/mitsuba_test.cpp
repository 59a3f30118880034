// Mitsuba's XML files, and their meshes.
#include <zlib.h>

#include "common/scene/material.h"
#include "tests/load/whole_scenes.h"

namespace lw {
namespace {

struct Files : SceneFiles {
    Files() { put("t.png", quarters_png()); }

    LoadedModel xml(const std::string& body, const std::string& toml = "") const {
        return load_as("s.xml", mitsuba(body), toml);
    }
    Material material(const std::string& bsdf) const {
        return xml(rectangle(bsdf) + white_sky).model.materials[0];
    }
    std::string refused(const std::string& body) const {
        return refusal_of([&] { xml(body); });
    }
};

std::string from_file(const std::string& type, const std::string& more = "") {
    return fmt::format("<shape type='{0}'><string name='filename' value='m.{0}'/>{1}</shape>{2}",
                       type, more, white_sky);
}

std::string diffuse(const std::string& reflectance) {
    return "<bsdf type='diffuse'>" + reflectance + "</bsdf>";
}

std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

/// A file of version 4 that holds the mesh twice.
std::string serialized(std::uint64_t vertices, std::uint64_t triangles, const std::string& data) {
    const std::string one = bytes_of<std::uint16_t>({0x41c, 4}) +
                            deflated(bytes_of<std::uint32_t>({0x1000}) + std::string("m\0", 2) +
                                     bytes_of<std::uint64_t>({vertices, triangles}) + data);
    return one + one + bytes_of<std::uint64_t>({0, one.size()}) + bytes_of<std::uint32_t>({2});
}

double whole_area(const Model& model) {
    double area = 0;
    for (const Triangle& t : model.triangles) area += length(area_of(t));
    return area;
}

}  // namespace

TEST_CASE_METHOD(Files, "each version's spelling, with variables and includes, gives one scene") {
    const LoadedModel old = xml(
        "<integrator type='path'><integer name='maxDepth' value='7'/></integrator>" + white_sky +
        rectangle("<transform name='toWorld'><scale x='2' y='3'/><rotate z='1' "
                  "angle='90'/><translate x='0.5'/></transform>"
                  "<bsdf type='dielectric'><string name='intIOR' value='water'/><float "
                  "name='extIOR' value='1'/></bsdf>"));
    put("parts/glass.xml",
        "<scene version='3.0.0'><default name='n' value='9'/>"
        "<bsdf type='dielectric' id='glass'><float name='int_ior' value='$n2'/><float "
        "name='ext_ior' value='$n'/></bsdf></scene>");
    const LoadedModel modern = load_as(
        "s.xml",
        "\xEF\xBB\xBF" +
            replaced(
                mitsuba("<default name='n' value='1'/><default name='n2' value='1.333'/><include "
                        "filename='parts\\glass.xml'/>\r\n"
                        "<integrator type='$method'><integer name='max_depth' "
                        "value='7'/></integrator>" +
                            white_sky +
                            rectangle("<transform name='to_world'><matrix value='0 -3 0 .5  2 0 0 "
                                      "0  0 0 1 0  0 0 0 1'/></transform><ref id='glass'/>"),
                        "3.0.0"),
                "toWorld", "to_world"));
    CHECK(same(old, modern));
    CHECK(notices(old) + notices(modern) == "");
    CHECK(old.model.max_length == 7);
    CHECK(near(old.model.triangles[0].corner[0], {3.5, -2, 0}));
    CHECK(old.model.materials[0].eta == 1.333);
}

TEST_CASE_METHOD(Files, "Mitsuba's camera has its field of view, and may be mirrored") {
    const std::string scene =
        replaced(mitsuba(rectangle() + white_sky), "'height' value='8'", "'height' value='4'");
    const auto half_height = [&](const std::string& text) {
        return std::tan(load_as("s.xml", text).model.view.fov * pi / 360);
    };
    const auto along = [&](const std::string& axis) {
        return half_height(
            replaced(scene, "<film", "<string name='fovAxis' value='" + axis + "'/><film"));
    };
    CHECK(near({half_height(scene), along("y"), along("diagonal")}, {0.5, 1, 1 / sqrt(5)}));
    CHECK(near({along("smaller"), along("larger"),
                half_height(replaced(scene, "<float name='fov' value='90'/>", ""))},
               {1, 0.5, std::hypot(18, 12) / 50 / sqrt(5)}));
    put("s.xml", scene);
    CHECK(near(Vec3(load_model(path("s.xml"), {{{6, 6}}, {}}).model.view.fov), Vec3(90)));

    CHECK(near(seen(make_scene(xml(rectangle() + white_sky).model), 0.75, 0.25).p, {0.5, 0.5, 0}));
    const Model mirrored = load_as("s.xml", replaced(mitsuba(rectangle() + white_sky), "<lookat",
                                                     "<scale x='-1'/><lookat"))
                               .model;
    CHECK(near(seen(make_scene(mirrored), 0.75, 0.25).p, {-0.5, 0.5, 0}));
}

TEST_CASE_METHOD(Files, "a square is the same from a PLY, a .serialized and an OBJ file") {
    const std::string corners = square_bin.substr(0, 48);
    put("m.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3\nf 1 3 4\n");
    const LoadedModel expected = xml(from_file("obj"));
    put("m.serialized", serialized(4, 2, corners + bytes_of<int>({0, 1, 2, 0, 2, 3})));
    CHECK(same(xml(from_file("serialized", "<integer name='shapeIndex' value='1'/>")), expected));
    put("m.ply", replaced(replaced(replaced(square_ply, "face 1", "face 2"), "4 0 1 2 3",
                                   "3 0 1 2\n3 0 2 3"),
                          "\n", "\r\n"));
    CHECK(same(xml(from_file("ply")), expected));
    for (const std::string order : {"little", "big"}) {
        std::string numbers = corners + bytes_of<int>({3, 0, 1, 2, 3, 0, 2, 3});
        for (std::size_t i = 0; order == "big" && i < numbers.size(); i += 4)
            std::reverse(&numbers[i], &numbers[i] + 4);
        put("m.ply",
            fmt::format("ply\nformat binary_{}_endian 1.0\nelement vertex 4\nproperty float x\n"
                        "property float y\nproperty float z\nelement face 2\n"
                        "property list int uint vertex_index\nend_header\n{}",
                        order, numbers));
        CHECK(same(xml(from_file("ply")), expected));
    }
}

TEST_CASE_METHOD(Files, "Mitsuba's shapes have their areas, and face the way that it has them") {
    const auto shape = [&](const std::string& type, const std::string& more) {
        return xml(rectangle() + "<shape type='" + type + "'>" + more + "</shape>" + white_sky)
            .model;
    };
    const std::string away =
        "<transform name='toWorld'><scale x='-1' y='2' z='2'/><translate z='-9'/></transform>";
    const auto has_area = [](const Model& m, double area) {
        return abs(whole_area(m) - 4 - area) < 0.003 * area;
    };
    CHECK(has_area(shape("cube", away), 64));
    CHECK(has_area(shape("disk", away), 2 * pi));
    CHECK(has_area(shape("cylinder", "<point name='p0' z='-2'/><point name='p1' y='3' z='-6'/>"),
                   10 * pi));
    const Model ball =
        shape("sphere", "<point name='center' value='0, 0, -9'/><float name='radius' value='2'/>");
    CHECK(has_area(ball, 16 * pi));
    for (const Model& m : {ball, shape("cube", away)}) {
        CHECK(std::all_of(m.triangles.begin() + 2, m.triangles.end(), [](const Triangle& t) {
            return dot(area_of(t), Vec3(t.corner[0]) - Vec3(0, 0, -9)) > 0;
        }));
    }
    CHECK(area_of(shape("disk", away).triangles.back()).z > 0);
    CHECK(
        area_of(shape("disk", away + "<boolean name='flipNormals' value='true'/>").triangles.back())
            .z < 0);
    const std::string instance =
        "<shape type='instance'><ref id='g'/><transform name='toWorld'><translate "
        "z='-$z'/></transform></shape>";
    CHECK(
        whole_area(xml(rectangle() + "<shape type='shapegroup' id='g'>" + rectangle() + "</shape>" +
                       replaced(instance, "$z", "1") + replaced(instance, "$z", "2") + white_sky)
                       .model) == 12);
}

TEST_CASE_METHOD(Files, "Mitsuba's textures lie with v downwards, except on an OBJ file") {
    const std::string bitmap = diffuse(
        "<texture name='reflectance' type='bitmap'><string name='filename' "
        "value='t.png'/></texture>");
    const auto top_left = [&](const std::string& body) {
        return seen(make_scene(xml(body).model), 0.25, 0.25).look.colour;
    };
    CHECK(near(top_left(rectangle(bitmap) + white_sky), {0, 0, 1}));
    CHECK(near(
        top_left(rectangle(replaced(bitmap, "</tex", "<float name='voffset' value='0.5'/></tex")) +
                 white_sky),
        {1, 0, 0}));
    put("m.obj",
        "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 "
        "4/4\n");
    CHECK(near(top_left(from_file("obj", bitmap)), {1, 0, 0}));
    CHECK(near(top_left(from_file("obj", bitmap + "<boolean name='flipTexCoords' value='false'/>")),
               {0, 0, 1}));

    const std::string checkers =
        "<texture name='reflectance' type='checkerboard'>"
        "<transform name='to_uv'><scale x='2'/></transform></texture>";
    const Scene board = make_scene(xml(white_sky + rectangle(diffuse(checkers))).model);
    CHECK(near({seen(board, 0.1, 0.9).look.colour.r, seen(board, 0.3, 0.9).look.colour.r,
                seen(board, 0.3, 0.1).look.colour.r},
               {0.4, 0.2, 0.4}));
}

TEST_CASE_METHOD(Files, "Mitsuba's BSDFs have its defaults") {
    const Material copper = material("<bsdf type='twosided'><bsdf type='roughconductor'/></bsdf>");
    CHECK((copper.kind == Kind::metal && copper.distribution == Distribution::beckmann));
    CHECK(near({copper.alpha, copper.conductor.value_or(Conductor()).k.r, copper.colour.g},
               {0.1, 3.912, 1}, 1e-3));
    CHECK_FALSE(
        material("<bsdf type='conductor'><string name='material' value='none'/></bsdf>").conductor);
    CHECK(near(Vec3(material("<bsdf type='dielectric'/>").eta), Vec3(1.5046 / 1.000277)));
    CHECK(material("<bsdf type='mask'><bsdf type='diffuse'/></bsdf>").opacity == 0.5);

    const Material phong =
        material("<bsdf type='phong'><rgb name='specularReflectance' value='0.6'/></bsdf>");
    CHECK(near({phong.colour.r, phong.specular.r, phong_exponent(phong.alpha)}, {0.45, 0.54, 30}));

    // The base is R (1 - F)(1 - F) / (pi eta^2 (1 - 0.596 R)), or without the last R if it is
    // linear.
    const std::string plastic =
        "<bsdf type='roughplastic'><float name='intIOR' value='1.5'/><boolean name='nonlinear' "
        "value='true'/></bsdf>";
    CHECK(near(material(plastic).colour / (1 - mean_fresnel(1.5)),
               Rgb(0.5 / (2.25 * (1 - 0.596 * 0.5))), 2e-3));
    CHECK(material(replaced(plastic, "true", "false")).colour == Rgb(0.5));
    put("grey.png", encode_png({2, 1, {glm::vec3(0.5), glm::vec3(0)}}));
    const Scene textured =
        make_scene(xml(white_sky + rectangle(replaced(
                                       plastic, "</bsdf>",
                                       "<texture name='diffuseReflectance' type='bitmap'><string "
                                       "name='filename' value='grey.png'/></texture></bsdf>")))
                       .model);
    CHECK(near(seen(textured, 0.25, 0.5).look.colour, material(plastic).colour, 0.01));
}

TEST_CASE_METHOD(Files, "spectra become RGB") {
    const auto radiance = [&](const std::string& tag) {
        return material("<emitter type='area'>" + tag + "</emitter>").emission;
    };
    CHECK(radiance("<spectrum name='radiance' value='2'/>") == Rgb(2));
    CHECK(near(radiance("<srgb name='radiance' value='#ff8000'/>"), {1, 0.2159, 0}, 1e-3));
    const Rgb equal_energy(1.205, 0.948, 0.909);
    CHECK(near(radiance("<spectrum name='radiance' value='300:1, 900:1'/>"), equal_energy, 0.01));
    put("flat.spd", "# wavelength, value\n300 1\n900 1\n");
    CHECK(near(radiance("<spectrum name='radiance' filename='flat.spd'/>"), equal_energy, 0.01));
    // A black body at 6500 K gives 3.07e9 candelas per square metre.
    const Rgb sun = radiance("<blackbody name='radiance' temperature='6500K'/>");
    CHECK(near(sun * 683.0 * 106.86 / 3.07e9, Rgb(1), 0.08));
}

TEST_CASE_METHOD(Files, "Mitsuba's lights shine from where it has them") {
    const auto lit = [&](const std::string& emitter) { return xml(rectangle() + emitter).model; };
    put("sky.png", encode_png({4, 1, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}}}));
    const std::string map =
        "<emitter type='envmap'><string name='filename' value='sky.png'/><float name='scale' "
        "value='2'/></emitter>";
    const Scene sky = make_scene(lit(map));  // u runs from -z by way of +x
    CHECK(near(sky_radiance(sky, unit(Vec3(1, 0, -1))), {2, 0, 0}));
    CHECK(near(sky_radiance(sky, unit(Vec3(1, 0, 1))), {0, 2, 0}));
    const Scene turned = make_scene(lit(replaced(
        map, "</em", "<transform name='toWorld'><rotate y='1' angle='90'/></transform></em")));
    CHECK(near(sky_radiance(turned, unit(Vec3(1, 0, -1))), {0, 2, 0}));

    const Sun sun = lit("<emitter type='directional'><vector name='direction' z='-2'/><rgb "
                        "name='irradiance' value='3'/></emitter>")
                        .sky.suns.at(0);
    CHECK(near(sun.direction, {0, 0, 1}));
    CHECK(near(sun.radiance * pi * square(sin(sun.radius)), Rgb(3)));
    // In Tokyo, at three on a July afternoon, the sun is in the west and 46 degrees up.
    CHECK(near(lit("<emitter type='sunsky'/>").sky.suns.at(0).direction, {-0.70, 0.71, 0}, 0.05));
    CHECK(same(xml(rectangle() + "<emitter type='point'><point name='position' y='2' z='1'/><rgb "
                                 "name='intensity' value='5'/></emitter>"),
               xml(rectangle(), "[[bulb]]\nposition = [0, 2, 1]\nintensity = 5")));
}

TEST_CASE_METHOD(Files, "what Mitsuba has and we lack is named once") {
    const std::string rough =
        rectangle("<bsdf type='roughdiffuse'><float name='alpha' value='1'/></bsdf>");
    const LoadedModel loaded =
        xml(rough + rough + white_sky + rectangle(diffuse("<rgb name='reflectence' value='1'/>")));
    REQUIRE(loaded.notices.size() == 2);
    CHECK(mentions(loaded.notices[0],
                   "s.xml:5: in place of the bsdf 'roughdiffuse', using a diffuse one"));
    CHECK(mentions(loaded.notices[1], "ignored 'reflectence'"));
}

TEST_CASE_METHOD(
    Files, "a TOML file overrides a Mitsuba scene, and the one that is written changes nothing") {
    const std::string scene =
        "<bsdf type='roughconductor' id='wall'/>" + rectangle("<ref id='wall'/>") +
        "<emitter type='sunsky'/><emitter type='point'><point name='position' z='2'/></emitter>";
    const LoadedModel plain = xml(scene);
    CHECK(same(xml(scene, plain.toml), plain));
    const Model m =
        xml(scene, "[camera]\nfov = 20\n[material.wall]\nroughness = 0.5\n[sky]\nradiance = 7")
            .model;
    CHECK(near({m.view.fov, m.materials[0].alpha, m.materials[m.sky.material].emission.r},
               {20, 0.25, 7}));
    CHECK((m.materials[0].conductor && m.sky.suns.size() == 1 &&
           m.view.position == plain.model.view.position));
    const std::string unnamed = rectangle() + "\n" + rectangle(diffuse("")) + white_sky;
    CHECK(xml(unnamed, "[material.'rectangle 2']\ncolour = 1").model.materials[1].colour == Rgb(1));
    CHECK(mentions(refusal_of([&] { xml(scene, "[material.wal]"); }), "Did you mean 'wall'?"));
}

TEST_CASE_METHOD(Files, "a Mitsuba file that cannot be right is refused, with its line") {
    put("a.xml", "<scene><include filename='b.xml'/></scene>");
    put("b.xml", "<scene>\n<include filename='a.xml'/></scene>");
    for (const auto& [body, message] : std::vector<std::pair<std::string, std::string>>{
             {"\n<shape type='cube'>", "s.xml:7: start-end tags mismatch"},
             {"<include filename='a.xml'/>", "b.xml:2: 'a.xml' includes itself"},
             {from_file("ply"), "s.xml:5: cannot find the file 'm.ply'"},
             {"<shape type='hair'/>", "s.xml:5: nothing here can stand in for the shape 'hair'"},
             {"<bsdf type='diffuse' id='red'/>" + rectangle("<ref id='rad'/>"),
              "s.xml:5: nothing has the id 'rad'. Did you mean 'red'?"},
             {"<bsdf type='twosided' id='a'><ref id='a'/></bsdf>" + rectangle("<ref id='a'/>"),
              "s.xml:5: BSDFs are nested too deeply"},
             {rectangle(diffuse("<rgb name='reflectance' value='$r'/>")),
              "s.xml:5: '$r' has no <default>"},
             {rectangle(diffuse("<rgb name='reflectance' value='0,5 0,5 0,5'/>")),
              "s.xml:5: the value of <rgb> has 6 numbers"},
             {fmt::format("{0}{0}", white_sky), "s.xml:5: a scene can have only one environment"},
             {white_sky, "s.xml: has no surface to render"}}) {
        CHECK(mentions(refused(body), message));
    }
}

TEST_CASE_METHOD(Files, "Mitsuba files that would swell without end are refused") {
    std::string doubling = "<default name='v0' value='x'/>", balls, nested;
    for (int i = 1; i < 60; ++i) {
        doubling += fmt::format("<default name='v{0}' value='$v{1}$v{1}'/>", i, i - 1);
        nested = fmt::format("<bsdf>{}</bsdf>", nested);
    }
    for (int i = 0; i < 25; ++i)
        put(fmt::format("{}.xml", i),
            fmt::format("<scene><include filename='{0}.xml'/><include filename='{0}.xml'/></scene>",
                        i + 1));
    put("25.xml", "<scene/>");
    for (int i = 0; i < 10'000; ++i) balls += "<shape type='sphere'/>";
    CHECK(mentions(refused(doubling), "a default is limited to"));
    CHECK(mentions(refused(nested), "limited to a depth of"));
    CHECK(mentions(refused("<include filename='0.xml'/>"), "limited to 1000 includes"));
    CHECK(mentions(refused(balls), "limited to 32000000 triangles"));

    put("m.serialized", serialized(500'000, 1, std::string(6'000'012, '\0')));
    CHECK(mentions(refused(from_file("serialized")),
                   "m.serialized: states a mesh of over 200 times"));
    put("m.serialized", serialized(4, std::uint64_t{1} << 62, ""));
    CHECK(mentions(refused(from_file("serialized")), "m.serialized: a scene is limited to"));
    put("m.ply", replaced(square_ply, "vertex 4", "vertex 4000000000"));
    CHECK(mentions(refused(from_file("ply")), "m.ply:4: the file is too short"));
    put("m.ply", replaced(square_ply, "2 3\n", "2 4\n"));
    CHECK(mentions(refused(from_file("ply")), "m.ply: a face's vertex is 4"));
}

}  // namespace lw
