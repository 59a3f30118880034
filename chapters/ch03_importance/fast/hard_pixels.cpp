#include "ch03_importance/fast/hard_pixels.h"

#include "ch03_importance/subpath.h"
#include "common/math/parallel.h"

namespace lw {

Allotment allot(const Scene& scene, bool evenly) {
    constexpr std::uint8_t hard_slots = 4;
    const View& view = scene.view;
    Allotment allotment{{}, std::vector<std::uint8_t>(pixel_count(scene), 1)};
    const bool any = std::ranges::any_of(scene.materials,
                                         [](const Material& m) { return m.kind != Kind::diffuse; });
    parallel_for(evenly || !any ? 0 : pixel_count(scene), [&](std::int64_t pixel) {
        const auto [row, column] = std::div(static_cast<int>(pixel), view.width);
        const Vec3 w =
            camera_direction(scene.camera, (column + 0.5) / view.width, (row + 0.5) / view.height);
        const std::optional<Vertex<>> v = trace(scene, camera_vertex(scene.camera, 0.5), w);
        if (v && is_narrow(*v)) allotment.slots_of_pixel[pixel] = hard_slots;
    });
    for (int pixel = 0; pixel < pixel_count(scene); ++pixel)
        allotment.pixel_of_slot.insert(allotment.pixel_of_slot.end(),
                                       allotment.slots_of_pixel[pixel], pixel);
    return allotment;
}

Points slot_by_slot(const Scene& scene, const Allotment& allotment, const Points& points) {
    Scene in_a_row = scene;  // whose pixels are the slots
    in_a_row.view.width = static_cast<int>(allotment.pixel_of_slot.size());
    in_a_row.view.height = 1;
    return [&allotment, view = scene.view, slots = in_a_row.view.width,
            by_slot = pixel_by_pixel(in_a_row, points)](Key key, std::int64_t count) -> PointSet {
        return [&allotment, view, slots, set = by_slot(key, count)](std::int64_t index, Side side,
                                                                    int vertex) {
            PrimarySample<double> u = set(index, side, vertex);
            if (side != Side::camera || vertex != 1) return u;
            const int slot = std::min(static_cast<int>(u.a * slots), slots - 1);
            const auto [row, column] = std::div(allotment.pixel_of_slot[slot], view.width);
            u.a = (column + (u.a * slots - slot)) / view.width;
            u.b = (row + u.b) / view.height;
            return u;
        };
    };
}

// book:begin allow-for-slots
void allow_for_slots(const Scene& scene, const Allotment& allotment, PathSamples& paths) {
    const View& view = scene.view;
    for (PathSample& path : paths) {
        if (path.t == 1) continue;  // it lands where its light subpath takes it
        const int column = std::min(static_cast<int>(path.point.x * view.width), view.width - 1);
        const int row = std::min(static_cast<int>(path.point.y * view.height), view.height - 1);
        path.value *=
            allotment.slots_a_pixel() / allotment.slots_of_pixel[row * view.width + column];
    }
}
// book:end

}  // namespace lw
