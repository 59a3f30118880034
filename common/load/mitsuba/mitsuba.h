// Mitsuba's XML scenes, of versions 0.5, 0.6 and 3.
#pragma once

#include "common/load/import.h"

namespace lw {

/// `size` replaces the film's. The field of view may depend on it.
void read_mitsuba(Import& scene, const std::optional<std::array<int, 2>>& size);

}  // namespace lw
