#include "ch05_mlt/fast/beacons.h"

#include <numeric>

#include "ch03_importance/bdpt.h"
#include "common/math/parallel.h"

namespace lw {
namespace {

/// The first vertex that the camera sees, mirrors and glass aside.
int first_seen(const Path& x) {
    int i = length(x) - 1;
    while (i > 0 && is_specular(x[i])) --i;
    return i;
}

/// A strong link is a short or a glossy one, which only a few pixels could share. eq:gathered-share
double share_for(const Scene& scene, const Rgb& link, const Vertex<>& seen) {
    constexpr double strong = 0.2;
    const double image_area =
        scene.camera.film_area * square(distance(seen.p, scene.camera.position));
    return 1 / (1 + square(luminance(link) * image_area / strong));
}

End end_of(Subpath<> z) {
    const Rgb throughput = std::exchange(z.throughput, Rgb(1));
    return {z, throughput};
}

/// Extends the subpath z, which is x[from], until it ends at x[to].
std::optional<End> follow(const Scene& scene, std::optional<Subpath<>> z, const Path& x, int from,
                          int to) {
    const int step = to > from ? 1 : -1;
    for (int i = from; z && i != to; i += step) {
        const Vertex<>& next = x[i + step];
        z = extend_along(scene, *z, std::optional(unit(next.p - x[i].p)),
                         [&](const Vertex<>&, const Vec3&) { return std::optional(next); });
    }
    return z ? std::optional(end_of(*z)) : std::nullopt;
}

/// Through an image point, as far as the first vertex that is not specular.
std::optional<End> look_through(const Scene& scene, const Vec2& point, Rng& rng) {
    std::optional<Subpath<>> z =
        extend(scene, camera_subpath(scene, 0.0), {point.x, point.y, 0, 0}, by_ray(scene));
    while (z && is_specular(z->v) && z->count < longest_stored(scene))
        z = extend(scene, *z, random_numbers(rng), by_ray(scene));
    return z && z->v.triangle != the_sky ? std::optional(end_of(*z)) : std::nullopt;
}

/// alpha c f / p for the path that joins the two ends, visibility aside.
Rgb value_of(const Scene& scene, const Split& split, const End& light, const End& eye,
             const Vec2& point) {
    const int s = light.subpath.count, k = s + eye.subpath.count - 1;
    if (k > scene.max_length) return Rgb(0);
    const auto [link, mis_weight] = connect(scene, light.subpath, eye.subpath);
    const Rgb estimate = light.throughput * link * eye.throughput;
    if (!carries_light(estimate)) return Rgb(0);
    const double I_over_p = over_all_techniques(scene, luminance(estimate) * mis_weight, s);
    return estimate *
           (share_for(scene, link, eye.subpath.v) * chains_share(split, point, k, I_over_p).c);
}

/// The pixels in reading order are cut into n equal strips.
int strip_of(const View& view, const Vec2& point, int n) {
    const double along = (std::floor(point.y * view.height) + point.x) / view.height;
    return std::min(static_cast<int>(along * n), n - 1);
}

/// Point j of `count` that are evenly spread in a strip. Each alone is uniform there.
Vec2 point_in_strip(const View& view, int strip, int n, std::int64_t j, std::int64_t count,
                    const Vec2& shift) {
    const auto index = static_cast<double>(j);
    const double rows =
        (strip + wrap(shift.x + index / static_cast<double>(count))) / n * view.height;
    return {wrap(rows),
            (std::floor(rows) + wrap(shift.y + index * std::numbers::phi)) / view.height};
}

/// The number of groups in which the beacons share camera subpaths. If it can, it gives each pixel
/// a whole number of those.
std::int64_t group_count(const Scene& scene, std::int64_t beacons, int n) {
    constexpr double beacons_each = 8;
    const double groups = static_cast<double>(beacons) / beacons_each;
    const double one_a_pixel = static_cast<double>(pixel_count(scene)) / n;
    const double rounds = std::round(groups / one_a_pixel);
    return static_cast<std::int64_t>(std::ceil(rounds > 0 ? rounds * one_a_pixel : groups));
}

struct Lit {
    Vec2 point;
    Rgb value;
};

}  // namespace

double gathered_share(const Scene& scene, const Path& x) {
    const int i = first_seen(x);
    if (i < 2 || is_specular(x[i - 1])) return 0;
    const auto [w, G] = edge_between(x[i - 1], x[i]);
    const Rgb link = scatter(x[i - 1], unit(x[i - 2].p - x[i - 1].p), w).f * G *
                     scatter(x[i], -w, unit(x[i + 1].p - x[i].p)).f;
    return share_for(scene, link, x[i]);
}

void leave_beacon(const Scene& scene, const Split& split, const Path& x, Key order, Beacons& list) {
    const int k = length(x), i = first_seen(x);
    const std::optional<End> light = follow(scene, light_subpath(scene, x[0]), x, 0, i - 1);
    const std::optional<End> eye = follow(scene, camera_subpath(scene, 0.0), x, k, i);
    const std::optional<Vec2> point = project(scene, x[k - 1]);
    if (!light || !eye || !point) return;
    const Rgb value = value_of(scene, split, *light, *eye, *point);
    if (!carries_light(value)) return;
    const std::lock_guard lock(list.mutex);
    list.all.push_back({*light, *point, value, order});
}

double gather(const Scene& scene, const Split& split, const Beacons& beacons, double step_scale,
              Key key, Film& film) {
    if (beacons.all.empty()) return 0;
    constexpr double connections_a_step = 8;
    const int n = static_cast<int>(connections_a_step / beacons.rate);
    const double scale = step_scale / (beacons.rate * gathered_emphasis);
    std::vector<std::pair<Key, const Beacon*>> shuffled;
    shuffled.reserve(beacons.all.size());
    for (const Beacon& beacon : beacons.all) shuffled.emplace_back(beacon.order, &beacon);
    std::ranges::sort(shuffled);
    Rng shifter(key);
    std::vector<Vec2> shifts(n);
    for (Vec2& shift : shifts) shift = Vec2{shifter.uniform(), shifter.uniform()};

    const std::int64_t count = std::ssize(shuffled), groups = group_count(scene, count, n);
    std::vector<double> splatted(groups);
    // book:begin gather
    parallel_for(groups, [&](std::int64_t j) {
        Rng rng(subkey(key, j + 2));
        std::vector<std::optional<End>> eyes(n);
        std::vector<Lit> sums(n);
        for (int i = 0; i < n; ++i) {
            sums[i] = {point_in_strip(scene.view, i, n, j, groups, shifts[i]), Rgb(0)};
            eyes[i] = look_through(scene, sums[i].point, rng);
        }
        std::vector<Rgb> values(n);
        for (std::int64_t b = j * count / groups; b < (j + 1) * count / groups; ++b) {
            // The chain's own path stands in for the camera subpath of its strip.  eq:gather
            const Beacon& beacon = *shuffled[b].second;
            const int own = strip_of(scene.view, beacon.point, n);
            double total = look_up(split.m, beacon.point) * luminance(beacon.value);
            for (int i = 0; i < n; ++i) {
                values[i] = Rgb(0);
                if (i == own || !eyes[i]) continue;
                const Rgb value = value_of(scene, split, beacon.light, *eyes[i], sums[i].point);
                if (value == Rgb(0) || !visible(scene, beacon.light.subpath.v, eyes[i]->subpath.v))
                    continue;
                values[i] = value;
                total += look_up(split.m, sums[i].point) * luminance(value);
            }
            for (int i = 0; i < n; ++i) sums[i].value += values[i] * (scale / total);
            film.splat(beacon.point, beacon.value * (scale / total));
            splatted[j] += luminance(beacon.value) * (scale / total);
        }
        for (const auto& [point, value] : sums) {
            film.splat(point, value);
            splatted[j] += luminance(value);
        }
    });
    // book:end
    return std::reduce(splatted.begin(), splatted.end());
}

}  // namespace lw
