#include "tests/support/models.h"

#include <functional>

#include "common/math/rng.h"

namespace lw {
namespace {

/// A point of a surface, and its shading normal.
using Surface = std::function<std::pair<Vec3, Vec3>(double, double)>;

void add_mesh(Model& model, const Material& material, int columns, int rows, bool smooth,
              const Surface& at) {
    const auto index = static_cast<int>(model.materials.size());
    model.materials.push_back(material);
    for (int i = 0; i < 2 * columns * rows; ++i) {
        const auto [row, column] = std::div(i / 2, columns);
        const std::array corners = i % 2 == 0 ? std::array{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1)}
                                              : std::array{Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)};
        Triangle triangle{.material = index, .smooth = smooth};
        std::array<glm::vec2, 3> uv{};
        for (int j = 0; j < 3; ++j) {
            uv[j] = (Vec2(column, row) + corners[j]) / Vec2(columns, rows);
            std::tie(triangle.corner[j], triangle.normal[j]) = at(uv[j].x, uv[j].y);
        }
        const auto& [a, b, c] = triangle.corner;
        if (a == b || b == c || c == a) continue;  // at a pole
        model.triangles.push_back(triangle);
        model.uv.push_back(uv);
    }
}

}  // namespace

void add_square(Model& model, const Material& material, const Vec3& centre, const Vec3& e1,
                const Vec3& e2, int strips) {
    add_mesh(
        model, material, strips, 1, false, [&](double a, double b) {  // the strips differ in width
            return std::pair(centre + (2 * a * a - 1) * e1 + (2 * b - 1) * e2, unit(cross(e1, e2)));
        });
}

void add_ball(Model& model, const Material& material, const Vec3& centre, double radius, int rings,
              bool smooth) {
    add_mesh(model, material, 2 * rings, rings, smooth, [&](double a, double b) {
        const double around = 2 * pi * (a < 1 ? a : 0), across = b < 1 ? sin(pi * b) : 0;
        const Vec3 n(across * sin(around), -cos(pi * b), across * cos(around));
        return std::pair(centre + radius * n, n);
    });
}

void add_sky(Model& model, const Rgb& radiance, bool mapped) {
    model.sky.material = static_cast<int>(model.materials.size());
    model.materials.push_back(lamp(radiance));
    if (!mapped) return;
    Texture map{8, 4, {}};
    Rng rng(4);
    for (int i = 0; i < 32; ++i) {
        const Rgb colour{rng.uniform(), rng.uniform(), rng.uniform()};
        map.deep.emplace_back((colour + 0.5) * (i == 10 ? 5 : i % 7 == 0 ? 0.1 : 1));
    }
    model.materials.back().emission_map = {.texture = static_cast<int>(model.textures.size()),
                                           .clamp = {false, true}};
    model.textures.push_back(map);
    model.sky.axes = frame_about(unit(Vec3(0.3, 0.2, 1)));
}

Model room(const Material& wall, int max_length) {
    Model model;
    model.view = {.position = {0.05, 0.1, 0.95},
                  .look_at = {0, -0.25, 0},
                  .fov = 65,
                  .width = 4,
                  .height = 3};
    model.max_length = max_length;
    const std::array axes{Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)};
    for (int i = 0; i < 3; ++i) {
        add_square(model, wall, -axes[i], axes[(i + 1) % 3], axes[(i + 2) % 3]);
        add_square(model, wall, axes[i], axes[(i + 2) % 3], axes[(i + 1) % 3]);
    }
    return model;
}

void move_last(Model& model, const Motion& motion) {
    for (Triangle& triangle : model.triangles) {
        if (triangle.material + 1 == std::ssize(model.materials))
            triangle.motion = static_cast<std::int16_t>(model.motions.size());
    }
    model.motions.push_back(motion);
}

Model gallery(int max_length, Finish finish, bool moving) {
    const double polished = finish == Finish::rough ? 0.2 : 0,
                 rough = finish == Finish::smooth ? 0 : 0.12;
    Model model = room({.colour = {0.6, 0.5, 0.4}}, max_length);
    model.textures = {{2, 2, {{250, 90, 90}, {90, 250, 90}, {90, 90, 250}, {240, 240, 240}}}};
    model.materials[2] = {.kind = finish == Finish::smooth ? Kind::diffuse : Kind::plastic,
                          .alpha = rough,
                          .coat = 0.3,
                          .colour_map = {0}};

    add_square(model, lamp({3, 3, 2}), {-0.1, 0.9, -0.1}, {0.7, 0, 0}, {0, 0, 0.6}, 2);
    if (moving) move_last(model, {.translation = {0.3, -0.1, 0}});
    add_square(model, lamp({3, 5, 8}), {0.92, 0.1, 0.4}, {0, 0, 0.25}, {0, 0.3, 0});
    add_ball(model, {.kind = Kind::glass, .colour = {0.9, 1, 0.9}, .alpha = polished},
             {-0.4, -0.45, -0.1}, 0.42, 6);
    if (moving)
        move_last(model, {.translation = {0, 0.4, 0},
                          .pivot = {-0.4, -0.45, -0.15},
                          .axis = {0.6, 0, 0.8},
                          .angle = 1.5});
    add_ball(model, {.kind = Kind::metal, .colour = {0.9, 0.7, 0.4}, .alpha = rough},
             {0.5, -0.55, -0.35}, 0.36, 5);
    add_ball(model, {.kind = Kind::glass, .colour = Rgb(1), .alpha = rough}, {0.35, 0.25, -0.2},
             0.3, 5);
    add_square(model, {.kind = Kind::metal, .colour = Rgb(0.9), .alpha = polished},
               {-0.3, 0.2, -0.8}, {0.5, 0, -0.1}, {0, 0.5, 0.08});
    return model;
}

