#include "common/scene/rays.h"

#if EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <bit>
#include <numeric>

#include "common/math/error.h"
#include "common/math/rng.h"
#include "common/scene/motion.h"
#include "common/scene/texture.h"

namespace lw {

/// The triangles that share one motion, at rest, with a ball that holds them throughout the
/// shutter.
struct Body {
    std::shared_ptr<RTCSceneTy> bvh;
    const Model* model = nullptr;
    std::vector<int> triangles;
    Vec3 centre{0};
    double radius = 0;
};

struct Accelerator {
    std::shared_ptr<RTCDeviceTy> device;
    Body still;
    std::vector<Body> moving;
};

namespace {

/// Lets a ray through a cut-out. Where that is partly opaque, a coin decides; the ray itself seeds
/// the coin, so that one seed always gives one picture. So does its time: a chain that retraces a
/// ray at another time must get a new coin, or its move could not be undone.
void pass_holes(const RTCFilterFunctionNArguments* arguments) {
    const auto& body = *static_cast<const Body*>(arguments->geometryUserPtr);
    const RTCHit hit = rtcGetHitFromHitN(arguments->hit, arguments->N, 0);
    const int triangle = body.triangles[hit.primID];
    const double opacity = opacity_at(*body.model, triangle, {hit.u, hit.v});
    if (opacity >= 1) return;
    const RTCRay ray = rtcGetRayFromRayN(arguments->ray, arguments->N, 0);
    Key key = triangle;
    for (const float x :
         {ray.org_x, ray.org_y, ray.org_z, ray.dir_x, ray.dir_y, ray.dir_z, ray.time})
        key = subkey(key, std::bit_cast<std::uint32_t>(x));
    if (Rng(key).uniform() >= opacity) *arguments->valid = 0;
}

/// The largest coordinate from which a ray may start.
double extent_of(const Model& model) {
    double extent = largest(abs(model.view.position));
    for (const Triangle& triangle : model.triangles) {
        for (const Vec3 corner : triangle.corner) extent = std::max(extent, largest(abs(corner)));
    }
    double shift = 0;
    for (const Motion& m : model.motions) shift = std::max(shift, length(m.translation));
    return extent + shift;
}

/// The corners of a triangle whose edges lie further out: by `least`, or by a few roundings of a
/// corner if that is more. A needle's tip is held back.
std::array<glm::vec3, 3> widened(const Triangle& triangle, double least) {
    std::array<glm::vec3, 3> corners{};
    for (int i = 0; i < 3; ++i) {
        const Vec3 p = triangle.corner[i];
        const Vec3 a = unit(p - Vec3(triangle.corner[(i + 1) % 3]));
        const Vec3 b = unit(p - Vec3(triangle.corner[(i + 2) % 3]));
        const double margin = std::max(least, 0x1p-22 * largest(abs(p)));
        corners[i] = p + (a + b) * (margin / std::max(length(cross(a, b)), 0.01));
    }
    return corners;
}

/// Rounding could let a ray slip between two triangles, so they overlap by a little more than that
/// error. In a wide scene that would be too much near the origin, and Embree's more exact test is
/// worth the 9% that it adds to a render.
void build_bvh(RTCDevice device, const Model& model, double extent, Body& body) {
    const bool is_wide = extent > 8;
    const double margin = is_wide ? 0 : 0x1p-21 * extent;
    body.model = &model;
    body.bvh = {rtcNewScene(device), rtcReleaseScene};
    const std::size_t count = body.triangles.size();
    if (count > 0) {
        RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        auto* corners = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
            mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), 3 * count));
        auto* indices = static_cast<unsigned*>(rtcSetNewGeometryBuffer(
            mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), count));
        if (corners == nullptr || indices == nullptr) throw std::bad_alloc();
        for (const int i : body.triangles)
            corners = std::ranges::copy(widened(model.triangles[i], margin), corners).out;
        std::iota(indices, indices + 3 * count, 0U);
        if (std::ranges::any_of(model.materials, has_holes)) {
            rtcSetGeometryUserData(mesh, &body);
            rtcSetGeometryIntersectFilterFunction(mesh, pass_holes);
            rtcSetGeometryOccludedFilterFunction(mesh, pass_holes);
        }
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(body.bvh.get(), mesh);
        rtcReleaseGeometry(mesh);
    }
    // The slow, careful build pays for itself only while it is quick.
    rtcSetSceneBuildQuality(body.bvh.get(),
                            count < 200'000 ? RTC_BUILD_QUALITY_HIGH : RTC_BUILD_QUALITY_MEDIUM);
    if (is_wide) rtcSetSceneFlags(body.bvh.get(), RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(body.bvh.get());
}

void bound_sweep(const Model& model, const Motion& motion, Body& body) {
    if (body.triangles.empty()) return;
    Vec3 centre = model.triangles[body.triangles[0]].corner[0];
    if (motion.angle != 0)
        centre = motion.pivot + motion.axis * dot(centre - motion.pivot, motion.axis);
    for (const int i : body.triangles) {
        for (const Vec3 corner : model.triangles[i].corner)
            body.radius = std::max(body.radius, distance(corner, centre));
    }
    body.centre = centre + motion.translation / 2.0;
    body.radius = 1.001 * (body.radius + length(motion.translation) / 2);
}

bool may_hit(const Body& body, const Vec3& origin, const Vec3& direction) {
    const Vec3 to_centre = body.centre - origin;
    const double along = std::max(0.0, dot(to_centre, direction));
    return dot(to_centre, to_centre) - square(along) / dot(direction, direction) <
           square(body.radius);
}

RTCRay make_ray(const glm::vec3& o, const glm::vec3& d, double time, float far) {
    return {o.x, o.y, o.z, 0, d.x, d.y, d.z, static_cast<float>(time), far, ~0U, 0, 0};
}

/// Replaces `triangle` and `far` if the body is hit before `far`.
void intersect(const Body& body, const Vec3& origin, const Vec3& direction, double time, float& far,
               int& triangle) {
    RTCRayHit query;
    query.ray = make_ray(origin, direction, time, far);
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if EMBREE_MAJOR >= 4
    rtcIntersect1(body.bvh.get(), &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(body.bvh.get(), &context, &query);
#endif
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return;
    far = query.ray.tfar;
    triangle = body.triangles[query.hit.primID];
}

bool occludes(const Body& body, const Vec3& origin, const Vec3& span, double time) {
    RTCRay ray = make_ray(origin, span, time, 1);
#if EMBREE_MAJOR >= 4
    rtcOccluded1(body.bvh.get(), &ray);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcOccluded1(body.bvh.get(), &context, &ray);
#endif
    return ray.tfar < 0;
}

}  // namespace

std::shared_ptr<const Accelerator> build_accelerator(const Model& model) {
    auto all = std::make_shared<Accelerator>();
    // A build on several threads may order ties differently from run to run.
    RTCDevice device = rtcNewDevice("threads=1");
    if (device == nullptr) throw InputError("Embree cannot start on this CPU");
    all->device = {device, rtcReleaseDevice};
    all->moving.resize(model.motions.size());
    for (int i = 0; i < std::ssize(model.triangles); ++i) {
        const int motion = model.triangles[i].motion;
        (motion < 0 ? all->still : all->moving[motion]).triangles.push_back(i);
    }
    const double extent = extent_of(model);
    build_bvh(device, model, extent, all->still);
    for (std::size_t m = 0; m < all->moving.size(); ++m) {
        build_bvh(device, model, extent, all->moving[m]);
        bound_sweep(model, model.motions[m], all->moving[m]);
    }
    if (rtcGetDeviceError(device) != RTC_ERROR_NONE) throw std::bad_alloc();
    return all;
}

int first_triangle(const Scene& scene, const Vec3& origin, const Vec3& direction, double time) {
    const Accelerator& all = *scene.accelerator;
    if (all.moving.empty()) time = 0;  // some methods draw one all the same
    float far = INFINITY;
    int triangle = -1;
    intersect(all.still, origin, direction, time, far, triangle);
    for (std::size_t m = 0; m < all.moving.size(); ++m) {
        if (!may_hit(all.moving[m], origin, direction)) continue;
        const Pose pose(scene.motions[m], time);  // move the ray back, not the body forward
        intersect(all.moving[m], pose.unplace(origin), pose.unturn(direction), time, far, triangle);
    }
    return triangle;
}

bool blocked(const Scene& scene, const Vec3& from, const Vec3& to, double time) {
    const Accelerator& all = *scene.accelerator;
    if (all.moving.empty()) time = 0;
    const Vec3 span = to - from;
    for (std::size_t m = 0; m < all.moving.size(); ++m) {
        if (!may_hit(all.moving[m], from, span)) continue;
        const Pose pose(scene.motions[m], time);
        if (occludes(all.moving[m], pose.unplace(from), pose.unturn(span), time)) return true;
    }
    return occludes(all.still, from, span, time);
}

}  // namespace lw
