// Surfaces that touch, doubled faces, glass that is inside out, and huge grounds.
#include <mutex>

#include "ch03_importance/path_tracer.h"
#include "common/scene/camera.h"
#include "common/scene/surface.h"
#include "tests/load/scene_files.h"

namespace lw {
namespace {

struct Polygon {
    std::string material;
    std::vector<Vec3> points;
};
using Faces = std::vector<Polygon>;

Faces operator+(Faces a, const Faces& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

/// Every `step`-th face turned over.
Faces turned(Faces faces, std::size_t step = 1) {
    for (std::size_t i = 0; i < faces.size(); i += step) std::ranges::reverse(faces[i].points);
    return faces;
}

/// Each quad as two triangles, along the diagonal from that corner.
Faces halved(const Faces& quads, int corner) {
    Faces faces;
    for (const auto& [material, p] : quads) {
        faces.push_back({material, {p[corner], p[corner + 1], p[corner + 2]}});
        faces.push_back({material, {p[corner], p[corner + 2], p[(corner + 3) % 4]}});
    }
    return faces;
}

Faces grid(const std::string& material, const Vec3& p, const Vec3& u, const Vec3& v, int cuts) {
    const auto at = [&](double i, double j) { return p + u * (i / cuts) + v * (j / cuts); };
    Faces faces;
    for (int i = 0; i < cuts; ++i) {
        for (int j = 0; j < cuts; ++j)
            faces.push_back({material, {at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)}});
    }
    return faces;
}

/// A square at y = 0 that faces up.
Faces sheet(const std::string& material, double half, int cuts = 1, const Vec3& at = Vec3(0)) {
    return grid(material, at - Vec3(half, 0, half), {0, 0, 2 * half}, {2 * half, 0, 0}, cuts);
}

Faces box(const std::string& material, const Vec3& low, const Vec3& high, int cuts = 1) {
    std::array<Vec3, 3> side{Vec3(0), Vec3(0), Vec3(0)};
    for (int i = 0; i < 3; ++i) side[i][i] = high[i] - low[i];
    Faces faces;
    for (int i = 0; i < 3; ++i) {
        const Vec3 &u = side[(i + 1) % 3], &v = side[(i + 2) % 3];
        faces = faces + grid(material, low, v, u, cuts) + grid(material, low + side[i], u, v, cuts);
    }
    return faces;
}

Faces slab(const std::string& material, double bottom, double top, double half = 1, int cuts = 1) {
    return box(material, {-half, bottom, -half}, {half, top, half}, cuts);
}

/// An outline of radii and heights, turned about the y axis.
Faces lathe(const std::string& material, const std::vector<Vec2>& outline) {
    const auto at = [&](std::size_t i, int step) {
        const double angle = step % 20 * pi / 10;
        return Vec3(outline[i].x * sin(angle), outline[i].y, outline[i].x * cos(angle));
    };
    Faces faces;
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        for (int s = 0; s < 20; ++s)
            faces.push_back({material, {at(i, s), at(i, s + 1), at(i + 1, s + 1), at(i + 1, s)}});
    }
    return faces;
}

const std::string materials =
    "newmtl glass\nillum 7\nNi 1.5\nnewmtl water\nillum 7\nNi 1.33\nnewmtl pane\nd 0.5\nKd 1 1 1\n"
    "newmtl amber\nillum 7\nNi 1.5\nTf 0.9 0.6 0.3\nnewmtl wine\nillum 7\nNi 1.33\nTf 0.8 0.5 0.6\n"
    "newmtl white\nKd 1 1 1\nnewmtl grey\nKd 0.5 0.5 0.5\nnewmtl red\nKd 0.8 0.1 0.1\n"
    "newmtl mirror\nillum 5\nKs 1 1 1\nNs 1000\nnewmtl lamp\nKd 0 0 0\nKe 1 1 1\n";
const std::string sky = "[sky]\nradiance = 1\n";

/// One of several ways to write a scene down. The first is the plain one; the others shuffle the
/// faces, and tilt everything. All have six decimals.
struct Writing {
    int number;

