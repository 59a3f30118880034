// Every renderer makes the same picture, with its devices and without them.
#include <omp.h>

#include "ch03_importance/devices/guide.h"
#include "ch05_mlt/mutations.h"

#include "common/program/render.h"
#include "tests/renderers/judge.h"
#include "tests/support/catch.h"

namespace lw {
namespace {

/// The light tracer cannot see a mirror or smooth glass.
Finish finish_for(const Contender& c) { return c.name == "light" ? Finish::rough : Finish::mixed; }

/// It is also the noisiest, and the cheapest.
Effort effort_for(const Contender& c) { return {c.name == "light" ? 9000 : 2600}; }

const Estimates& gallery_truth(int max_length, Finish finish, bool moving) {
    static std::map<std::tuple<int, Finish, bool>, Estimates> known;
    Estimates& truth = known[{max_length, finish, moving}];
    if (truth.empty()) truth = path_traced(gallery(max_length, finish, moving), 800);
    return truth;
}

TEST_CASE("Tiny renders agree with the path tracer, tile by tile, as the paths lengthen") {
    for (const Contender& c : contenders()) {
        for (const bool plain : {false, true}) {
            if (plain && c.name == "path") continue;
            Verdict worst{c.name + (plain ? ", plain" : ""),
                          "path tracer, by tile, up to 3, 4 and 6 segments", 0, 0};
            for (const int max_length : {3, 4, 6}) {
                const Estimates found = estimate(gallery(max_length, finish_for(c)), c.prepare,
                                                 {.chains = 12, .plain = plain}, effort_for(c));
                keep_worst(worst,
                           compare("", "", found, gallery_truth(max_length, finish_for(c), false)));
            }
            check_unbiased(worst, 0.2);
        }
    }
}

TEST_CASE("Every renderer gives the same motion blur") {
    for (const Contender& c : contenders()) {
        const Estimates found =
            estimate(gallery(6, finish_for(c), true), c.prepare, {.chains = 8}, effort_for(c));
        check_unbiased(compare(c.name + ", moving scene", "path tracer, by tile", found,
                               gallery_truth(6, finish_for(c), true)),
                       0.2);
    }
}

TEST_CASE("A square lamp that slides across the view gives its exact blur") {
    Model model;
    model.view = {.position = {0, 0, 1}, .fov = 90, .width = 4, .height = 4};  // it sees [-1, 1]^2
    add_square(model, lamp(Rgb(1)), {-0.5, 0, 0}, {0.5, 0, 0}, {0, 0.5, 0});
    move_last(model, {.translation = {1, 0, 0}});
    Estimates exact(16, {0, 0});  // a point at x is covered for the time 1 - |x|
    for (const int i : {4, 7, 8, 11}) exact[i].mean = 0.25;
    for (const int i : {5, 6, 9, 10}) exact[i].mean = 0.75;
    Verdict worst{"every renderer, sliding lamp", "exact blur", 0, 0};
    for (const Contender& c : contenders()) {
        keep_worst(worst,
                   compare("", "", estimate(model, c.prepare, {.chains = 8, .plain = true}, {1000}),
                           exact));
    }
    check_unbiased(worst, 0.2);
}

TEST_CASE("Seeds and b must come from the same pool") {
    const auto tiny_pools = [](bool same) -> Prepare {
        return [same](const Scene& scene, const ChainSettings&, Key) {
            const Chains<PathState> chains =
                path_chains({scene}, mixture(veach_mutations({scene}, {}), ""));
            return chain_renderer(
                chains, {},
                [same](const Chains<PathState>& c, const Budget&, const Batch& batch, Film& film,
                       ChainLog& log) {
                    const auto pool_for = [&](Key key) {
                        return draw_pool(c.sampler, all_light, random_points(key, 4), 4, film, 1);
                    };
                    Pool pool = pool_for(subkey(batch.key, 0));
                    if (!same && pool.b > 0) pool.b = pool_for(subkey(batch.key, 2)).b;
                    run_chains(c, pool, {4, 2, 2}, subkey(batch.key, 1), film, log);
                });
        };
    };
    Model model = gallery(4);
    model.view.look_at = {0, 0.3,
                          0};  // with a lamp in view, some samples weigh far more than others
    const Estimates truth = path_traced(model);
    check_unbiased(compare("mlt, pools of 4 and chains of 2", "path tracer, by tile",
                           estimate(model, tiny_pools(true), {}, {80'000}), truth),
                   0.2);
    check_caught(compare("b from another pool", "path tracer, by tile",
                         estimate(model, tiny_pools(false), {}, {80'000}), truth));
}

TEST_CASE("A guide leaves the picture as it was") {
    const auto guided_bdpt = [](bool weighted) -> Prepare {
        return [weighted](const Scene& scene, const ChainSettings&, Key) {
            Guide guide;
            guide.round = {5, 5, 5, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
            guide.turns = {4, 3, std::vector<double>(12, 1)};
            guide.turns.values[5] = 4;
            const Grid pdf = weighted ? Grid{2, 2, {0.4, 2, 1.2, 0.4}} : Grid{2, 2};
            guide.warps = {{Side::light, 1, pdf, {0, 0.1, 0.6, 0.9, 1}},
                           {Side::camera, 2, pdf, {0, 0.1, 0.6, 0.9, 1}}};
            return independent_renderer(scene, guided(guide, bdpt_sampler(scene, {}, 4)),
                                        pixel_by_pixel(scene, random_points, guide.round), 1);
        };
    };
    const Estimates& truth = gallery_truth(4, Finish::mixed, false);
    check_unbiased(compare("bdpt, with a made-up guide", "path tracer, by tile",
                           estimate(gallery(4), guided_bdpt(true), {}), truth),
                   0.2);
    check_caught(compare("a guide without its weights", "path tracer, by tile",
                         estimate(gallery(4), guided_bdpt(false), {}), truth));
}

TEST_CASE("The same seed gives the same image on 1 and on 7 threads") {
    Model model = gallery();
    model.view.width = model.view.height = 24;
    const Scene scene = make_scene(model);
    const int threads = omp_get_max_threads();
    for (const Contender& c : contenders()) {
        const auto on = [&](int count, Key seed) {
            set_thread_count(count);
            return render(scene, c.prepare(scene, {.chains = 20}, seed), 8, seed).pixels;
        };
        INFO(c.name);
        const auto pixels = on(1, 3);
        CHECK((pixels == on(7, 3)));
        CHECK((pixels != on(1, 4)));
    }
    set_thread_count(threads);
}

}  // namespace
}  // namespace lw
