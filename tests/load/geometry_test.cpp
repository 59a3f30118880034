// Polygons, normals, units, lamps, motions and the automatic camera.
#include "common/load/assemble.h"
#include "common/load/touching.h"
#include "common/math/frame.h"
#include "common/math/rng.h"
#include "common/scene/camera.h"
#include "tests/load/scene_files.h"

namespace lw {
namespace {

std::string polygon(const std::vector<Vec3>& points) {
    std::string vertices, face = "f";
    for (int i = 0; i < std::ssize(points); ++i) {
        vertices += fmt::format("v {} {} {}\n", points[i].x, points[i].y, points[i].z);
        face += fmt::format(" {}", i - std::ssize(points));
    }
    return vertices + face + "\n";
}

/// The walls of the cube from -1 to 1, but for the one that faces along `open`.
std::string room(const Vec3& open) {
    std::string obj;
    for (int i = 0; i < 6; ++i) {
        Vec3 n(0), u(0), v(0);
        n[i / 2] = i % 2 * 2 - 1;
        u[(i / 2 + 1) % 3] = v[(i / 2 + 2) % 3] = 1;
        if (n != open) obj += polygon({n - u - v, n + u - v, n + u + v, n - u + v});
    }
    return obj;
}

/// Checks that the mesh's triangles face along n and have this area, in a model at scale 1.
void check_covers(const Model& m, const Vec3& n, double area) {
    double sum = 0, forwards = 0;
    for (const Triangle& t : m.triangles) {
        if (t.material != 0) continue;
        sum += length(area_of(t));
        forwards += dot(area_of(t), n);
    }
    CHECK_THAT(sum, WithinRel(area, 1e-5));
    CHECK_THAT(forwards, WithinRel(area, 1e-5));
}

std::optional<Vertex<>> shoot(const Scene& scene, const Vec3& from, const Vec3& w,
                              double time = 0) {
    Vertex<> start = camera_vertex(scene.camera, time);
    start.p = from;
    return trace(scene, start, unit(w));
}

const std::string ceiling_lamp =
    "[[lamp]]\nposition = [0, 1, 0]\nlook_at = [0, 0, 0]\nsize = [0.5, 0.25]\nradiance = [3, 2, "
    "1]\n";

}  // namespace

TEST_CASE("a concave polygon keeps its area and its side, wherever it starts") {
    const std::vector<std::pair<std::vector<Vec2>, double>> shapes{
        {{{-1, -1}, {0, 2}, {1, -1}, {0, 1}}, -1},
        {{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}, 3},
        {{{0, 0}, {1, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}, 7},
        // A frame, whose outline runs in to its hole and out again.
        {{{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}, 8}};
    const SceneFiles files;
    Rng rng(1);
    for (const auto& [outline, area] : shapes) {
        for (std::size_t first = 0; first < outline.size(); ++first) {
            const Frame frame = frame_about(unit(Vec3(rng.normal(), rng.normal(), rng.normal())));
            std::vector<Vec3> points;
            for (const Vec2& p : outline) points.push_back(frame.to_world({p - 0.5, 0}));
            std::rotate(points.begin(), points.begin() + first, points.end());
            check_covers(files.load(polygon(points), "", plain_toml).model,
                         area < 0 ? -frame.n : frame.n, abs(area));
        }
    }
}

TEST_CASE("random stars of up to 1,000 corners keep their area, and a scribble is refused") {
    const SceneFiles files;
    Rng rng(2);
    for (int trial = 0; trial < 30; ++trial) {
        const int n = static_cast<int>(rng.log_uniform(4, 1000));
        std::vector<Vec3> points;
        points.reserve(n);
        for (int i = 0; i < n; ++i) {
            points.push_back(rng.log_uniform(0.5, 2) *
                             Vec3(cos(2 * pi * i / n), sin(2 * pi * i / n), 0));
        }
        double area = 0;
        for (int i = 0; i < n; ++i) area += cross(points[i], points[(i + 1) % n]).z / 2;
        check_covers(files.load(polygon(points), "", plain_toml).model, {0, 0, 1}, area);
    }
    std::vector<Vec3> scribble(10'000);
    for (Vec3& p : scribble) p = {rng.uniform(), rng.uniform(), 0};
    CHECK(mentions(files.refusal(polygon(scribble)), "s.obj:10001: the face crosses itself"));
}

TEST_CASE("normals come from vn, or else from smoothing groups") {
    const SceneFiles files;
    const auto first = [&](const std::string& faces) {
        const std::string roof = "v 0 1 0\nv 0 1 1\nv 2 0 0\nv -2 0 0\nv 0 1.000001 0.5\n";
        return files.load(roof + faces, "", plain_toml).model.triangles[0];
    };
    const Vec3 flat = unit(Vec3(1, 2, 0));
    CHECK(!first("f 1 2 3\nf 2 1 4").smooth);
    CHECK(!first("s 1\nf 1 2 3\ns 2\nf 2 1 4").smooth);
    CHECK(!first("s 1\ns off\nf 1 2 3\nf 2 1 4").smooth);
    for (const std::string faces :
         {"s 1\nf 1 2 3\nf 2 1 4", "s on\nf 1 2 3\nf 2 1 4\nf 1 2 5",
          "vn 0 5 0\nvn 0 0 0\nf 1//1 2//1 3//2", "vn 0 -1 0\nf 1//1 2//1 3"}) {
        INFO(faces);
        const Triangle t = first(faces);
        CHECK(t.smooth);
        CHECK(near(t.normal[0], {0, 1, 0}, 1e-5));
        CHECK(near(t.normal[2], flat));
    }
}

TEST_CASE("a smoothing group keeps its creases, and a normal that is no number is none") {
    const SceneFiles files;
    const std::string corner = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\ns 1\nf 1 2 3\nf 1 3 4\nf 1 4 2";
    for (const Triangle& t : files.load(corner, "", plain_toml).model.triangles) CHECK(!t.smooth);
    const std::string face = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 0\nf 1//1 2//1 3//1";
    for (const std::string vn : {"vn nan nan nan", "vn -nan(ind) 0 1", "vn -1.#IND00 -1.#IND00 0",
                                 "vn 0 INF 0", "vn 1.#QNAN 0 0"})
        CHECK(same(files.load(replaced(face, "vn 0 0 0", vn)), files.load(face)));
}

TEST_CASE("a lamp that faces the ceiling gets a notice") {
    const SceneFiles files;
    std::vector<Vec3> lamp{{0, 0.99, 0}, {0, 0.99, 0.5}, {0.5, 0.99, 0}};
    const auto said = [&] {
        return notices(files.load(room({0, 0, 1}) + "usemtl lamp\n" + polygon(lamp), plain_mtl));
    };
    CHECK(mentions(said(), "faces a surface 0.01 away"));
    std::ranges::reverse(lamp);
    CHECK(!mentions(said(), "faces a surface"));
}

TEST_CASE("a bulb has its intensity in every direction") {
    const SceneFiles files;
    files.put("s.obj", polygon({{-9, -1, 0}, {9, -1, 0}, {0, 1, 9}}));
    Notices said;
    const Mesh mesh = read_obj(files.path(), said);
    SceneSettings settings;
    settings.camera = {Vec3(0, 0, 4), Vec3(0), {}, {}};
    settings.bulbs = {{{1, 2, 3}, {}, Rgb(5)}};
    Model model;
    model.materials.emplace_back();
    assemble(mesh, settings, focus_of(mesh, settings.camera), model);
    REQUIRE(model.triangles.size() == 81);
    Rng rng(5);
    for (int trial = 0; trial < 20; ++trial) {
        const Vec3 w = unit(Vec3(rng.normal(), rng.normal(), rng.normal()));
        double intensity = 0;
        for (const Triangle& t : model.triangles) {
            if (t.material == 0) continue;
            const Vec3 out = Vec3(t.corner[0]) * 4.0 - Vec3(1, 2, 3);
            REQUIRE((abs(length(out) - 0.04) < 1e-5 && dot(out, area_of(t)) > 0));
            intensity += model.materials[1].emission.g * 16 * std::max(0.0, dot(area_of(t), w));
        }
        CHECK_THAT(intensity, WithinRel(5, 0.02));
    }
}

TEST_CASE("a decal with holes lies over the wall, which stays whole") {
    const SceneFiles files;
    const auto square_of = [](double h) {
        return polygon({{-h, 0, -h}, {-h, 0, h}, {h, 0, h}, {h, 0, -h}});
    };
    files.put("s.obj", square_of(2) + "usemtl net\n" + square_of(0.5));
    Notices said;
    Mesh mesh = read_obj(files.path(), said);
    triangulate(mesh);
    SceneSettings settings;
    settings.camera = {Vec3(0, 0.6, 0.8), Vec3(0), {}, {}};
    const Focus focus = focus_of(mesh, settings.camera);
    Model model;
    model.materials = {{.emission = Rgb(1)}, {.opacity = 0.25}};
    mend_surfaces(mesh, focus, settings, model.materials, said);
    assemble(mesh, settings, focus, model);
    const Scene scene = make_scene(model);
    Rng rng(6);
    int on_the_net = 0;
    for (int i = 0; i < 2000; ++i) {
        const auto hit = shoot(scene, {rng.uniform() - 0.5, 1, rng.uniform() - 0.5}, {0, -1, 0});
        REQUIRE(hit);
        on_the_net += hit->material->opacity < 1 ? 1 : 0;
    }
    CHECK(abs(on_the_net - 500) < 80);
}

TEST_CASE("a backdrop is no floor, and the camera enters a courtyard") {
    const SceneFiles files;
    const std::string floor = polygon({{-4, 0, 2}, {4, 0, 2}, {4, 0, -1}, {-4, 0, -1}});
    const std::string backdrop = polygon({{-4, -1, -1}, {4, -1, -1}, {4, 4, -1}, {-4, 4, -1}});
    CHECK(files.load(floor + backdrop).model.view.up == Vec3(0, 1, 0));

    const std::string roof = polygon({{-1, 1, -1}, {0.6, 1, -1}, {0.6, 1, 1}, {-1, 1, 1}});
    const std::string statue = polygon({{-0.2, -1, 0}, {0.2, -1, 0}, {0, 0, 0}});
    const LoadedModel yard = files.load(room({0, 1, 0}) + roof + statue);
    CHECK(mentions(notices(yard), "inside the courtyard"));
    CHECK(largest(abs(yard.model.view.position)) < abs(yard.model.triangles[0].corner[0].x));
    CHECK(!mentions(notices(files.load(room({0, 1, 0}) + roof)), "inside"));
}

TEST_CASE("units and position change nothing") {
    const SceneFiles files;
    const auto load = [&](double scale, double shift, bool with_camera) {
        const auto at = [&](double x, double y, double z) { return Vec3(x, y, z) * scale + shift; };
        const std::string obj = polygon({at(-2, 0, -1), at(-2, 0, 1), at(2, 0, 1), at(2, 0, -1)}) +
                                polygon({at(0, 0, 0), at(1, 0.2, 0), at(0.3, 1.1, 0.4)});
        const Vec3 eye = at(1, 2, 3), target = at(0, 0.5, 0);
        const std::string toml =
            fmt::format("[camera]\nposition = [{}, {}, {}]\nlook_at = [{}, {}, {}]", eye.x, eye.y,
                        eye.z, target.x, target.y, target.z);
        return files.load(obj, "", with_camera ? toml : "");
    };
    for (const bool with_camera : {false, true}) {
        const LoadedModel clean = load(1, 0, with_camera);
        CHECK(same(load(1e-6, 0, with_camera), clean));
        CHECK(same(load(1e3, 0, with_camera), clean));
        CHECK(same(load(0.01, 1e4, with_camera), clean));
    }
}

TEST_CASE("faces without area, and a lamp listed twice, change nothing") {
    const SceneFiles files;
    const std::string extra =
        "f 5 5 6\nf 5 5 5 5\nf 6 7 8 5\nv 0 1.000000000001 -0.5\nf 5 6 -1\n"
        "usemtl red\nv 900 0 0\nf 1 -1 1\nf 1 2 1 2 1\n";
    CHECK(same(files.load(plain_obj + extra, plain_mtl), files.load(plain_obj, plain_mtl)));
}

TEST_CASE("a rectangle lamp is where it was put, and shows even if flush with the ceiling") {
    const LoadedModel loaded = SceneFiles().load(room({0, 0, 1}), "", plain_toml + ceiling_lamp);
    CHECK(loaded.notices.empty());
    const Scene scene = make_scene(loaded.model);
    CHECK_THAT(scene.lamps.pdf_area[scene.lamps.triangles[0]], WithinRel(1 / 0.125, 1e-5));
    Rng rng(3);
    for (int i = 0; i < 200; ++i) {
        const Vec3 p(0.49 * (rng.uniform() - 0.5), 1, 0.24 * (rng.uniform() - 0.5));
        const auto hit = shoot(scene, Vec3(0), p);
        REQUIRE((hit && hit->material->emission == Rgb(3, 2, 1)));
        CHECK(near(hit->ng, {0, -1, 0}));
        CHECK(near(hit->p, p, 1e-4));
    }
}

TEST_CASE("each side of a two-sided face shows its own material") {
    std::vector<Vec3> quad{{-1, -1, 0.3}, {1, -1, 0.1}, {1, 1, -0.3}, {-1, 1, -0.1}};
    std::string obj = "usemtl front\n" + polygon(quad);
    std::ranges::reverse(quad);
    obj += "usemtl back\n" + polygon(quad);
    const Scene scene =
        make_scene(SceneFiles().load(obj, "", plain_toml + "[sky]\nradiance = 1").model);
    Rng rng(4);
    for (int i = 0; i < 200; ++i) {
        const double side = i % 2 * 2 - 1;
        const auto hit =
            shoot(scene, {0, 0, side}, {rng.uniform() - 0.5, rng.uniform() - 0.5, -side});
        REQUIRE((hit && hit->material->name == (side > 0 ? "front" : "back")));
    }
}

TEST_CASE("a see-through sheet is a pane with two surfaces, unless it is meant to refract") {
    const SceneFiles files;
    const std::string sheet =
        "usemtl m\n" + polygon({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}});
    const std::string toml = plain_toml + "[sky]\nradiance = 1\n", clear = "newmtl m\nd 0.5";
    const Scene scene = make_scene(files.load(sheet, clear, toml).model);
    const Vec3 w = unit(Vec3(0.1, 0.2, -1));
    const auto in = shoot(scene, {0, 0, 1}, w);
    REQUIRE(in);
    const auto out = trace(scene, *in, w);
    REQUIRE(out);
    CHECK(near(in->ng, {0, 0, 1}));
    CHECK(near(out->ng, {0, 0, -1}));
    CHECK(near(in->p, out->p, 1e-3));

    const auto count = [](const LoadedModel& loaded) { return loaded.model.triangles.size(); };
    CHECK(count(files.load(sheet, "newmtl m\nillum 7", toml)) == 2);
    CHECK(count(files.load(sheet, clear, toml + "[material.m]\nior = 1.33")) == 2);
    CHECK(count(files.load("usemtl m\n" + room(Vec3(0)), clear, toml)) == 12);
}

TEST_CASE("z is up if the floor or the lamp says so") {
    const SceneFiles files;
    const auto up = [&](const std::string& obj) {
        return files.load(obj, plain_mtl).model.view.up;
    };
    const std::string floor = polygon({{-9, -9, -1}, {9, -9, -1}, {9, 9, -1}, {-9, 9, -1}});
    const std::string lamp = "usemtl lamp\n" + polygon({{0, 0, 0.9}, {0, 0.3, 0.9}, {0.3, 0, 0.9}});
    CHECK(up(room(Vec3(0)) + floor) == Vec3(0, 0, 1));
    CHECK(up(room({1, 0, 0}) + lamp) == Vec3(0, 0, 1));
    CHECK(up(room({1, 0, 0})) == Vec3(0, 1, 0));
    CHECK(up(room({0, 0, 1}) + lamp) == Vec3(0, 1, 0));
}

TEST_CASE("the sky encloses every point of the model, wherever it moves, and the camera") {
    const std::string toml =
        "[camera]\nposition = [0, 0, 50]\n[sky]\nradiance = 2\n"
        "[motion.light]\ntranslation = [300, 0, 0]";
    const Model m = SceneFiles().load(plain_obj, plain_mtl, toml).model;
    CHECK(m.materials.at(m.sky.material).emission == Rgb(2));
    const Scene scene = make_scene(m);
    const Vec3 moved = Pose(m.motions[0], 1.0).place(m.triangles[3].corner[1]);
    for (const Vec3& p : {m.view.position, Vec3(m.triangles[0].corner[0]), moved})
        CHECK(distance(p, scene.dome->centre) < scene.dome->reach);
}

TEST_CASE("a motion moves the named object or group, in the file's units") {
    const SceneFiles files;
    const std::string toml =
        "[camera]\nposition = [0, 0, 2.5]\nlook_at = [0, 0, 0.5]\n"
        "[motion.light]\ntranslation = [1, 0, 0]\nangle = 90\n";
    const auto end_of = [](const Model& m) {
        CHECK(m.triangles[1].motion == -1);
        const Triangle& t = m.triangles[2];  // its first corner is (-0.5, 1, -0.5)
        return Pose(m.motions.at(t.motion), 1.0).place(t.corner[0]) * 2.0 + Vec3(0, 0, 0.5);
    };
    for (const std::string label : {"o light", "g light", "g moving light"}) {
        const std::string obj = replaced(plain_obj, "o light", label);
        CHECK(near(end_of(files.load(obj, plain_mtl, toml).model), {0.5, 1, 0.5}));
    }
    const std::string hinged = toml + "axis = [0, 0, 3]\npivot = [0, 0, 0]";
    CHECK(near(end_of(files.load(plain_obj, plain_mtl, hinged).model), {0, -0.5, -0.5}));
    CHECK(mentions(files.refusal("g all\n" + plain_obj, plain_mtl, toml + "[motion.all]"),
                   "already have another motion"));
}

TEST_CASE("the camera looks in through a room's open side, and the lamp shines in") {
    const SceneFiles files;
    for (const Vec3& open : {Vec3(0, 0, 1), {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, -1, 0}}) {
        const LoadedModel loaded = files.load(room(open));
        REQUIRE(loaded.notices.size() == 1);
        CHECK(mentions(loaded.notices[0], "a camera at the open"));
        const Scene scene = make_scene(loaded.model);
        CHECK(near(scene.camera.forward, -open));
        const auto wall =
            shoot(scene, scene.view.position, scene.camera.forward + Vec3(0.01, 0.02, 0.03));
        REQUIRE(wall);
        Vertex<> lamp = camera_vertex(scene.camera, 0.0);
        const Triangle& t = scene.triangles[scene.lamps.triangles[0]];
        lamp.p = Vec3(t.corner[0]) + 0.01 * unit(area_of(t));
        CHECK(visible(scene, *wall, lamp));
        CHECK(dot(wall->p - lamp.p, area_of(t)) > 0);
    }
}

TEST_CASE("the camera frames a solid, and enters a closed room that has a lamp") {
    const SceneFiles files;
    const std::string ground =
        polygon({{-50, -1, -50}, {-50, -1, 50}, {50, -1, 50}, {50, -1, -50}});
    for (const std::string toml :
         {"", "[render]\nsize = [100, 400]", "[camera]\nfov = 10\nup = [0, 1, 0]"}) {
        const Scene scene = make_scene(files.load(room(Vec3(0)) + ground, "", toml).model);
        double widest = 0;
        for (int i = 0; i < 12; ++i) {
            for (const Vec3 corner : scene.triangles[i].corner) {
                const auto at = image_point(scene.camera, corner - scene.view.position);
                REQUIRE(at);
                widest = std::max({widest, abs(at->x - 0.5), abs(at->y - 0.5)});
            }
        }
        CHECK(widest > 0.4);
    }
    const Model closed = files.load(room(Vec3(0)), "", ceiling_lamp).model;
    CHECK(largest(abs(closed.view.position)) < abs(closed.triangles[0].corner[0].x));
}

TEST_CASE("the written settings give the same scene, with nothing left to assume") {
    const SceneFiles files;
    const std::string obj = replaced(plain_obj, "red", "\"d\xC3\xA9j\xC3\xA0\" \\ vu.001");
    for (const std::string& toml : std::vector<std::string>{
             "", ceiling_lamp +
                     "[render]\nsize = [30, 20]\nmax_length = 5\n[sky]\nradiance = 1\n"
                     "[material.'\"d\xC3\xA9j\xC3\xA0\" \\ vu.001']\nkind = 'plastic'\ncoat = 0.1\n"
                     "roughness = 0.2\ncolour = 0.3\n[material.lamp]\nkind = 'glass'\nior = 1.2\n"
                     "[motion.light]\nangle = 20\naxis = [1, 1, 0]\npivot = [0, 1, 2]\ntranslation "
                     "= [1, 0, 0]"}) {
        const LoadedModel first = files.load(obj, "", toml);
        const LoadedModel second = files.load(obj, "", first.toml);
        CHECK(mentions(notices(first), "assuming"));
        CHECK(!mentions(notices(second), "assuming"));
        CHECK(same(first, second));
        CHECK(first.toml == second.toml);
    }
}

TEST_CASE("options come before the TOML file") {
    const SceneFiles files;
    files.load(plain_obj, plain_mtl, "[render]\nsize = [30, 20]\nmax_length = 5");
    const Model m = load_model(files.path(), {std::array{7, 9}, 3}).model;
    CHECK((m.view.width == 7 && m.view.height == 9 && m.max_length == 3));
}

}  // namespace lw
