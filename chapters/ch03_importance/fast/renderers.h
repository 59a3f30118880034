// The chapter's three renderers, as the program offers them.
#pragma once

#include "ch03_importance/fast/switches.h"

namespace lw {

struct IndependentSettings {
    std::string mis = "power";
    double light_rate = 1;
    std::string pyramid = {};
    Switches switches = {};
};

Renderer path_renderer(const Scene& scene, const IndependentSettings& settings);
Renderer light_renderer(const Scene& scene, const IndependentSettings& settings);
Renderer bdpt_renderer(const Scene& scene, const IndependentSettings& settings);

/// Adds the methods `path`, `light` and `bdpt`, with their options. The settings outlive the
/// program.
void add_renderers(Program& program, IndependentSettings& settings);

}  // namespace lw