    Vec3 operator()(const Vec3& p) const {
        if (number == 0) return p;
        const Vec3 y = unit(Vec3(0.2 * number, 1, 0.3)), x = unit(cross(y, Vec3(0, 0, 1)));
        return p.x * x + p.y * y + p.z * cross(x, y);
    }

    /// The camera looks down at the origin from a distance of 1, so the model keeps the file's
    /// coordinates.
    LoadedModel load(Faces faces, const std::string& toml = sky, double fov = 1) const {
        Rng rng(number);
        for (int i = 1; i < std::ssize(faces) && number > 0; ++i)
            std::swap(faces[i], faces[rng.below(i + 1)]);
        std::string obj = "mtllib s.mtl\n";
        for (const auto& [material, points] : faces) {
            std::string face = fmt::format("g {0}\nusemtl {0}\nf", material);
            for (int i = 0; i < std::ssize(points); ++i) {
                const Vec3 p = (*this)(points[i]);
                obj += fmt::format("v {:.6f} {:.6f} {:.6f}\n", p.x, p.y, p.z);
                face += fmt::format(" {}", i - std::ssize(points));
            }
            obj += face + "\n";
        }
        const Vec3 eye = (*this)({0, 1, 0});
        return SceneFiles().load(
            obj, materials,
            fmt::format("[camera]\nposition = [{}, {}, {}]\nlook_at = [0, 0, 0]\n"
                        "fov = {}\nup = [0, 1, -0.9]\n{}",
                        eye.x, eye.y, eye.z, fov, toml));
    }

    /// The surfaces on a straight line, as they are met.
    std::vector<Vertex<>> line(const Scene& scene, const Vec3& from, const Vec3& w) const {
        Vertex<> v = camera_vertex(scene.camera, 0.0);
        v.p = (*this)(from);
        std::vector<Vertex<>> met;
        for (auto next = trace(scene, v, (*this)(w)); next && next->triangle != the_sky;
             next = trace(scene, *next, (*this)(w)))
            met.push_back(*next);
        return met;
    }

    /// Their materials, from above down to the first that is opaque.
    std::string under(const Scene& scene, double x, double z) const {
        std::string names;
        for (const Vertex<>& v : line(scene, {x, 0.9, z}, {0, -1, 0})) {
            names += (names.empty() ? "" : ", ") + v.material->name;
            if (v.material->kind != Kind::glass) break;
        }
        return names;
    }
};
constexpr std::array writings{Writing{0}, Writing{1}, Writing{2}};

Rgb mean_of(const LoadedModel& loaded) {
    constexpr int count = 30'000;
    const Scene scene = make_scene(loaded.model);
    std::mutex lock;
    Rgb sum(0);
    for_each_sample(path_integrator(scene), random_points(1, count), count,
                    [&](std::int64_t, PathSamples& paths) {
                        const std::lock_guard held(lock);
                        for (const PathSample& p : paths) sum += p.value * p.roulette_weight;
                    });
    return sum / double{count};
}

/// What passes head-on through a pile of surfaces between these indices, with all reflections.
double transmittance(const std::vector<double>& indices) {
    double sum = 1;
    for (std::size_t i = 1; i < indices.size(); ++i) {
        const double r = square((indices[i] - indices[i - 1]) / (indices[i] + indices[i - 1]));
        sum += r / (1 - r);
    }
    return 1 / sum;
}

const Faces backlight = sheet("lamp", 3, 1, {0, -0.8, 0});

}  // namespace

