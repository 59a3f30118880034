// The command line.
#include "common/program/cpus.h"
#include "tests/program/sandbox.h"

using namespace lw;

TEST_CASE_METHOD(Sandbox, "a plain run writes a PNG named after the scene, and reports") {
    REQUIRE(run("$render") == 0);
    CHECK(read_image(folder / "lamp_ch00.png").width == 24);
    CHECK(printed("made 2 batches"));
    CHECK(said("8 spp"));
    CHECK_FALSE(said("\r"));
    REQUIRE(run("$render --method second --quiet") == 0);
    CHECK((out + err).empty());
    CHECK(run("ls -A | grep -e .lightwalk -e resume") == 1);
}

TEST_CASE_METHOD(Sandbox, "the seed decides the picture, and the threads do not") {
    REQUIRE(run("$render -o a.pfm; $render --threads 7 -o b.pfm; $render --seed 2 -o c.pfm") == 0);
    CHECK(gap("a.pfm", "b.pfm") == 0);
    CHECK(gap("a.pfm", "c.pfm") > 0.1);
}

TEST_CASE_METHOD(Sandbox, "--time makes at least one batch, and stops") {
    REQUIRE(run("DELAY=20 $render --time 0.001") == 0);
    CHECK(printed("made 1 batches"));
    CHECK(run("DELAY=20 $render --time 0.1") == 0);
}

TEST_CASE_METHOD(Sandbox, "there are no more threads than CPUs that the process may use") {
    const std::string render = "env -u OMP_NUM_THREADS $fake lamp.obj --size 8x8";
    REQUIRE(run("SLURM_CPUS_PER_TASK=1 " + render) == 0);
    CHECK(printed("on 1 threads"));
    REQUIRE(run("SLURM_CPUS_PER_TASK=1 " + render + " --threads 3") == 0);
    CHECK(printed("on 3 threads"));

    // Both versions of Linux's control groups, with the tightest limit on a parent.
    REQUIRE(run("mkdir -p proc/self sys/fs/cgroup/job/task sys/fs/cgroup/cpu,cpuacct/old;"
                "echo 0::/job/task >proc/self/cgroup; cd sys/fs/cgroup;"
                "echo max 100000 >job/task/cpu.max") == 0);
    CHECK(cpu_quota(folder) > 1 << 20);
    write_file(folder / "sys/fs/cgroup/job/cpu.max", "450000 100000\n");
    CHECK(cpu_quota(folder) == 5);
    REQUIRE(run("echo 4:cpu,cpuacct:/old >>proc/self/cgroup; cd sys/fs/cgroup/cpu,cpuacct/old;"
                "echo 150000 >cpu.cfs_quota_us; echo 50000 >cpu.cfs_period_us") == 0);
    CHECK(cpu_quota(folder) == 3);
}

TEST_CASE_METHOD(Sandbox, "srun's tasks are refused, unless each has its seed and its output") {
    const std::string task = "SLURM_NTASKS=4 SLURM_STEP_NUM_TASKS=4 SLURM_PROCID=0 $render";
    CHECK(run(task + " -o a.exr") == 1);
    CHECK(said("one of 4 tasks"));
    CHECK_FALSE(has("a.exr"));
    CHECK(run(task + " --seed 0 -o a.exr") == 0);
    CHECK(run("SLURM_NTASKS=4 SLURM_PROCID=0 $render") == 0);  // the batch script itself
}

