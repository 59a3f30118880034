// The files in data/0.1.1/ were saved by that release's own programs. They are never made again.
#include "common/program/record.h"
#include "tests/program/sandbox.h"

using namespace lw;

TEST_CASE_METHOD(Sandbox, "renders of release 0.1.1 open whole, and resume") {
    struct Sample {
        std::string file, program;
        int spp, batches;
        bool finished;
    };
    for (const Sample& sample :
         std::vector<Sample>{{"bdpt.exr", "ch03_importance --method bdpt", 4100, 5, true},
                             {"light.exr", "ch03_importance --method light", 2048, 2, true},
                             {"stopped.exr", "ch05_mlt", 3072, 3, false},
                             {"h2mc.exr", "ch07_h2mc", 3072, 3, true},
                             {"merged.exr", "ch08_fused", 4148, 5, true}}) {
        const std::string file = "0.1.1/" + sample.file;
        const Record old = read_record(folder / file);
        CHECK(old.accumulator.spp == sample.spp);
        CHECK(old.accumulator.batches == sample.batches);
        CHECK(old.finished == sample.finished);

        const std::string resume =
            fmt::format("$real/{} 0.1.1/room.obj --resume {} --spp ", sample.program, file);
        REQUIRE(run(resume + fmt::format("{} -o same.exr", sample.spp)) == 0);
        CHECK(gap("same.exr", file) == 0);
        CHECK(read_exr(folder / "same.exr", {"error."}).layers.at("error.").pixels.size() == 48);

        // The new samples are of the same picture as the old.
        REQUIRE(run(resume + fmt::format("{} -o more.exr", 2 * sample.spp)) == 0);
        const Accumulator more = read_record(folder / "more.exr").accumulator;
        CHECK(more.spp == 2 * sample.spp);
        CHECK(gap("more.exr", file) > 0);
        CHECK_THAT(mean_luminance(more.mean),
                   WithinRel(mean_luminance(old.accumulator.mean), 0.02));
    }
}

TEST_CASE_METHOD(Sandbox, "renders of release 0.1.1 merge with each other, and with new ones") {
    REQUIRE(run("$real/ch08_fused 0.1.1/room.obj --seed 9 --spp 8 -o new.exr") == 0);
    REQUIRE(run("$merge 0.1.1/bdpt.exr 0.1.1/h2mc.exr 0.1.1/stopped.exr 0.1.1/merged.exr new.exr "
                "-o all.exr") == 0);
    CHECK(read_record(folder / "all.exr").accumulator.spp == 4100 + 3072 + 3072 + 4148 + 8);
    CHECK(run("$merge 0.1.1/light.exr new.exr -o all.exr") == 1);
    CHECK(said("mirrors and smooth glass"));
}

TEST_CASE_METHOD(Sandbox,
                 "a render of release 0.1.1 keeps its sky, its texture and its limit on length") {
    REQUIRE(run("$real/ch03_importance 0.1.1/tiles.obj --size 8x6 --resume 0.1.1/tiles.exr --spp "
                "8192 -o more.exr") == 0);
    const Record old = read_record(folder / "0.1.1/tiles.exr"),
                 more = read_record(folder / "more.exr");
    CHECK(more.identity.at("--max-length") == "32");
    CHECK(more.accumulator.spp == 2 * old.accumulator.spp);
    CHECK_THAT(mean_luminance(more.accumulator.mean),
               WithinRel(mean_luminance(old.accumulator.mean), 0.01));

    // Paths of any length make another picture.
    const std::string fresh =
        "$real/ch03_importance 0.1.1/tiles.obj --size 8x6 --seed 9 --spp 8 -o ";
    REQUIRE(run(fresh + "any.exr && " + fresh + "limited.exr --max-length 32") == 0);
    CHECK(run("$merge 0.1.1/tiles.exr limited.exr -o all.exr") == 0);
    CHECK(run("$merge 0.1.1/tiles.exr any.exr -o other.exr") == 1);
    CHECK(said("--max-length is"));
}
