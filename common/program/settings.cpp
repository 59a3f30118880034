#include "common/program/settings.h"
#include "common/load/limits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/image/files.h"
#include "common/math/error.h"

namespace lw {
namespace {

constexpr double spp_limit = 1e9;
constexpr double batch_limit = 4096;
constexpr double seconds_limit = 1e8;
constexpr double thread_limit = 1024;

/// The options that mean nothing without a scene.
std::vector<Option> scene_options(const Program& program, Settings& s) {
    std::vector<std::string> methods, default_spp;
    for (const Method& method : program.methods) {
        methods.push_back(method.name);
        default_spp.push_back(fmt::format("{} for {}", method.default_spp, method.name));
    }
    const std::string spp_help =
        fmt::format("Samples, or mutations, per pixel ({})", fmt::join(default_spp, ", "));
    return {
        {"scene", &s.scene, "An OBJ, glTF or Mitsuba XML file, perhaps with a TOML file beside it"},
        {.name = "--method", .value = &s.method, .help = "How to render", .choices = methods},
        {"--size", &s.size, "WIDTHxHEIGHT; 512x384 unless the scene says otherwise"},
        {"--spp", &s.spp, spp_help, 1, spp_limit},
        {"--time", &s.time, "Seconds for the whole process, instead of --spp", 1e-3, seconds_limit},
        {"--batch", &s.batch, "Samples per pixel in each batch; 4 and growing, unless given", 1,
         batch_limit},
        {"--max-length", &s.max_length, "The most segments in a path (default: no limit)", 1,
         max_length_limit},
        {"-o,--output", &s.outputs, "A .png, .exr or .pfm file; may be repeated"},
        {"--exposure", &s.exposure, "Brighten a PNG by this many stops", -100, 100},
        {"--save-every", &s.save_every, "Seconds between saves of the outputs", 0, seconds_limit},
        {"--resume", &s.resume, "Go on from this EXR file, a saved render of the same picture"},
        {"--describe", &s.describe, "Say how the scene was understood, and stop"},
        {"--write-toml", &s.write_toml, "Write the scene's settings to a new file, and stop"},
    };
}

/// Such as torus_ch07.png.
std::string default_output(const Program& program, const std::filesystem::path& scene) {
    const bool is_chapter = program.name.starts_with("ch") && program.name.find('_') == 4;
    return scene.stem().string() + "_" + (is_chapter ? program.name.substr(0, 4) : program.name) +
           ".png";
}

std::array<int, 2> parse_size(const std::string& text) {
    const std::size_t x = text.find_first_of("xX");
    if (x == std::string::npos) throw UsageError("--size looks like 512x384, not '" + text + "'");
    const int width = parse_number<int>("--size", text.substr(0, x));
    const int height = parse_number<int>("--size", text.substr(x + 1));
    if (!is_allowed_size(width, height)) {
        throw UsageError(fmt::format("--size allows 1 to {} pixels a side, and {} in all",
                                     image_side_limit, image_pixel_limit));
    }
    return {width, height};
}

}  // namespace

std::vector<Option> all_options(const Program& program, Settings& s) {
    std::vector<Option> options;
    if (!program.methods.empty()) {
        s.method = program.methods.front().name;
        options = scene_options(program, s);
    }
    options.push_back({"--seed", &s.seed, "Another seed gives other random numbers"});
    options.push_back({"--threads", &s.threads, "One for each CPU that it may use, unless given", 1,
                       thread_limit});
    options.push_back({"--quiet", &s.quiet, "Show no progress, notices or report"});
    options.insert(options.end(), program.options.begin(), program.options.end());
    return options;
}

void complete(Settings& s, const Program& program, const Given& given) {
    if (program.methods.empty()) return;
    if (s.scene.empty()) {
        if (!program.experiments) throw UsageError("name a scene, such as scenes/torus.obj");
        std::vector<Option> idle = scene_options(program, s);
        std::ranges::copy_if(program.options, std::back_inserter(idle), &Option::needs_scene);
        for (const Option& option : idle) {
            if (given.contains(option.name)) {
                throw UsageError(option.name + " needs a scene, such as scenes/torus.obj");
            }
        }
        return;
    }
    if (s.spp > 0 && s.time > 0) throw UsageError("give --spp or --time, not both");
    if (s.spp == 0 && s.time == 0) s.spp = chosen_method(program, s).default_spp;
    if (s.outputs.empty()) s.outputs = {default_output(program, s.scene)};
    for (const std::string& output : s.outputs) format_of(output);
    if (!s.write_toml.empty() && !s.write_toml.ends_with(".toml")) {
        throw UsageError("--write-toml needs a name that ends in .toml, not " + s.write_toml);
    }
    overrides_of(s);
}

const Method& chosen_method(const Program& program, const Settings& s) {
    return *std::find_if(program.methods.begin(), program.methods.end(),
                         [&](const Method& method) { return method.name == s.method; });
}

Overrides overrides_of(const Settings& s) {
    Overrides overrides;
    if (!s.size.empty()) overrides.size = parse_size(s.size);
    if (s.max_length > 0) overrides.max_length = s.max_length;
    return overrides;
}

}  // namespace lw
