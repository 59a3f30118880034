// A function on the unit square that is constant in each cell. The pilots keep what they learn in
// it.
#pragma once

#include <vector>

#include "common/image/image.h"

namespace lw {

struct Grid {
    int width = 1, height = 1;
    std::vector<double> values = std::vector<double>(static_cast<std::size_t>(width) * height, 1);
};

inline double look_up(const Grid& grid, const Vec2& point) {
    const int x = std::min(static_cast<int>(point.x * grid.width), grid.width - 1);
    const int y = std::min(static_cast<int>(point.y * grid.height), grid.height - 1);
    return grid.values[y * grid.width + x];
}

double mean(const Grid& grid);

/// Each cell becomes the mean of the 3x3 block around it.
Grid blurred(const Grid& sharp);

/// m = 1 / (about how bright a rough picture is), kept bounded where that is black. An error times
/// m is a relative error.
Grid inverse_brightness(const Image& rough);

}  // namespace lw
