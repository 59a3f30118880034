// --plain turns every device off, and --without turns off one.
#pragma once

#include <algorithm>
#include <string>

namespace lw {

bool uses(const auto& settings, const std::string& device) {
    return !settings.plain && std::ranges::count(settings.without, device) == 0;
}

}  // namespace lw