Model terrace(int max_length, bool rough, bool moving) {
    const auto width = [&](double alpha) { return rough ? 0.5 : alpha; };
    Model model;
    model.view = {
        .position = {0.1, 1.3, 1.2}, .look_at = {0, 0.1, 0}, .fov = 60, .width = 4, .height = 4};
    model.max_length = max_length;
    model.textures = {{2, 2, {{250, 90, 90}, {90, 250, 90}, {90, 90, 250}, {240, 240, 240}}},
                      {2, 1, {{110, 0, 0}, {220, 0, 0}}, false}};
    const Map colours{0}, halves{.texture = 1, .clamp = {true, true}};

    add_square(model,
               {.kind = Kind::coated,
                .colour = {0.8, 0.7, 0.6},
                .alpha = 0.4,
                .metallic = 0.3,
                .roughness_map = halves,
                .metallic_map = {.texture = 1, .gain = Rgb(0.5)}},
               Vec3(0), {0, 0, 1.3}, {1.3, 0, 0}, 2);
    add_square(model,
               {.kind = Kind::phong,
                .colour = {0.3, 0.4, 0.5},
                .alpha = width(0.3),
                .specular = {0.5, 0.4, 0.3}},
               {0, 0.6, -1}, {1.2, 0, 0}, {0, 0.5, -0.1});
    add_square(model, {.colour = Rgb(0.8), .opacity_map = halves}, {0.55, 0.45, 0.3}, {0, 0, 0.3},
               {0.35, 0.1, 0});
    add_square(
        model,
        {.colour = Rgb(0.2), .emission = Rgb(5), .emission_map = colours, .opacity_map = halves},
        {-1.1, 0.7, 0}, {0, 0.4, 0}, {0, 0, 0.7});
    add_ball(model,
             {.kind = Kind::metal,
              .colour = Rgb(1),
              .alpha = width(0.15),
              .distribution = Distribution::beckmann,
              .conductor = Conductor{{0.2, 0.9, 1.1}, {3.9, 2.4, 2.1}}},
             {0.45, 0.36, -0.45}, 0.33, 5);
    add_ball(model,
             {.kind = Kind::glass,
              .colour = Rgb(1),
              .alpha = width(0),
              .distribution = Distribution::beckmann},
             {-0.35, 0.45, 0.15}, 0.4, 6);
    add_ball(model, {.kind = Kind::glass, .colour = Rgb(1), .alpha = width(0), .eta = 0.8},
             {-0.35, 0.45, 0.15}, 0.15, 4);
    if (moving) move_last(model, {.translation = {0.1, 0, 0}});
    add_sky(model, Rgb(0.5), true);
    model.sky.suns = {{unit(Vec3(0.4, 1, 0.5)), 0.3, {5, 4, 3}}};
    return model;
}

Model glowing(Model model) {
    for (const int wall : {0, 1, 4, 5}) model.materials[wall].emission = {0.3, 0.4, 0.3};
    return model;
}

Model flooded_gallery(bool moving) {
    Model model = glowing(gallery(6, Finish::mixed, moving));
    model.view.look_at = {0, -0.9, 0};
    add_mesh(model, {.kind = Kind::glass, .colour = Rgb(1)}, 8, 8, true, [](double a, double b) {
        const double z = 2.1 * a - 1.05, x = 2.1 * b - 1.05;
        return std::pair(Vec3(x, -0.8 + 0.03 * (sin(4 * x) + sin(3 * z)), z),
                         unit(Vec3(-0.12 * cos(4 * x), 1, -0.09 * cos(3 * z))));
    });
    return model;
}

Model ripples() {
    Model model = room({.colour = Rgb(0)}, 5);
    model.view.look_at = {0, -0.8, 0};
    model.materials[2].colour = Rgb(0.8);
    add_square(model, lamp(Rgb(3)), {0, 0.9, 0}, {0.9, 0, 0}, {0, 0, 0.9});
    add_mesh(model, {.kind = Kind::glass, .colour = Rgb(1)}, 48, 48, true, [](double a, double b) {
        const double z = 2.1 * a - 1.05, x = 2.1 * b - 1.05;
        return std::pair(Vec3(x, -0.2 + 0.03 * (sin(12 * x) + sin(11 * z)), z),
                         unit(Vec3(-0.36 * cos(12 * x), 1, -0.33 * cos(11 * z))));
    });
    return model;
}

Model bumpy_mirror() {
    Model model = room({.colour = Rgb(0)}, 3);
    model.view.look_at = {0, -0.3, -1};
    model.materials[4].colour = Rgb(0.8);
    add_square(model, lamp(Rgb(3)), {0, 0.9, 0}, {0.9, 0, 0}, {0, 0, 0.9});
    add_mesh(model, {.kind = Kind::metal, .colour = Rgb(1)}, 48, 48, true, [](double a, double b) {
        const double z = 1.9 * a - 0.95, x = 1.9 * b - 0.95;
        return std::pair(Vec3(x, -0.7 - (cos(6 * x) + cos(6 * z)) / 24, z),
                         unit(Vec3(-sin(6 * x), 4, -sin(6 * z))));
    });
    return model;
}

}  // namespace lw
