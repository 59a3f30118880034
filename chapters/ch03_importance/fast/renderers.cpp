#include "ch03_importance/fast/renderers.h"

#include "ch03_importance/bdpt.h"
#include "ch03_importance/fast/direct_light.h"
#include "ch03_importance/fast/sobol.h"
#include "ch03_importance/light_tracer.h"
#include "ch03_importance/path_tracer.h"
#include "ch03_importance/pyramid.h"
#include "ch03_importance/survey.h"
#include "common/image/files.h"

namespace lw {
namespace {

const std::vector<std::string> mis_names = {"power", "balance", "bsdf", "lamp"};  // in Mis's order

constexpr double batch_samples = 1e6;

Points points_for(const Scene& scene, const Switches& switches) {
    return pixel_by_pixel(scene,
                          uses(switches, optimisation::sobol) ? sobol_points : random_points);
}

}  // namespace

Renderer path_renderer(const Scene& scene, const IndependentSettings& settings) {
    const auto mis =
        static_cast<Mis>(std::ranges::find(mis_names, settings.mis) - mis_names.begin());
    return independent_renderer(scene, path_integrator(scene, mis),
                                points_for(scene, settings.switches), batch_samples);
}

Renderer light_renderer(const Scene& scene, const IndependentSettings& settings) {
    return independent_renderer(scene, std::bind_front(trace_light, std::cref(scene)),
                                points_for(scene, settings.switches), batch_samples);
}

Renderer bdpt_renderer(const Scene& scene, const IndependentSettings& settings) {
    const Switches& switches = settings.switches;
    const double rate = settings.light_rate;
    const auto own = std::make_shared<const Scene>(with_launch_chance(scene, rate));
    const Integrator bdpt = uses(switches, optimisation::direct_light)
                                ? bdpt_with_direct_light_by_camera(*own)
                                : bdpt_integrator(*own);
    const auto owning = [own, bdpt](const Sampler& u, PathSamples& paths) { bdpt(u, paths); };
    return independent_renderer(scene, owning, points_for(scene, switches),
                                1.6 * batch_samples / (1 + 2 * rate));
}

void add_renderers(Program& program, IndependentSettings& settings) {
    program.options.insert(
        program.options.end(),
        {{.name = "--mis",
          .value = &settings.mis,
          .help = "path: how lamp samples and bounces share the light",
          .choices = mis_names},
         {"--light-rate", &settings.light_rate,
          "bdpt: the share of samples that trace a light subpath", 0.001, 1},
         {.name = "--pyramid",
          .value = &settings.pyramid,
          .help = "Write BDPT's technique images to this image file, in place of a render",
          .needs_scene = true}});
    add_switches(program, settings.switches, {optimisation::sobol, optimisation::direct_light});
    program.methods = {
        {"path", 128,
         [&](const Scene& scene, const Run&) { return path_renderer(scene, settings); }},
        {"light", 128,
         [&](const Scene& scene, const Run& run) {
             if (has_specular(scene))
                 run.notice(
                     "the light tracer leaves mirrors and smooth glass black where the camera sees "
                     "them directly");
             return light_renderer(scene, settings);
         },
         mirrors},
        {"bdpt", 64,
         [&](const Scene& scene, const Run&) { return bdpt_renderer(scene, settings); }}};
    program.check_scene = survey;
    program.draw_figure = [&](const Scene& scene, const Run& run) {
        if (settings.pyramid.empty()) return false;
        write_image(settings.pyramid,
                    technique_pyramid(scene, points_for(scene, {}), run.seed, 32, 4), 0);
        return true;
    };
}

}  // namespace lw
