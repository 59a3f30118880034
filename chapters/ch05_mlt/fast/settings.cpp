#include "ch05_mlt/fast/settings.h"

#include "ch03_importance/fast/sobol.h"
#include "ch03_importance/survey.h"
#include "ch05_mlt/fast/beacons.h"
#include "ch05_mlt/fast/plan.h"
#include "ch05_mlt/fast/two_stage.h"
#include "common/math/error.h"

namespace lw {

void add_chain_options(Program& program, ChainSettings& settings, std::vector<Optimisation> more) {
    program.options.insert(
        program.options.end(),
        {{"--mutations", &settings.mutations,
          "The mutations to use, with their weights, as in NAME=3,NAME; the report lists the "
          "names"},
         {"--chains", &settings.chains,
          "Chains in each batch (0: as many as keeps them several thousand steps long)", 0, 1e8},
         {"--bootstrap", &settings.bootstrap,
          "Bootstrap samples for each mutation (0: a pilot chooses, or 0.25 with --plain)", 0, 16},
         {"--handover", &settings.handover,
          "The split's limit, as a multiple of a pixel's brightness (0: a pilot chooses)", 0,
          1e9}});
    using namespace optimisation;
    more.insert(more.begin(), {sobol, light_rate, direct_light, two_stage, split, beacons});
    add_switches(program, settings.switches, more);
    program.check_scene = [&settings](const Scene& scene, const Run& run) {
        if (settings.handover > 0 && !uses(settings.switches, split))
            throw UsageError("--handover sets the limit of the split, which is turned off");
        survey(scene, run);
    };
}

}  // namespace lw