TEST_CASE_METHOD(Sandbox, "bad usage exits with 2") {
    for (const std::string options : {"--spp 0",
                                      "--spp -1",
                                      "--spp 1.5",
                                      "--spp 99999999999",
                                      "--time nan",
                                      "--time inf",
                                      "--time 0",
                                      "--time 1,5",
                                      "--spp 1 --time 1",
                                      "--size 0x1",
                                      "--size 5",
                                      "--size 5x5x5",
                                      "--size 20000x1",
                                      "--size 16000x16000",
                                      "--threads 0",
                                      "--threads 100000",
                                      "--seed -1",
                                      "--max-length 0",
                                      "--max-length 1000001",
                                      "--method third",
                                      "--level 11",
                                      "--without a --without c",
                                      "--batch 0",
                                      "--exposure nan",
                                      "--save-every -1",
                                      "-o a.jpg",
                                      "-o",
                                      "--unknown",
                                      "another.obj"}) {
        CHECK(run("$render " + options) == 2);
        CHECK(said("--help"));
    }
    CHECK(run("$fake") == 2);
    CHECK_FALSE(has("lamp_ch00.png"));
}

TEST_CASE_METHOD(Sandbox, "bad input exits with 1, and a bad output is found before the scene") {
    CHECK(run("$fake absent.obj") == 1);
    CHECK(said("absent.obj"));
    CHECK(run("$fake absent.obj -o nowhere/a.png") == 1);
    CHECK(said("nowhere/a.png"));
    CHECK(run("mkdir folder.png; $render -o folder.png") == 1);
    CHECK(run("FAIL_AT=1 $render") == 1);
    CHECK(said("out of memory"));
}

TEST_CASE_METHOD(Sandbox, "--help, --version, --describe and --write-toml render nothing") {
    for (const std::string options : {"--help", "--version", "--describe"}) {
        CHECK(run("$render " + options) == 0);
        CHECK_FALSE(out.empty());
    }
    CHECK(run("$fake --help | grep -F -e '--without a|b'") == 0);
    CHECK(run("$render --write-toml new.toml && grep fov new.toml") == 0);
    CHECK_FALSE(has("lamp_ch00.png"));
}

TEST_CASE_METHOD(Sandbox, "--write-toml overwrites nothing") {
    CHECK(run("cp lamp.toml before; $render --write-toml lamp.toml") == 1);
    CHECK(said("lamp.toml exists"));
    CHECK(run("$render --write-toml lamp.obj") == 2);
    CHECK(run("cmp before lamp.toml && grep usemtl lamp.obj") == 0);
}

TEST_CASE_METHOD(Sandbox, "an include of a later chapter fails the check of layers") {
    const std::string check =
        fmt::format("'{}/scripts/check_layers.sh' .", source_folder().string());
    REQUIRE(run("mkdir -p common chapters/ch02_b") == 0);
    write_file(folder / "chapters/ch02_b/b.h",
               "#include \"ch01_a/a.h\"\n#include \"ch02_b/c.h\"\n");
    CHECK(run(check) == 0);
    write_file(folder / "common/c.h", "#include \"ch01_a/a.h\"\n");
    write_file(folder / "chapters/ch02_b/c.h", "#include \"../ch08_h/h.h\"\n");
    CHECK(run(check) != 0);
    CHECK(printed("common/c.h:1"));
    CHECK(printed("ch02_b/c.h:1"));

    // Only fast/ and main.cpp may know of an optimisation.
    REQUIRE(run("rm common/c.h; cd chapters/ch02_b; rm c.h; mkdir fast;"
                "echo '#include \"ch02_b/fast/d.h\"' | tee main.cpp >fast/e.h") == 0);
    CHECK(run(check) == 0);
    CHECK(run("cp chapters/ch02_b/main.cpp chapters/ch02_b/f.cpp; " + check) != 0);
    CHECK(printed("f.cpp:1: this belongs in fast/"));
}

#ifdef __linux__
TEST_CASE_METHOD(Sandbox, "a chapter that takes no scene links nothing that renders") {
    for (const std::string chapter : {"ch01_quadrature", "ch04_metropolis"}) {
        if (!std::filesystem::exists(program_folder() / chapter)) continue;
        REQUIRE(run("ldd \"$real/" + chapter + "\"") == 0);
        for (const char* library : {"libembree", "libGLU", "libOpenEXR"}) CHECK(!printed(library));
    }
}
#endif
