// Files as people save them, and files that are broken.
#include "common/load/limits.h"
#include "tests/load/scene_files.h"

namespace lw {

using Change = std::pair<std::string, std::string>;

TEST_CASE("the plain scene loads as written, in silence") {
    const LoadedModel loaded = SceneFiles().load(plain_obj, plain_mtl, plain_toml);
    const Model& m = loaded.model;
    CHECK(loaded.notices.empty());
    REQUIRE(m.triangles.size() == 4);
    CHECK(near(m.triangles[0].corner[0], {-1, 0, -1}));
    CHECK(near(area_of(m.triangles[2]) + area_of(m.triangles[3]), {0, -1, 0}));
    CHECK(near(m.materials[m.triangles[0].material].colour, {0.8, 0.1, 0.1}));
    CHECK(near(m.materials[m.triangles[3].material].emission, Rgb(10)));
    CHECK(near(unit(m.view.look_at - m.view.position), {0, -0.6, -0.8}));
    CHECK(m.max_length == any_length);
    CHECK(mentions(loaded.description, "8 vertices, 4 triangles"));
    CHECK(mentions(loaded.description, "(-1, 0, -1) to (1, 1, 1)"));
    CHECK(mentions(loaded.description, "'red': diffuse, colour (0.8, 0.1, 0.1)"));
    CHECK(mentions(loaded.description, "'lamp': radiance (10, 10, 10), area 1, facing (0, -1, 0)"));
}

TEST_CASE("the scenes of the book load in silence") {
    for (const std::string name : {"ajar", "cornell", "pool", "rings", "torus"}) {
        CHECK(notices(load_model(source_folder() / "scenes" / (name + ".obj"))).empty());
    }
}

TEST_CASE("the spelling of the text does not matter") {
    const SceneFiles files;
    const LoadedModel clean = files.load(plain_obj, plain_mtl, plain_toml);
    const auto check = [&](const std::string& obj, const std::string& mtl) {
        INFO(obj << mtl);
        const LoadedModel loaded = files.load(obj, mtl, plain_toml);
        CHECK(same(loaded, clean));
        CHECK(notices(loaded).empty());
    };
    const std::string mark = "\xEF\xBB\xBF";
    check(mark + plain_obj, mark + plain_mtl);
    check(plain_obj.substr(0, plain_obj.size() - 1), plain_mtl + '\0');
    for (const auto& [from, to] : std::vector<Change>{{"\n", "\r\n"},
                                                      {"\n", "\r"},
                                                      {" ", "\t"},
                                                      {" ", "   "},
                                                      {"\n", " \n\n  "},
                                                      {"\n", " # a note\n"},
                                                      {"\n", "\n# C:\\models\\\n"},
                                                      {" ", " \\\r\n"},
                                                      {" 0.5", " +.5e0"},
                                                      {"red", "rouge fonc\xC3\xA9"},
                                                      {"red", "rouge fonc\xE9"},
                                                      {"red", "lamp shade"},
                                                      {"red", "lamp #25"}}) {
        check(replaced(plain_obj, from, to), replaced(plain_mtl, from, to));
    }
    for (const std::string face :
         {"f -4 -3 -2 -1", "f 5// 6// 7// 8//", "f 5/0/0 6/0/0 7/0/0 8/0/0", "f 5/ 6/ 7/ 8/",
          "f 5 6 7 8#note", "F 5 6 7 8"}) {
        check(replaced(plain_obj, "f 5 6 7 8", face), plain_mtl);
    }
    check(replaced(plain_obj, "mtllib s.mtl\n", "") + "mtllib s.mtl\n", plain_mtl);
    check(replaced(plain_obj, "v -0.5 1 0.5\n", "") + "v -0.5 1 0.5\n", plain_mtl);
    check(plain_obj, replaced(plain_mtl, "Kd 0.5 0.5 0.5\nKe 10 10 10", "kd 0.5\nKE 10"));
    CHECK(same(files.load(plain_obj, plain_mtl, mark + replaced(plain_toml, "\n", "\r\n")), clean));
}

TEST_CASE("an MTL file is found under the name that another computer gave it") {
    const SceneFiles files;
    const LoadedModel clean = files.load(plain_obj, plain_mtl, plain_toml);
    files.put("my sc\xC3\xA8ne.mtl", plain_mtl);
    files.put("sc\xC3\xA8ne.mtl", "newmtl red\nKd 0 0 1\n");
    files.put("Parts/all.mtl", plain_mtl);
    files.put("a.mtl", plain_mtl.substr(0, plain_mtl.find("newmtl lamp")));
    files.put("b.mtl", plain_mtl.substr(plain_mtl.find("newmtl lamp")));
    for (const std::string& name : std::vector<std::string>{
             "my sc\xC3\xA8ne.mtl", "\"my sc\xC3\xA8ne.mtl\"", "parts\\ALL.MTL",
             ".\\Parts\\all.mtl", "C:\\Users\\me\\Parts\\all.mtl", "/home/me/Parts/all.mtl",
             "a.mtl b.mtl", "a.mtl\nmtllib b.mtl\nmtllib a.mtl",
             files.path("Parts/all.mtl").string()}) {
        INFO(name);
        const LoadedModel loaded = files.load(replaced(plain_obj, "s.mtl", name), "", plain_toml);
        CHECK(same(loaded, clean));
        CHECK(notices(loaded).empty());
    }
    const LoadedModel renamed =
        files.load(replaced(plain_obj, "s.mtl", "old sc\xC3\xA8ne.mtl"), plain_mtl, plain_toml);
    CHECK(same(renamed, clean));
    CHECK(mentions(notices(renamed), "cannot find 'old sc\xC3\xA8ne.mtl'; using 's.mtl'"));
}

TEST_CASE("what is missing or ignored is said once") {
    const SceneFiles files;
    const LoadedModel bare = files.load(plain_obj, "", plain_toml);
    CHECK(mentions(notices(bare), "cannot find 's.mtl'"));
    CHECK(near(bare.model.materials[0].colour, Rgb(0.5)));

    const LoadedModel odd =
        files.load(plain_obj +
                       "curv2 1 2\nl 1 2\nl 2 3\nf 1 2\nusemtl Red\nf 1 2 5\nusemtl red\nusemtl "
                       "Red\nf 1 2 6\n",
                   plain_mtl + "bump a.png\nbump b.png\nnewmtl red\nKd 0 1 0\n", plain_toml);
    CHECK(odd.notices.size() == 4);
    CHECK(mentions(notices(odd), "ignored 'curv2', 'faces with under three corners', 'l'"));
    CHECK(mentions(notices(odd), "ignored 'bump'"));
    CHECK(mentions(notices(odd), "'red' is defined again"));
    CHECK(mentions(notices(odd), "grey: 'Red'"));
    CHECK(near(odd.model.materials[0].colour, {0.8, 0.1, 0.1}));
}

TEST_CASE("a broken OBJ or MTL file is refused with its line and the cause") {
    const SceneFiles files;
    for (const auto& [line, message] :
         std::vector<Change>{{"f 1 2 9", "vertex 9 is out of range"},
                             {"f 1 2 -9", "vertex -9 is out of range"},
                             {"f 0 1 2", "vertex 0 is out of range"},
                             {"f 1 2 4294967299", "vertex 4294967299 is out of range"},
                             {"f 1/1 2/1 3/1", "texture point 1 is out of range"},
                             {"f 1//2 2//1 3//1", "normal 2 is out of range"},
                             {"f 1 2 3.0", "'3.0' is not a corner"},
                             {"v 1,5 2,5 3,5", "'1,5' has a comma"},
                             {"v 0 nan 0", "'nan' is not a number"},
                             {"v 0 0 -1.#IND", "'-1.#IND' is not a number"},
                             {"vt inf 0", "'inf' is not a number"},
                             {"v 1e39 0 0", "'1e39' is not a number"},
                             {"v 1 2", "a vertex lacks a number"},
                             {"v1 2 3", "'v1' is not an OBJ statement"}}) {
        CHECK(mentions(files.refusal(plain_obj + line + "\n# end\n", plain_mtl),
                       "s.obj:16: " + message));
    }
    for (const auto& [line, message] :
         std::vector<Change>{{"Kd 0,8 0,8 0,8", "'0,8' has a comma"},
                             {"Ni nan", "'nan' is not a number"},
                             {"Kd 1 1", "'kd' needs one number or"},
                             {"Ke 1 -1 1", "'ke' cannot be negative"}}) {
        CHECK(mentions(files.refusal(plain_obj, plain_mtl + line), "s.mtl:6: " + message));
    }
    CHECK(mentions(files.refusal("v 0 0 0\r\nv 1 \\\r\n0 0\r\nv x"), "s.obj:4: "));
    for (const auto& [text, message] : std::vector<Change>{
             {"", "is empty"},
             {"solid a\nfacet normal 0 0 1\n", "has no vertices or faces"},
             {"<!DOCTYPE html>\n<html>\n", "has no vertices or faces"},
             {std::string("\xFF\xFEv\0 \0001\0", 8), "is binary or UTF-16"},
             {"v 0 0 0\n", "has vertices but no faces"},
             {"v 0 0 0\nv 1 1 1\nv 2 2 2\nf 1 2 3\n", "has no face with any area"}}) {
        CHECK(mentions(files.refusal(text), "s.obj: " + message));
    }
    CHECK_THROWS_AS(load_model(files.path("absent.obj")), InputError);
    CHECK_THROWS_AS(load_model(files.path("")), InputError);
}

TEST_CASE("a broken TOML file is refused with its line and the cause") {
    const SceneFiles files;
    const std::string lamp = "[[lamp]]\nlook_at = [0, 0, 0]\nradiance = 1\n";
    for (const auto& [text, message] : std::vector<Change>{
             {"[camera]\npositon = [0, 0, 1]",
              ":2: [camera] has no key 'positon'. Did you mean 'position'?"},
             {"[camra]", ":1: the top level has no key 'camra'. Did you mean 'camera'?"},
             {"[camera]\nfov = 28,5", "decimal comma"},
             {"[camera]\nposition = [1,5, 2,5, 3]", "decimal comma"},
             {"[camera]\nfov = nan", ":2: fov in [camera] must be a number from"},
             {"[camera]\nfov = \"40\"", ":2: fov in [camera] must be a number from"},
             {"[camera]\nposition = [1, 2, 3]\nlook_at = [1, 2, 3]",
              ":1: the camera is on its target"},
             {plain_toml + "up = [0, 3, 4]", ":1: the camera looks along its up direction"},
             {"[camera]\nposition = [0, 0, 1e9]", ":1: the camera reaches over"},
             {"[render]\nmax_length = 0",
              ":2: max_length in [render] must be a number from 1 to 1000000"},
             {"[render]\nmax_length = 2.5", "a whole number"},
             {"[render]\nsize = [16384, 16384]", ":2: size in [render] must be"},
             {"[lamp]\nsize = 1", "double brackets"},
             {lamp + "size = 1", ":1: position in [[lamp]] must be given"},
             {lamp + "size = 1\nposition = [0, 0, 0]", ":1: the lamp is on its target"},
             {"[material.Red]", ":1: there is no material 'Red'. Did you mean 'red'?"},
             {"[material.red]\ncolor = 1", "Did you mean 'colour'?"},
             {"[material.red]\nkind = \"wood\"", ":2: kind in [material.'red'] must be one of"},
             {"[material.red]\nior = 1.3", "ior needs a kind of glass"},
             {"[material.red.001]", "Put quotes round a name that has a dot"},
             {"[motion.grund]", ":1: there is no object or group 'grund'. Did you mean 'ground'?"},
             {"[motion.ground]\naxis = [0, 0, 0]",
              ":2: axis in [motion.'ground'] must be a direction"}}) {
        const std::string refusal = files.refusal(plain_obj, plain_mtl, text);
        CHECK(mentions(refusal, "s.toml:"));
        CHECK(mentions(refusal, message));
    }
}

TEST_CASE("input beyond the limits is refused") {
    const SceneFiles files;
    std::string face = "f", motions;
    for (int i = 0; i < corner_limit; ++i) face += " 1";
    CHECK(mentions(files.refusal(plain_obj + face + " 1"), "s.obj:16: a statement is limited to"));
    std::string faces = plain_obj;
    for (std::int64_t n = 0; n <= triangle_limit; n += corner_limit - 2) (faces += face) += '\n';
    CHECK(mentions(files.refusal(faces), "a scene is limited to 32000000 triangles"));

    for (int i = 0; i <= motion_limit; ++i) motions += fmt::format("[motion.m{}]\n", i);
    CHECK(mentions(files.refusal(plain_obj, plain_mtl, motions), "limited to 256 motions"));

    files.put("wide.ppm", "P6 20000 1 255\n");
    CHECK(mentions(files.refusal(replaced(plain_obj, "f 1 2 3 4", "vt 0 0\nf 1/1 2/1 3/1"),
                                 "newmtl red\nmap_Kd wide.ppm"),
                   "wide.ppm: is 20000x1; textures are limited"));
}

}  // namespace lw
