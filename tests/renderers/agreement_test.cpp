// Every renderer makes the same picture, with its optimisations and without them.
#include <omp.h>

#include "common/math/parallel.h"
#include "common/program/render.h"
#include "tests/program/sandbox.h"
#include "tests/renderers/scenes.h"

namespace lw {
namespace {

const std::string reference = "stored reference";

/// The gallery at three limits on length, or in motion.
std::vector<Subject> galleries(const Contender& c, const std::vector<std::string>& endings) {
    std::vector<Subject> subjects;
    for (const std::string& ending : endings) {
        subjects.push_back(stored("mixed-" + ending));
        if (!can_render(c, subjects.back().model)) subjects.back() = stored("rough-" + ending);
    }
    return subjects;
}

/// Little here is hard, so the optimisations would leave the chains almost nothing. They are told
/// to hand over light early. A chain has 8 steps.
void check_gallery(const Contender& c, const std::string& variant, ChainSettings settings,
                   const std::vector<std::string>& endings) {
    settings.chains = 64;
    settings.bootstrap = 1;
    settings.handover = 0.5;
    const double least_share = !c.has_chains ? 0 : settings.switches.plain ? 0.99 : 0.2;
    check_unbiased(c.name + variant, reference, judge(galleries(c, endings), c.prepare, settings),
                   least_share);
}

TEST_CASE("Tiny renders agree with the reference, as the paths lengthen") {
    for (const Contender& c : contenders()) {
        if (c.name == "uniform") continue;
        check_gallery(c, "", {}, {"3", "4", "6"});
        check_gallery(c, ", plain", {.switches = {.plain = true}}, {"3", "4", "6"});
    }
}

TEST_CASE_METHOD(Sandbox, "The MMLT of chapters 7 and 8 is that of chapter 6") {
    for (const std::string variant : {"", " --plain"}) {
        const std::string rest = " 0.1.1/room.obj --spp 64" + variant + " -o ";
        REQUIRE(
            run(fmt::format("$real/ch06_pssmlt --method mmlt{0}6.pfm && $real/ch07_h2mc --method "
                            "isotropic{0}7.pfm && $real/ch08_fused --method mmlt{0}8.pfm",
                            rest)) == 0);
        CHECK(gap("6.pfm", "7.pfm") + gap("6.pfm", "8.pfm") == 0);
    }
}

TEST_CASE("The other heuristics agree, and so does the uniform renderer") {
    for (const char* mis : {"balance", "bsdf"}) check_gallery(path_tracer(mis), "", {}, {"4"});
    for (const Contender& c : {path_tracer("lamp"), contender("uniform")})
        check_unbiased(c.name, reference, judge({stored("polished-room")}, c.prepare, {}), 0);
}

TEST_CASE("Any one optimisation may be turned off") {
    for (const Contender& c : contenders()) {
        for (const std::string& optimisation : c.optimisations)
            check_gallery(c, ", --without " + optimisation,
                          {.switches = {.without = {optimisation}}}, {"4"});
    }
}

TEST_CASE("The pilots' own choices give the same picture") {
    for (const char* name : {"mlt", "fused"}) {
        check_unbiased(std::string(name) + ", all left to the pilots", reference,
                       judge({stored("mixed-6")}, contender(name).prepare, {}), 0);
    }
}

TEST_CASE("Every renderer gives the same motion blur") {
    for (const Contender& c : contenders()) {
        if (c.name != "uniform") check_gallery(c, ", moving scene", {}, {"moving"});
    }
}

TEST_CASE(
    "Every renderer gives the same picture under a sky and a sun, with every other material") {
    for (const Contender& c : contenders()) {
        ChainSettings settings;  // most of the light is direct, so the chains must share in that
        if (c.has_chains) settings.switches.without = {"direct-light"};
        if (c.name != "uniform") check_gallery(c, ", under a sky", settings, {"terrace"});
    }
}

TEST_CASE_METHOD(Sandbox, "The contenders cover every method and optimisation that --help offers") {
    std::set<std::string> programs, known = {"ch07_h2mc isotropic", "ch08_fused mmlt"};
    for (const Contender& c : contenders()) {
        programs.insert(c.program);
        known.insert(c.program + " " + c.method);
        known.insert(c.optimisations.begin(), c.optimisations.end());
    }
    for (const std::string& program : programs) {
        for (const std::string option : {"method", "without"}) {
            REQUIRE(
                run(fmt::format(
                    R"($real/{} --help | sed -n 's/^ *--{} \([a-z0-9|-]*\).*/\1/p' | tr '|' ' ')",
                    program, option)) == 0);
            CHECK(out.empty() == (program == "ch02_uniform_mc" && option == "without"));
            std::istringstream names(out);
            for (std::string name; names >> name;)
                CHECK(known.contains(option == "method" ? fmt::format("{} {}", program, name)
                                                        : name));
        }
    }
}

TEST_CASE("A bias of just the size that the table states is caught") {
    const Subject subject = stored("mixed-4");
    for (const bool everywhere : {true, false}) {
        const Prepare biased = [everywhere](const Scene& scene, const ChainSettings& s, Key seed) {
            Renderer renderer = contender("bdpt").prepare(scene, s, seed);
            renderer.add_batch = [&scene, everywhere, honest = renderer.add_batch](
                                     const Batch& batch, Film& film) {
                Film own = make_film(scene);
                honest(batch, own);
                const Image image = own.develop();
                for (int i = 0; i < 16; ++i) {
                    const auto [y, x] = std::div(i, 4);
                    const double gain = everywhere ? 1.01 : x >= 2 && y < 2 ? 1.03 : 1;
                    film.splat(Vec2(x + 0.5, y + 0.5) / 4.0, Rgb(image.pixels[i]) * gain / 16.0);
                }
            };
            return renderer;
        };
        check_caught({everywhere ? "1% too bright" : "a quarter 3% too bright", reference,
                      judge({subject}, biased, {}).z, 0});
    }
}

TEST_CASE("A batch of under one sample a pixel, as --time makes, is unbiased") {
    Model model = square_room({.colour = Rgb(0.5), .emission = {1, 2, 3}}, 3);
    model.view.width = model.view.height = 16;
    for (const char* name : {"uniform", "bdpt", "mmlt"}) {
        check_unbiased(std::string(name) + ", batches of 0.3 spp", "exact value",
                       judge({exactly(model, {1.75F * glm::vec3(1, 2, 3)})},
                             contender(name).prepare, {.chains = 16}, {.spp = 0.3}),
                       0);
    }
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
