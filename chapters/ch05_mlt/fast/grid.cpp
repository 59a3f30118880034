#include "ch05_mlt/fast/grid.h"

#include <numeric>

namespace lw {

double mean(const Grid& grid) {
    return std::reduce(grid.values.begin(), grid.values.end()) /
           static_cast<double>(grid.values.size());
}

Grid blurred(const Grid& sharp) {
    Grid grid = sharp;
    for (int i = 0; i < grid.width * grid.height; ++i) {
        grid.values[i] = 0;
        for (int j = 0; j < 9; ++j) {
            const int x = std::clamp(i % grid.width + j % 3 - 1, 0, grid.width - 1);
            const int y = std::clamp(i / grid.width + j / 3 - 1, 0, grid.height - 1);
            grid.values[i] += sharp.values[y * grid.width + x] / 9;
        }
    }
    return grid;
}

// book:begin inverse-brightness
Grid inverse_brightness(const Image& rough) {
    Grid m{rough.width, rough.height};
    std::ranges::transform(rough.pixels, m.values.begin(),
                           [](const Rgb& pixel) { return luminance(pixel); });
    Grid roots = blurred(m);

    // Under a tenth of white the eye minds absolute error. A scene that is far too dark or too
    // bright is judged by its own typical value, for which the mean of square roots shrugs off
    // lamps.
    for (double& value : roots.values) value = sqrt(value);
    const double typical = square(mean(roots)), floor = std::clamp(0.1, 0.4 * typical, 2 * typical);
    if (floor == 0) return {};

    // A geometric mean serves the dark side of an edge, and makes little of a firefly.
    for (double& value : m.values) value = log(std::hypot(value, floor));
    m = blurred(m);
    for (double& value : m.values) value = std::exp(-value);
    return m;
}
// book:end

}  // namespace lw