TEST_CASE("light passes through touching, doubled and inside-out glass as Fresnel says") {
    const Faces block = slab("glass", 0, 0.2);
    const Faces bubble = slab("glass", 0.05, 0.15, 0.5);
    const std::vector<double> one{1, 1.5, 1}, two{1, 1.5, 1, 1.5, 1}, wet{1, 1.5, 1.33, 1};
    const std::vector<std::tuple<const char*, Faces, std::vector<double>>> cases{
        {"water under glass", block + slab("water", -0.2, 0), wet},
        {"less water, cut finer", block + slab("water", -0.2, 0, 0.5, 3), wet},
        {"water inside out", block + turned(slab("water", -0.2, 0)), wet},
        {"water between glass",
         block + slab("water", -0.2, 0, 2) + slab("glass", -0.4, -0.2),
         {1, 1.5, 1.33, 1.5, 1}},
        {"two blocks", block + slab("glass", -0.2, 0), one},
        {"two blocks, one inside out", block + turned(slab("glass", -0.2, 0)), one},
        {"two blocks of different sizes", block + slab("glass", -0.2, 0, 0.4), one},
        {"listed twice", block + block, one},
        {"two-sided", block + turned(block), one},
        {"two-sided, other diagonal", halved(block, 0) + turned(halved(block, 1)), one},
        {"two-sided, cut finer", block + turned(slab("glass", 0, 0.2, 1, 3)), one},
        {"a sheet whose back is cut finer", sheet("glass", 1) + turned(sheet("glass", 1, 3)), one},
        {"two-sided, on water", block + turned(block) + slab("water", -0.2, 0), wet},
        {"one face twice", block + turned({block[3]}), one},
        {"inside out", turned(block), one},
        {"wound both ways", turned(halved(block, 0), 3), one},
        {"hollow", block + turned(bubble), two},
        {"hollow and inside out", turned(block) + bubble, two},
        {"a pane listed twice", sheet("pane", 1, 2) + sheet("pane", 1, 2), one},
        {"a two-sided sheet", sheet("glass", 1) + turned(sheet("glass", 1)), one}};
    for (const auto& [name, faces, indices] : cases) {
        for (const Writing& writing : writings) {
            INFO(name << ", writing " << writing.number);
            CHECK_THAT(mean_of(writing.load(faces + backlight, "")).g,
                       WithinAbs(transmittance(indices), 0.008));
        }
    }
}

TEST_CASE("glass is bonded to a floor, a mirror, a lamp or a label") {
    const Faces block = slab("glass", 0, 0.2, 0.5);
    const double sunk =
        mean_of(writings[0].load(slab("glass", -0.001, 0.2, 0.5) + sheet("grey", 2))).g;
    for (const Writing& writing : writings) {
        CHECK_THAT(mean_of(writing.load(block + sheet("grey", 2))).g, WithinAbs(sunk, 0.015));
        for (const std::string floor : {"grey", "mirror", "lamp"}) {
            for (const Faces& faces :
                 {sheet(floor, 2, 7), turned(sheet(floor, 2)), slab(floor, -1, 0)}) {
                const Scene scene = make_scene(writing.load(block + faces).model);
                CHECK(writing.under(scene, 0.1, 0.23) == "glass, " + floor);
            }
        }
        const Scene scene = make_scene(writing.load(block + sheet("red", 0.1)).model);
        CHECK(writing.under(scene, 0.09, 0.02) == "glass, red");
        CHECK(writing.under(scene, 0.11, 0.02) == "glass, glass");
        CHECK(writing.line(scene, {0.09, -0.5, 0.02}, {0, 1, 0}).at(0).material->name == "red");
    }
}

