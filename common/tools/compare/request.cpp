#include "common/tools/compare/request.h"

#include <fmt/format.h>

#include <boost/algorithm/string/predicate.hpp>
#include <sstream>

#include "common/image/files.h"
#include "common/load/load.h"
#include "common/math/error.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t subject_limit = 32, crop_limit = 4;

std::vector<Option> scene_options(Request& r) {
    return {
        {"--time", &r.time, "Seconds for each method", 0.01, 1e7},
        {"--runs", &r.runs, "Render each this often, and show the run of median error", 1, 99},
        {"--steps", &r.steps, "Points on the plot, each with a third of the next one's time", 1, 9},
        {"--size", &r.size, "WIDTHxHEIGHT; the reference's or the scene's, unless given"},
        {"--max-length", &r.max_length, "The most segments in a path", 1},
        {"--threads", &r.threads, "One for each CPU that it may use, unless given", 1},
        {"--seed", &r.seed, "Another seed gives other renders"},
        {"--reference-method", &r.reference_method, "How to render the reference"},
        {"--reference-time", &r.reference_time, "Seconds for it; ten times --time, unless given",
         0.01, 1e8},
        {"--keep-reference", &r.keep_reference,
         "An .exr file: use the reference there, or render it and keep it there"},
        {"--plot", &r.plot, "Write error against time to this .svg file"},
    };
}

Crop parse_crop(const std::string& text) {
    std::vector<int> numbers;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, ',');) {
        numbers.push_back(parse_number<int>("--crop", part));
    }
    if (numbers.size() != 3 || std::min(numbers[0], numbers[1]) < 0 || numbers[2] < 1) {
        throw UsageError("--crop is X,Y,SIDE in pixels, such as 40,96,32, not '" + text + "'");
    }
    return {numbers[0], numbers[1], numbers[2]};
}

/// The endings keep a slip of the hand from writing over an image or a scene.
void check_output(const std::string& option, const std::string& file, const std::string& ending) {
    if (file.empty()) return;
    if (!boost::iends_with(file, ending)) {
        throw UsageError(fmt::format("{} needs a name that ends in {}", option, ending));
    }
    if (ending != ".exr" || !fs::exists(file)) check_writable(file);
}

}  // namespace

std::vector<Option> options_for(Request& r) {
    std::vector<Option> options{
        {.name = "subjects",
         .value = &r.subjects,
         .help = "A scene and methods, each as '[LABEL=]METHOD [OPTIONS]'; or image files, the "
                 "last being the reference. The methods are " +
                 method_names(),
         .required = true},
        {"--reference", &r.reference, "A reference image; give it twice for independent halves"},
        {"--seconds", &r.seconds,
         "The time that an image file took; give it once for each, in order"},
        {"--crop", &r.crops, "X,Y,SIDE in pixels from the top left; may be repeated"},
        {"--exposure", &r.exposure, "Brighten the pictures by this many stops", -100, 100},
        {"-o,--output", &r.page, "The page; NAME_compare.html, unless another output is named"},
        {"--figure", &r.figure, "Write the images, crops and error maps to this .svg file"},
        {"--table", &r.table, "Write the table to this .md file"},
        {"--quiet", &r.quiet, "Show neither progress nor the table"},
    };
    for (const Option& option : scene_options(r)) options.push_back(option);
    return options;
}

bool has_scene(const Request& r) { return is_scene_name(r.subjects.front()); }

void complete(Request& r, const Given& given) {
    if (r.subjects.size() > subject_limit + 1 || r.crops.size() > crop_limit) {
        throw UsageError(fmt::format("give at most {} methods or images, and {} crops",
                                     subject_limit, crop_limit));
    }
    if (r.reference.size() > 2) throw UsageError("--reference takes one image, or two halves");
    for (const std::string& crop : r.crops) parse_crop(crop);
    if (has_scene(r)) {
        if (r.subjects.size() < 2) throw UsageError("name some methods: " + method_names());
        if (!r.seconds.empty())
            throw UsageError("--seconds is for image files; a method takes --time");
        for (const char* option : {"--keep-reference", "--reference-method", "--reference-time"}) {
            if (given.contains(option) && !r.reference.empty()) {
                throw UsageError(fmt::format("give --reference or {}, not both", option));
            }
        }
        if (r.reference_time == 0) r.reference_time = 10 * r.time;
    } else {
        for (const Option& option : scene_options(r)) {
            if (given.contains(option.name)) throw UsageError(option.name + " needs a scene first");
        }
        if (r.reference.empty()) {
            if (r.subjects.size() < 2) throw UsageError("name a second image, as the reference");
            r.reference = {r.subjects.back()};
            r.subjects.pop_back();
        }
        if (!r.seconds.empty() && r.seconds.size() != r.subjects.size())
            throw UsageError(
                fmt::format("give --seconds once for each of the {} images", r.subjects.size()));
        for (const std::string& text : r.seconds) {
            const auto seconds = parse_number<double>("--seconds", text);
            if (!(seconds >= 1e-6 && seconds <= 1e9))
                throw UsageError("--seconds must lie between 1e-6 and 1e9");
        }
    }

    if (r.page.empty() && r.figure.empty() && r.plot.empty() && r.table.empty()) {
        r.page = fs::path(r.subjects.front()).stem().string() + "_compare.html";
    }
    if (!r.plot.empty() && r.plot == r.figure) throw UsageError("--plot and --figure are one file");
    if (r.page.empty() && r.plot.empty()) r.steps = 1;  // nothing would show the shorter runs
    check_output("--output", r.page, ".html");
    check_output("--figure", r.figure, ".svg");
    check_output("--plot", r.plot, ".svg");
    check_output("--table", r.table, ".md");
    check_output("--keep-reference", r.keep_reference, ".exr");
}

std::vector<Crop> chosen_crops(const Request& r, const Image& picture) {
    std::vector<Crop> crops;
    for (const std::string& text : r.crops) {
        const Crop crop = parse_crop(text);
        if (crop.x > picture.width - crop.side || crop.y > picture.height - crop.side) {
            throw UsageError(fmt::format("--crop {} leaves the picture, which is {}x{}", text,
                                         picture.width, picture.height));
        }
        crops.push_back(crop);
    }
    return crops;
}

}  // namespace lw
