// Beacons, alone and in whole renders.
#include <omp.h>

#include "ch05_mlt/fast/renderers.h"
#include "common/program/render.h"
#include "tests/renderers/scenes.h"
#include "tests/support/catch.h"

namespace lw {
namespace {

const std::string reference = "stored reference";

/// The chains take all but direct light, and leave beacons whatever a pilot would say.
Plan plan_with_beacons(const Scene& scene) {
    Plan plan{std::make_shared<Scene>(scene), {}, {.bootstrap = 0.5, .chain_length = 8}};
    plan.split = {.m = {2, 2, {1, 3, 0.5, 2}}, .limit = 0.05, .bootstrap_has_direct_light = true};
    plan.leaves_beacons = true;
    return plan;
}

Renderer with_beacons(const Scene& scene, const ChainSettings&, Key) {
    const Plan plan = plan_with_beacons(scene);
    return planned_renderer(plan, mlt_chains(*plan.scene, {}), [](Chains<PathState>&) {});
}

/// The share of the picture's light that is gathered.
double gathered_part(const Scene& scene) {
    const Chains<PathState> chains = path_chains(scene, {});
    const Bootstrap bootstrap = run_bootstrap(chains.integrator, random_points(1, 4000), 4000);
    Rng rng(2);
    Moments alpha;
    for (int j = 0; j < 1000; ++j) {
        const auto x =
            start_from(chains, bootstrap.points, pick_sample(bootstrap, j, 1000, 0.5), rng);
        if (x) add(alpha, gathered_share(scene, x->path));
    }
    return alpha.mean;
}

TEST_CASE("Chains that leave beacons give the same picture, in small batches and in large") {
    for (const auto& [name, spp] :
         {std::pair{"mixed-6", 32}, {"mixed-terrace", 32}, {"polished-room", 512}}) {
        const Subject subject = stored(name);
        CHECK(gathered_part(make_scene(subject.model)) > (spp == 32 ? 0.01 : 0.15));
        CHECK((beacon_rate(spp * 16) < 1) == (spp > 32));
        check_unbiased(std::string("mlt with beacons, ") + name, reference,
                       judge({subject}, with_beacons, {}, {.spp = 1.0 * spp}), 0.05);
    }
}

TEST_CASE("A beacon that forgets the path that left it is caught") {
    // Without that path the sum that shares out its light is too small, or is 0.
    const Prepare forgetful = [](const Scene& scene, const ChainSettings&, Key) {
        const auto plan = std::make_shared<const Plan>(plan_with_beacons(scene));
        const auto add_batch = [plan](const Batch& batch, Film& film) {
            Chains<PathState> plain = mlt_chains(*plan->scene, {});
            plain.integrator = bdpt_with_direct_light_by_camera(*plan->scene);
            const auto sharing = [&](const Sampler& u, PathSamples& paths) {
                plain.integrator(u, paths);
                hand_over(*plan, u, paths, &film, 1.0 / 512);
            };
            const Bootstrap bootstrap = run_bootstrap(sharing, random_points(batch.key, 512), 512);
            Beacons beacons{1};
            ChainLog log = blank_log(plain.mutations);
            run_chains(leaving_beacons(planned_chains(*plan, plain), *plan, beacons), bootstrap,
                       {512, 128, 4}, subkey(batch.key, -1), film, log);
            for (Beacon& beacon : beacons.all) beacon.value *= 1e-9;
            gather(*plan->scene, plan->split, beacons, bootstrap.b / 512, subkey(batch.key, -2),
                   film);
        };
        return Renderer{.add_batch = add_batch};
    };
    check_caught({"beacons that forget their own paths", reference,
                  judge({stored("polished-room")}, forgetful, {}).z, 0});
}

TEST_CASE("Beacons give the same image on 1 and on 5 threads") {
    Model model = lit_room();
    model.view.width = 23;
    model.view.height = 17;
    const Scene scene = make_scene(model);
    const auto on = [&](int threads) {
        const int before = omp_get_max_threads();
        set_thread_count(threads);
        const Image image = render(scene, with_beacons(scene, {}, 1), 16);
        set_thread_count(before);
        return image.pixels;
    };
    CHECK((on(1) == on(5)));
}

}  // namespace
}  // namespace lw