TEST_CASE("lossless things that touch give back just the sky") {
    const Faces tumbler = lathe(
        "glass", {{0, 0}, {0.3, 0}, {0.4, 0.5}, {0.35, 0.5}, {0.3, 0.3}, {0.25, 0.1}, {0, 0.1}});
    const Faces drink = lathe("water", {{0, 0.1}, {0.25, 0.1}, {0.3, 0.3}, {0, 0.3}});
    const Faces blocks = box("glass", {-0.4, 0, -0.3}, {0.1, 0.2, 0.3}, 2) +
                         box("water", {-0.2, 0.2, -0.4}, {0.3, 0.4, 0.1}, 3) +
                         box("glass", {0.1, 0, -0.1}, {0.4, 0.2, 0.4});
    for (const Writing& writing : writings) {
        for (const Faces& things :
             {tumbler + drink, halved(tumbler, 1) + halved(drink, 0), blocks}) {
            CHECK_THAT(mean_of(writing.load(things + sheet("white", 0.25), sky, 50)).g,
                       WithinAbs(1, 0.02));
            // Whatever a line goes into, it must come out of.
            const Scene scene = make_scene(writing.load(things).model);
            Rng rng(5);
            int wrong = 0;
            for (int i = 0; i < 2000; ++i) {
                const Vec3 w = unit(Vec3(rng.normal(), rng.normal(), rng.normal()));
                const Vec3 through = 0.15 * Vec3(rng.normal(), 1 + rng.normal(), rng.normal());
                double index = 1;
                for (const Vertex<>& v : writing.line(scene, through - 2.0 * w, w))
                    index *= dot(v.ng, writing(w)) < 0 ? v.material->eta : 1 / v.material->eta;
                wrong += abs(index - 1) > 1e-9 ? 1 : 0;
            }
            CHECK(wrong == 0);
        }
        CHECK(writing.under(make_scene(writing.load(tumbler + drink).model), 0.05, 0.02) ==
              "water, glass against water, glass");
    }
}

TEST_CASE("the boundary between two glasses has both their tints") {
    const Model m = writings[1].load(slab("amber", 0, 0.2) + slab("wine", -0.2, 0)).model;
    const auto boundary = std::ranges::find(m.materials, "amber against wine", &Material::name);
    REQUIRE(boundary != m.materials.end());
    CHECK(near(boundary->colour, {0.72, 0.3, 0.18}));
    CHECK_THAT(boundary->eta, WithinRel(1.5 / 1.33, 1e-9));
}

TEST_CASE("the smaller of two faces shows, however they are wound") {
    const Faces decals =
        sheet("red", 0.5) + turned(sheet("grey", 0.2)) + sheet("mirror", 0.1, 1, {0.5, 0, 0});
    for (const Writing& writing : writings) {
        for (const Faces& wall : {sheet("white", 2), turned(sheet("white", 2, 30)),
                                  slab("white", -1, 0), sheet("lamp", 2)}) {
            const Scene scene = make_scene(writing.load(wall + decals).model);
            Rng rng(6);
            int wrong = 0;
            for (int i = 0; i < 500; ++i) {
                const double x = 1.4 * rng.uniform() - 0.7, z = 1.4 * rng.uniform() - 0.7;
                const auto in = [&](double at, double half) {
                    return abs(x - at) < half && abs(z) < half;
                };
                const std::string right = in(0.5, 0.1) ? "mirror"
                                          : in(0, 0.2) ? "grey"
                                          : in(0, 0.5) ? "red"
                                                       : wall[0].material;
                wrong += writing.under(scene, x, z) == right ? 0 : 1;
            }
            CHECK(wrong == 0);
        }
    }
}

TEST_CASE("a lamp shines once, whether it is flush, doubled or overlapped") {
    const Faces lamp = sheet("lamp", 0.3);
    for (const Writing& writing : writings) {
        for (const Faces& other : {sheet("white", 2), turned(sheet("white", 0.3)), halved(lamp, 1),
                                   sheet("lamp", 0.1, 3)}) {
            const Scene scene =
                make_scene(writing.load(lamp + other + sheet("grey", 1, 1, {0, -1, 0}), "").model);
            double area = 0;
            for (const int t : scene.lamps.triangles) area += length(area_of(scene.triangles[t]));
            CHECK_THAT(area, WithinRel(0.36, 1e-4));
            CHECK(writing.under(scene, 0.02, 0.07) == "lamp");
        }
    }
}

