// lightwalk_compare, as a user types it.
#include <sstream>

#include "common/math/rng.h"
#include "tests/program/sandbox.h"

namespace lw {
namespace {

int compare(Sandbox& box, const std::string& words) {
    return box.run(fmt::format("'{}/lightwalk_compare' {}", program_folder().string(), words));
}

/// The number in a column of the printed table, where column 0 holds the label.
double cell(const Sandbox& box, const std::string& label, int column) {
    const std::size_t start = box.out.find("| " + label + " |");
    REQUIRE(start != std::string::npos);
    std::istringstream row(box.out.substr(start + 1));
    std::string text;
    for (int i = 0; i <= column; ++i) std::getline(row, text, '|');
    return std::stod(text);
}

/// Grey pixels, independent and normal.
void write_noise(const Sandbox& box, const std::string& name, double mean, double sigma, Key key) {
    Rng rng(key);
    Image image{128, 96, {}};
    for (int i = 0; i < 128 * 96; ++i) image.pixels.emplace_back(mean + sigma * rng.normal());
    write_image(box.folder / name, image);
}

const std::string quick = " --time 0.05 --reference-time 0.1 --threads 1 ";
const std::string fakes =
    "lamp.obj right=bin/fake_renderer 'double=bin/fake_renderer --level 0.5'" + quick +
    "--reference-method bin/fake_renderer ";

TEST_CASE("The error of two files is their relative mean squared error") {
    Sandbox box;
    write_noise(box, "x.pfm", 0.6, 0, 1);
    write_noise(box, "r.exr", 0.3, 0, 2);
    REQUIRE(compare(box, "x.pfm r.exr") == 0);
    CHECK_THAT(cell(box, "x.pfm", 1), WithinRel(0.09 / (0.09 + 0.01), 1e-3));
    CHECK_THAT(cell(box, "x.pfm", 2), WithinRel(2.0, 1e-3));
    CHECK(box.printed("noise is unknown"));
    CHECK(box.has("x_compare.html"));
}

TEST_CASE("Pictures from any renderer are scored by their times") {
    Sandbox box;
    write_noise(box, "ours.pfm", 0.4, 0, 1);
    write_noise(box, "theirs.exr", 0.5, 0, 1);
    write_noise(box, "r.pfm", 0.3, 0, 2);
    REQUIRE(compare(box, "ours.pfm theirs.exr r.pfm --seconds 8 --seconds 4") == 0);
    CHECK(cell(box, "theirs.exr", 3) == 4);
    CHECK_THAT(cell(box, "theirs.exr", 4), WithinRel(0.5, 1e-2));  // 4 times the error, in half
    for (const char* wrong :
         {"--seconds 8", "--seconds 8 --seconds 0", "--seconds 8 --seconds x"}) {
        CHECK(compare(box, std::string("ours.pfm theirs.exr r.pfm ") + wrong) == 2);
        CHECK(box.said("--seconds"));
    }
}

TEST_CASE("A reference's own noise is taken out when it is known, and not otherwise") {
    Sandbox box;
    const double sigma = 0.02, truth = sigma * sigma / 1.01;
    write_noise(box, "x.pfm", 1, sigma, 1);
    write_noise(box, "a.pfm", 1, sigma, 2);
    write_noise(box, "b.pfm", 1, sigma, 3);
    // (x - a)(x - b) has a standard deviation of sqrt(5) sigma^2: 2% for the mean of these pixels.
    REQUIRE(compare(box, "x.pfm --reference a.pfm --reference b.pfm") == 0);
    CHECK_THAT(cell(box, "x.pfm", 1), WithinRel(truth, 0.02 * z_limit));
    REQUIRE(compare(box, "x.pfm a.pfm") == 0);
    CHECK_THAT(cell(box, "x.pfm", 1), WithinRel(2 * truth, 0.02 * z_limit));
}

TEST_CASE("A crop is drawn where the error is") {
    Sandbox box;
    write_noise(box, "r.pfm", 1, 0, 1);
    Image image = read_image(box.folder / "r.pfm");
    for (int i = 0; i < 16 * 16; ++i) image.pixels[(40 + i / 16) * 128 + 100 + i % 16] *= 2;
    write_image(box.folder / "x.pfm", image);
    const auto first_outline = [&](const std::string& crop) {
        REQUIRE(compare(box, "x.pfm r.pfm --figure f.svg " + crop) == 0);
        const std::string svg = read_bytes(box.folder / "f.svg");
        return svg.substr(svg.find("<rect x="), 60);
    };
    CHECK(first_outline("") == first_outline("--crop 100,40,16"));
    CHECK(first_outline("") != first_outline("--crop 0,0,16"));
}

TEST_CASE("Methods race, and a biased one is shown up") {
    Sandbox box;
    REQUIRE(compare(box, fakes + "--size 64x48 --runs 3 --steps 2 -o p.html --figure f.svg "
                                 "--plot e.svg --table t.md") == 0);
    CHECK_THAT(cell(box, "right", 3), WithinRel(1.0, 0.05));
    CHECK_THAT(cell(box, "double", 3), WithinRel(2.0, 0.05));
    CHECK(cell(box, "double", 1) > 5 * cell(box, "right", 1));
    CHECK(read_bytes(box.folder / "t.md") == box.out);
    CHECK(read_bytes(box.folder / "f.svg").find("data-render=\"double\"") != std::string::npos);
    CHECK(read_bytes(box.folder / "p.html").find(read_bytes(box.folder / "e.svg")) !=
          std::string::npos);
}

TEST_CASE("A method's name finds its chapter's program") {
    Sandbox box;
    REQUIRE(compare(box,
                    "lamp.obj path 'own=ch03_importance --method path' --size 64x48 "
                    "--reference-method bdpt --steps 1" +
                        quick) == 0);
    CHECK_THAT(cell(box, "path", 2), WithinRel(1.0, 0.1));
    CHECK_THAT(cell(box, "own", 2), WithinRel(1.0, 0.1));
}

TEST_CASE("A kept reference is used again, but only for the same picture") {
    Sandbox box;
    const std::string words = fakes + "--table t.md --keep-reference kept.exr ";
    REQUIRE(compare(box, words + "--size 24x16") == 0);
    CHECK(box.said("The reference:"));
    const std::string kept = read_bytes(box.folder / "kept.exr");
    REQUIRE(compare(box, words) == 0);
    CHECK_FALSE(box.said("The reference:"));
    CHECK(box.printed("24×16"));

    CHECK(compare(box, words + "--max-length 2") == 1);
    CHECK(box.said("--max-length"));
    CHECK(compare(box, words + "--size 8x8") == 1);
    REQUIRE(box.run("echo 'Ke 9 8 7' >> lamp.mtl") == 0);
    CHECK(compare(box, words) == 1);
    CHECK(box.said("kept.exr"));
    CHECK(read_bytes(box.folder / "kept.exr") == kept);
}

TEST_CASE("A saved render is a reference only for its own picture") {
    Sandbox box;
    REQUIRE(box.run("$render -o same.exr; $render --max-length 2 -o short.exr; $render -o x.pfm;"
                    "$render --method blind -o blind.exr; cp lamp.mtl old.mtl;"
                    "echo 'Ke 9 8 7' >>lamp.mtl; $render -o other.exr; mv old.mtl lamp.mtl") == 0);
    const std::string race = "lamp.obj bin/fake_renderer --time 0.01 --table t.md ";
    for (const std::string option :
         {"--reference ", "--keep-reference ", "--reference x.pfm --reference "}) {
        CHECK(compare(box, race + option + "same.exr") == 0);
        for (const auto& [file, complaint] : {std::pair{"short.exr", "--max-length is 2"},
                                              {"other.exr", "materials"},
                                              {"blind.exr", "leaves out"}}) {
            CHECK(compare(box, race + option + file) == 1);
            CHECK(box.said(complaint));
        }
    }
    CHECK(compare(box, "same.exr other.exr") == 1);
    CHECK(compare(box, "blind.exr same.exr") == 0);
    write_image(box.folder / "foreign.exr", read_image(box.folder / "x.pfm"));
    CHECK(compare(box, race + "--keep-reference foreign.exr") == 1);
    CHECK(compare(box, race + "--reference foreign.exr") == 0);
    CHECK(compare(box,
                  "0.1.1/room.obj path --time 0.01 --table t.md --keep-reference 0.1.1/kept.exr") ==
          0);
    CHECK_FALSE(box.said("The reference:"));
}

TEST_CASE("Labels stay text") {
    Sandbox box;
    write_noise(box, "<b>|&.pfm", 1, 0, 1);
    write_noise(box, "r.pfm", 1, 0, 1);
    REQUIRE(compare(box, "'<b>|&.pfm' r.pfm -o p.html") == 0);
    CHECK(read_bytes(box.folder / "p.html").find("<b>") == std::string::npos);
    CHECK(box.printed(R"(\<b\>\|\&)"));
}

TEST_CASE("Mistakes are refused before anything is rendered") {
    Sandbox box;
    write_noise(box, "x.pfm", 1, 0, 1);
    write_noise(box, "nan.pfm", NAN, 0, 1);
    write_image(box.folder / "small.pfm", {1, 1, {glm::vec3(1)}});
    struct Mistake {
        std::string words;
        int status;
        std::string complaint;
    };
    for (const Mistake& mistake :
         std::vector<Mistake>{{"lamp.obj", 2, "name some methods"},
                              {"lamp.obj pth", 2, "'pth' is not a method"},
                              {"lamp.obj path 'bdpt --nonsense'", 2, "refused its options"},
                              {"lamp.obj path --size 8x8 --crop 4,4,5", 2, "leaves the picture"},
                              {"lamp.obj path -o lamp.obj", 2, "ends in .html"},
                              {"lamp.obj path -o nowhere/p.html", 1, "nowhere"},
                              {"lamp.obj ./absent", 1, "cannot run"},
                              {"absent.obj path", 1, "absent.obj"},
                              {"x.pfm", 2, "second image"},
                              {"x.pfm small.pfm", 1, "128x96"},
                              {"nan.pfm x.pfm", 1, "nan.pfm"},
                              {"x.pfm x.pfm --time 1", 2, "needs a scene"},
                              {"x.pfm --reference x.pfm --reference x.pfm", 2, "independent"}}) {
        CHECK(compare(box, mistake.words) == mistake.status);
        CHECK(box.said(mistake.complaint));
        CHECK_FALSE(box.said("The reference:"));
    }
}

}  // namespace
}  // namespace lw
