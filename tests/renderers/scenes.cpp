#include "tests/renderers/scenes.h"

#include <fmt/format.h>

#include <sstream>

#include "common/image/files.h"
#include "tests/support/catch.h"

namespace lw {
namespace {

constexpr int ceiling = 3, wall_behind_camera = 5;  // among a room's materials

/// The gallery, with pale walls, and a third lamp behind the camera.
Model bright_gallery(int max_length, Finish finish, bool moving = false) {
    Model model = gallery(max_length, finish, moving);
    model.view.height = 4;
    model.view.fov = 70;
    for (const int wall : {0, 1, ceiling, 4}) model.materials[wall].colour = {0.85, 0.7, 0.6};
    model.materials[wall_behind_camera] = {.colour = Rgb(0.3), .emission = {1.5, 2, 2.5}};
    if (finish == Finish::rough) {  // the light tracer needs broad lobes, and a wide view
        for (Material& material : model.materials) material.alpha = material.alpha > 0 ? 0.5 : 0;
        model.view.fov = 85;
    }
    return model;
}

/// For methods that cannot aim at a glossy lobe, or at a lamp that touches a wall.
Model polished_room() {
    Model model = square_room({.colour = {0.7, 0.6, 0.5}}, 4);
    add_square(model, lamp({2, 3, 4}), {0, 0.7, 0.1}, {0.7, 0, 0}, {0, 0, 0.7});
    add_ball(model, {.kind = Kind::glass, .colour = {0.9, 1, 0.9}}, {-0.4, -0.5, -0.1}, 0.4, 6);
    add_ball(model, {.kind = Kind::metal, .colour = {0.9, 0.7, 0.4}}, {0.5, -0.5, -0.3}, 0.35, 5);
    return model;
}

Model lamp_in_rough_glass(const Vec3& centre, double radius) {
    Model model = square_room({}, 5);
    add_ball(model, {.kind = Kind::glass, .colour = Rgb(1), .alpha = 0.3}, centre, radius, 6);
    add_ball(model, lamp({5, 4, 3}), centre, radius * 6 / 7, 6, false);
    return model;
}

Model coarse_smooth_ball() {
    Model model = square_room({.colour = Rgb(0.6)}, 3);
    add_ball(model, {.colour = {0.9, 0.8, 0.7}}, {0, -0.3, -0.1}, 0.6, 3);
    add_square(model, lamp(Rgb(4)), {0, 0.95, 0.1}, {0.9, 0, 0}, {0, 0, 0.8});
    model.materials[wall_behind_camera] = lamp(Rgb(0.5));
    return model;
}

const std::map<std::string, Model>& models() {
    static const std::map<std::string, Model> all = [] {
        std::map<std::string, Model> made = {
            {"lit-room", lit_room()},
            {"polished-room", polished_room()},
            {"large-lamp", two_lamps(1, 0)},
            {"small-lamp", two_lamps(0, 1)},
            {"lamp-in-rough-glass", lamp_in_rough_glass({0, -0.25, -0.2}, 0.7)},
            {"globe-out-of-view", lamp_in_rough_glass({0, 0.65, 0.55}, 0.3)},
            {"mixed-terrace", terrace()},
            {"rough-terrace", terrace(5, true)},
            {"coarse-smooth-ball", coarse_smooth_ball()}};
        for (const auto& [name, finish] :
             {std::pair{"mixed", Finish::mixed}, {"rough", Finish::rough}}) {
            for (const int length : {3, 4, 6})
                made[fmt::format("{}-{}", name, length)] = bright_gallery(length, finish);
            made[fmt::format("{}-moving", name)] = bright_gallery(6, finish, true);
        }
        return made;
    }();
    return all;
}

std::filesystem::path references_file() {
    return source_folder() / "tests/renderers/references.txt";
}

Estimates read_reference(const std::string& name) {
    Estimates truth;
    std::istringstream lines(read_bytes(references_file()));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(name + " ")) continue;
        std::istringstream numbers(line.substr(name.size()));
        for (Estimate value{}; numbers >> value.mean >> value.error;) truth.push_back(value);
    }
    return truth;
}

TEST_CASE("Make the references that are missing", "[.references]") {
    for (const auto& [name, model] : models()) {
        if (!read_reference(name).empty()) continue;
        std::string text = read_bytes(references_file());
        // A third of the noise that the long tier allows. Its seed is not a test's.
        const Sampling sampling{.spp = 512, .seed = 2, .in_part = 0.0033, .in_whole = 0.0025};
        const Finding finding =
            judge({{model, {}}}, contender("path").prepare, {},
                  name == "small-lamp" ? Sampling{512, 2, 0.02, 0.02} : sampling);
        text += name;
        for (const auto& [mean, error] : finding.found[0])
            text += fmt::format(" {:.6g} {:.2g}", mean, error);
        write_file(references_file(), text + '\n');
    }
}

}  // namespace

Model square_room(const Material& wall, int max_length) {
    Model model = room(wall, max_length);
    model.view.height = 4;
    return model;
}

Model lit_room(int strips) {
    Model model = square_room({.colour = {0.7, 0.6, 0.5}}, 4);
    add_square(model, lamp(Rgb(2)), {0, 0.9, 0}, {0.9, 0, 0}, {0, 0, 0.9}, strips);
    return model;
}

Model two_lamps(double large, double small) {
    Model model = lit_room();
    model.materials.back().emission *= large;
    add_square(model, lamp(Rgb(10, 12, 20) * small), {-0.3, 0.2, 0.9}, {0, 0.09, 0}, {0.09, 0, 0});
    return model;
}

Model lossless_furnace(Key seed, bool with_delta_materials) {
    Rng rng(seed);
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, rng.uniform());
    };
    const auto direction = [&] { return unit(Vec3{rng.normal(), rng.normal(), rng.normal()}); };
    const Material white{.colour = Rgb(1)}, mirror{.kind = Kind::metal, .colour = Rgb(1)};
    Model model = square_room(lamp(Rgb(1)), length_limit);
    model.view = {.position = {0, 0, 0.95}, .fov = 75, .width = 4, .height = 4};
    // One thing in each quarter, so that none touch. Rough surfaces and shading normals lose light.
    for (int i = 0; i < 4; ++i) {
        const Vec3 centre{i % 2 - 0.5, i < 2 ? -0.5 : 0.5, between(-0.5, 0)};
        const double radius = between(0.35, 0.48);
        const int rings = 3 + rng.below(4), kind = with_delta_materials ? rng.below(4) : 0;
        if (kind >= 2) {
            const Material glass{.kind = Kind::glass, .colour = Rgb(1), .eta = between(1.1, 1.7)};
            add_ball(model, glass, centre, radius, rings, false);
            if (kind == 3)
                add_ball(model, rng.below(2) == 0 ? white : mirror, centre, radius / 3, 3, false);
        } else if (rng.below(2) == 0) {
            add_ball(model, kind == 0 ? white : mirror, centre, radius, rings, false);
        } else {
            const Vec3 e1 = direction(), e2 = unit(cross(e1, direction()));
            add_square(model, kind == 0 ? white : mirror, centre, 0.7 * radius * e1,
                       0.7 * radius * e2);
        }
    }
    return model;
}

Subject stored(const std::string& name) {
    Subject subject{models().at(name), read_reference(name)};
    REQUIRE_FALSE(subject.truth.empty());
    return subject;
}

}  // namespace lw
