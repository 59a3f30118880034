#include "ch05_mlt/mlt.h"
#include "ch08_fused/fast/renderers.h"

int main(int argc, char** argv) {
    using namespace lw;
    FusedSettings settings;
    Program program{"ch08_fused",
                    "Fused state spaces: one chain that moves both paths and numbers"};
    add_chain_options(program, settings.chains,
                      {optimisation::partial_steps, optimisation::few_coordinates,
                       optimisation::lamp_window, optimisation::mixture, optimisation::caustics});
    add_step_options(program, settings.steps);
    add_small_step_options(program, settings.small_steps);
    add_hessian_options(program, settings.hessian);
    const auto with_settings = [&](auto renderer) {
        return [&settings, renderer](const Scene& scene, const Run& run) {
            return renderer(scene, settings, run.pilot());
        };
    };
    program.methods = {{"fused", 128, with_settings(fused_renderer)},
                       {"manifold", 128, with_settings(manifold_renderer)},
                       {"mmlt", 128, [&](const Scene& scene, const Run& run) {
                            return mmlt_renderer(scene, settings.chains, settings.small_steps,
                                                 run.pilot());
                        }}};
    return run_program(program, argc, argv);
}
