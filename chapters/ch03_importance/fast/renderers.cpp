#include "ch03_importance/fast/renderers.h"

#include "ch03_importance/bdpt.h"
#include "ch03_importance/fast/direct_light.h"
#include "ch03_importance/fast/hard_pixels.h"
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

Points unspread_points(const Switches& switches) {
    return uses(switches, optimisation::sobol) ? sobol_points : random_points;
}

Points points_for(const Scene& scene, const Switches& switches) {
    return pixel_by_pixel(scene, unspread_points(switches));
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
    const auto slots =
        std::make_shared<const Allotment>(allot(scene, !uses(switches, optimisation::hard_pixels)));
    // The further samples of the hard pixels add nothing to the number of light subpaths.
    const double more = slots->slots_a_pixel(), rate = settings.light_rate / more;
    const auto own = std::make_shared<const Scene>(with_launch_chance(scene, rate));
    const Integrator bdpt = uses(switches, optimisation::direct_light)
                                ? bdpt_with_direct_light_by_camera(*own)
                                : bdpt_integrator(*own);
    const auto allotted = [own, slots, bdpt](const Sampler& u, PathSamples& paths) {
        bdpt(u, paths);
        allow_for_slots(*own, *slots, paths);
    };
    Renderer renderer = independent_renderer(scene, allotted,
                                             slot_by_slot(scene, *slots, unspread_points(switches)),
                                             4 * batch_samples / (more + 2 * settings.light_rate));
    renderer.add_batch = [more, add = renderer.add_batch](const Batch& batch, Film& film) {
        add({batch.key, batch.spp * more}, film);
    };
    return renderer;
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
    add_switches(program, settings.switches,
                 {optimisation::sobol, optimisation::direct_light, optimisation::hard_pixels});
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
