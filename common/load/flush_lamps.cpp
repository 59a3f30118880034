#include "common/load/flush_lamps.h"

#include <map>

namespace lw {
namespace {

/// About ten times the distance at which a ray starts from a surface.
double hair(const Triangle& t) {
    return 1e-5 * std::max({1.0F, length(t.corner[0]), length(t.corner[1]), length(t.corner[2])});
}

}  // namespace

void lift(Triangle& t) {
    Triangle moved = t;
    for (glm::vec3& corner : moved.corner) corner = Vec3(corner) + 2 * hair(t) * unit(normal_of(t));
    const auto agrees = [&](const Vec3& n) { return dot(n, normal_of(moved)) > 0; };
    if (agrees(normal_of(t)) && (!t.smooth || std::ranges::all_of(t.normal, agrees))) t = moved;
}

void lift_flush_lamps(Model& model, const std::vector<bool>& touching) {
    const Vec3 anywhere(0.3137, 0.5772, 0.2718);
    const auto offset = [&](const Triangle& t) {
        return dot(unit(normal_of(t)), Vec3(t.corner[0]) - anywhere);
    };
    const auto is_lamp = [&](const Triangle& t) { return emits(model.materials[t.material]); };
    std::multimap<double, Triangle*> unmatched;  // lamps, by the offset of their plane
    std::vector<Triangle*> flush;
    for (std::size_t i = 0; i < model.triangles.size(); ++i) {
        Triangle& t = model.triangles[i];
        if (!is_lamp(t)) continue;
        if (i < touching.size() && touching[i]) {
            flush.push_back(&t);
        } else {
            unmatched.emplace(offset(t), &t);
        }
    }
    const auto match = [&](const Triangle& t, double d) {
        const double near = hair(t);
        auto at = unmatched.lower_bound(d - near);
        while (at != unmatched.end() && at->first < d + near) {
            if (abs(dot(unit(normal_of(t)), unit(normal_of(*at->second)))) < 1 - 1e-8) {
                ++at;
            } else {
                flush.push_back(at->second);
                at = unmatched.erase(at);
            }
        }
    };
    for (const Triangle& t : model.triangles) {
        if (unmatched.empty()) break;
        const double d = offset(t);
        match(t, -d);
        if (!is_lamp(t)) match(t, d);
    }
    for (Triangle* lamp : flush) lift(*lamp);
}

}  // namespace lw
