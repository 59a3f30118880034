// One path as a point of primary sample space: a technique, and the numbers for each vertex.
#pragma once

#include "ch03_importance/connect.h"
#include "ch03_importance/path.h"

namespace lw {

// book:begin primary-path
/// u[i] makes subpaths[i]. Those before s are made from the light, and the rest from the camera.
/// The last is the camera itself, and its number `a` is the time.
template <class T = double>
struct PrimaryPath {
    int s = 0;
    PerVertex<PrimarySample<T>> u;  // empty until the path is first built
    PerVertex<Subpath<T>> subpaths;
};

/// Gives the path the numbers u, and remakes the vertices that depend on any that changed.
/// make(i, subpath, numbers) extends a subpath to vertex i. On failure the path is of no further
/// use.
template <class T>
std::optional<Connection<T>> rebuild_by(const Scene& scene, PrimaryPath<T>& x,
                                        const PerVertex<PrimarySample<T>>& u, const auto& make) {
    const int k = static_cast<int>(u.size()) - 1, s = x.s;
    const auto changed = [&](int i) {
        return u[i].a != x.u[i].a || u[i].b != x.u[i].b || u[i].choice != x.u[i].choice;
    };
    const bool all = x.u.empty() || changed(k);
    x.subpaths.resize(k + 1, boost::container::default_init);
    const auto grow = [&](int first, int end, int step, bool stale) {
        for (int i = first; i != end; i += step) {
            stale = stale || changed(i);
            if (!stale) continue;
            const auto z = make(i, x.subpaths[i - step], u[i]);
            if (!z) return false;
            x.subpaths[i] = *z;
        }
        return true;
    };

    if (all) x.subpaths[k] = camera_subpath(scene, u[k].a);
    if (!grow(k - 1, s - 1, -1, all)) return std::nullopt;
    if (s > 0) {
        const bool new_lamp = all || changed(0);
        if (new_lamp) x.subpaths[0] = light_subpath(scene, sample_lamp(scene, u[0], u[k].a));
        if (!grow(1, s, 1, new_lamp)) return std::nullopt;
    }
    x.u = u;
    return s == 0 ? end_on_lamp(scene, x.subpaths[0])
                  : connect(scene, x.subpaths[s - 1], x.subpaths[s]);
}

/// The usual way. intersect(i, vertex, direction) finds vertex i.
template <class T>
std::optional<Connection<T>> rebuild(const Scene& scene, PrimaryPath<T>& x,
                                     const PerVertex<PrimarySample<T>>& u, const auto& intersect) {
    return rebuild_by(scene, x, u, [&](int i, const Subpath<T>& z, const PrimarySample<T>& own) {
        return extend(scene, z, own, std::bind_front(std::cref(intersect), i));
    });
}
// book:end

/// A path that technique s has yet to build.
inline PrimaryPath<> unbuilt_path(int s) {
    PrimaryPath<> x;
    x.s = s;
    return x;
}

template <class T>
int length(const PrimaryPath<T>& x) {
    return static_cast<int>(x.u.size()) - 1;
}

inline Path vertices(const PrimaryPath<>& x) {
    Path path;
    for (const Subpath<>& z : x.subpaths) path.push_back(z.v);
    return path;
}

}  // namespace lw
