// The lens-subpath mutation: look through any other point of the image, and join what is seen there
// to the old path.
#include "ch03_importance/subpath.h"
#include "ch05_mlt/mutations.h"

namespace lw {

// book:begin lens-subpath
Proposal<PathState> lens_subpath(const Scene& scene, const PathState& x, Rng& rng) {
    int s = length(x.path) - 1;  // the first vertex that the camera sees, mirrors and glass aside
    while (s > 0 && is_specular(x.path[s])) --s;
    if (is_specular(x.path[s]) || !can_connect(x.path, s - 1)) return refuse(does_not_apply);

    Proposal<PathState> move = draft(x.path);
    Path& y = move->y.path;
    y.erase(y.begin() + s, y.end() - 1);
    std::optional<Subpath<>> eye = camera_subpath(scene, y.back().time);
    do {
        eye = extend(scene, *eye, random_numbers(rng), by_ray(scene));
        if (!eye || length(y) == longest_stored(scene)) return std::nullopt;
        y.insert(y.begin() + s, eye->v);
    } while (is_specular(eye->v));
    if (!weigh(scene, move->y) || (s > 0 && !visible(scene, y[s - 1], y[s]))) return std::nullopt;

    const auto pdf_area = [s](const PathState& z) {
        return technique_pdf_area(z.path, z.value, s, s, length(z.path) - 1);
    };
    move->log_ratio = log(pdf_area(x) / pdf_area(move->y));
    return move;
}
// book:end

}  // namespace lw