TEST_CASE("the two sides of a warped face are cut alike") {
    const Faces front{{"red", {{-1, 0.1, -1}, {-1, -0.1, 1}, {1, 0.1, 1}, {1, -0.1, -1}}}};
    const Faces back = turned({{"grey", front[0].points}});
    for (const Writing& writing : writings) {
        const Scene scene = make_scene(writing.load(front + back).model);
        CHECK(writing.under(scene, 0.1, 0.2) == "red");
        CHECK(writing.line(scene, {0.1, -1, 0.2}, {0, 1, 0}).at(0).material->name == "grey");
    }
}

TEST_CASE("what needs no mend is left alone") {
    const Faces room = turned(box("lamp", Vec3(-3), Vec3(3)));
    const Faces pool = sheet("water", 2, 2, {0, 0.5, 0}) + turned(slab("water", 0, 0.2, 0.1));
    for (const Faces& faces :
         {sheet("white", 2) + slab("red", 0, 0.5, 0.5), room, pool,
          turned(sheet("white", 0.6)) + slab("red", 0, 0.9, 0.5),
          slab("white", -1, 0) + slab("red", 0, 0.5, 0.5), turned(sheet("water", 1))}) {
        const Model m = writings[0].load(faces).model;
        REQUIRE(m.triangles.size() == 2 * faces.size());
        for (std::size_t i = 0; i < faces.size(); ++i) {
            for (int c = 0; c < 3; ++c)
                CHECK(near(m.triangles[2 * i].corner[c], faces[i].points[c]));
        }
    }
}

TEST_CASE("glass that moves is not bonded to the floor") {
    for (const Writing& writing : writings) {
        const Scene scene = make_scene(writing
                                           .load(slab("glass", 0, 0.2) + sheet("grey", 2),
                                                 sky + "[motion.glass]\ntranslation = [0.1, 0, 0]")
                                           .model);
        CHECK(writing.under(scene, 0.1, 0.23) == "glass, glass, grey");
    }
}

TEST_CASE("many faces on one are mended, and a hopeless heap gets a notice") {
    Faces labels;
    for (int i = 0; i < 900; ++i) {
        const int row = i / 30;
        labels.push_back(sheet("red", 0.01, 1, Vec3(i % 30 - 15, 0, row - 15) * 0.05)[0]);
    }
    const Writing writing = writings[1];
    const Scene scene = make_scene(writing.load(slab("glass", 0, 0.2) + labels).model);
    CHECK(writing.under(scene, 0.105, 0.202) == "glass, red");
    CHECK(writing.under(scene, 0.125, 0.202) == "glass, glass");
    Faces heap;
    for (int i = 0; i < 2400; ++i)
        heap.push_back(sheet(i % 2 == 0 ? "red" : "grey", 1 + i * 1e-3)[0]);
    CHECK(mentions(notices(writing.load(heap)), "too many faces lie on one another"));
}

TEST_CASE("a huge ground, level or tilted, is exact where the camera looks") {
    for (const Writing& writing : writings) {
        const Scene scene =
            make_scene(writing.load(sheet("white", 1e5) + slab("red", 0, 0.02, 0.5)).model);
        const double unit_length = length(scene.view.position);
        Rng rng(7);
        for (int i = 0; i < 100; ++i) {
            const Vec3 from =
                Vec3(0.51 + 0.03 * rng.uniform(), 1, rng.uniform() - 0.5) * unit_length;
            const Vertex<> ground = writing.line(scene, from, {0, -1, 0}).at(0);
            CHECK(abs(dot(ground.p, writing({0, 1, 0}))) < 1e-4 * unit_length);
            const auto shade = trace(scene, ground, writing(unit(Vec3(-1, 0.4, 0))));
            CHECK((shade && shade->material->name == "red"));
        }
        CHECK(scene.triangles.size() < (writing.number == 0 ? 15 : 1000));
    }
}

}  // namespace lw
