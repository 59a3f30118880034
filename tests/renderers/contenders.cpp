#include "tests/renderers/contenders.h"

#include "ch02_uniform_mc/uniform_render.h"
#include "ch03_importance/fast/renderers.h"
#include "ch05_mlt/fast/renderers.h"
#include "ch08_fused/fast/renderers.h"

namespace lw {
namespace {

IndependentSettings independent(const ChainSettings& s, const std::string& mis = "power") {
    return {.mis = mis, .switches = s.switches};
}

Prepare pssmlt(const char* integrator) {
    return [integrator](const Scene& scene, const ChainSettings& s, Key seed) {
        return pssmlt_renderer(scene, s, {}, integrator, seed);
    };
}

Prepare chapter_8(auto make) {
    return [make](const Scene& scene, const ChainSettings& s, Key seed) {
        return make(scene, {s}, seed);
    };
}

}  // namespace

const std::vector<Contender>& contenders() {
    using S = const ChainSettings&;
    static const std::vector<Contender> all = {
        {"uniform",
         [](const Scene& scene, S, Key) { return uniform_renderer(scene); },
         "ch02_uniform_mc",
         "uniform",
         {},
         false},
        {"path", path_tracer("power").prepare, "ch03_importance", "path", {}, false},
        {"light",
         [](const Scene& scene, S s, Key) { return light_renderer(scene, independent(s)); },
         "ch03_importance",
         "light",
         {},
         false},
        {"bdpt",
         [](const Scene& scene, S s, Key) { return bdpt_renderer(scene, independent(s)); },
         "ch03_importance",
         "bdpt",
         {"sobol", "direct-light", "hard-pixels"},
         false},
        {"mlt",
         [](const Scene& scene, S s, Key seed) { return mlt_renderer(scene, s, {}, seed); },
         "ch05_mlt",
         "mlt",
         {"sobol", "direct-light", "two-stage", "beacons"}},
        {"pssmlt", pssmlt("bdpt"), "ch06_pssmlt", "pssmlt", {"split"}},
        {"pssmlt over path", pssmlt("path"), "ch06_pssmlt", "pssmlt"},
        // Chapter 7's `isotropic` and chapter 8's `mmlt` are this same function.
        {"mmlt",
         [](const Scene& scene, S s, Key seed) { return mmlt_renderer(scene, s, {}, seed); },
         "ch06_pssmlt",
         "mmlt",
         {"light-rate", "partial-steps"}},
        {"h2mc",
         [](const Scene& scene, S s, Key seed) { return h2mc_renderer(scene, s, {}, {}, seed); },
         "ch07_h2mc",
         "h2mc",
         {"few-coordinates", "lamp-window"}},
        {"manifold", chapter_8(manifold_renderer), "ch08_fused", "manifold"},
        {"fused",
         chapter_8(fused_renderer),
         "ch08_fused",
         "fused",
         {"split", "mixture", "caustics"}}};
    return all;
}

const Contender& contender(const std::string& name) {
    return contenders().at(std::ranges::find(contenders(), name, &Contender::name) -
                           contenders().begin());
}

Contender path_tracer(const std::string& mis) {
    return {.name = "path, --mis " + mis,
            .prepare = [mis](const Scene& scene, const ChainSettings& s,
                             Key) { return path_renderer(scene, independent(s, mis)); },
            .has_chains = false};
}

bool can_render(const Contender& contender, const Model& model) {
    return contender.name != "light" ||
           std::ranges::none_of(model.materials, [](const Material& m) {
               return m.kind != Kind::diffuse && m.alpha < 0.4;
           });
}

}  // namespace lw
