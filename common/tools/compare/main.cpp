// lightwalk_compare: methods at equal time, or image files, against a reference.
#include <fmt/format.h>

#include <map>
#include <optional>

#include "common/image/files.h"
#include "common/math/error.h"
#include "common/program/progress.h"
#include "common/program/settings.h"
#include "common/tools/compare/reference.h"
#include "common/tools/compare/request.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

void tell(const Request& request, const std::string& line) {
    if (!request.quiet) fmt::print(stderr, "{}\n", line);
}

/// The scene, and the options that every method gets.
Words shared_words(const Request& request, const Model& model) {
    Words words{request.subjects.front(), "--size",
                fmt::format("{}x{}", model.view.width, model.view.height)};
    if (request.max_length > 0)
        words.insert(words.end(), {"--max-length", std::to_string(request.max_length)});
    if (request.threads > 0)
        words.insert(words.end(), {"--threads", std::to_string(request.threads)});
    return words;
}

/// The scene at the size that was asked for, or else the reference's, or else its own.
Model model_for(const Request& request, const std::optional<Reference>& reference) {
    Settings settings;
    settings.size = request.size;
    settings.max_length = request.max_length;
    Overrides overrides = overrides_of(settings);
    if (reference && !overrides.size)
        overrides.size = {reference->mean.width, reference->mean.height};
    LoadedModel loaded = load_model(request.subjects.front(), overrides);
    for (const std::string& notice : loaded.notices) tell(request, notice);
    return std::move(loaded.model);
}

/// Every run has a seed of its own, so the points of the plot are independent.
Entry race(const Contender& contender, const Request& request, const Reference& reference) {
    Entry entry;
    entry.label = contender.label;
    for (int step = 0; step < request.steps; ++step) {
        const double seconds = request.time / std::pow(3, step);
        tell(request, fmt::format("{} for {}", contender.label, duration_text(seconds)));
        std::multimap<double, Render> by_error;
        for (int run = 0; run < request.runs; ++run) {
            Render render = render_for(contender, seconds, subkey(subkey(request.seed, step), run));
            check_same_size(render.image, "the render by " + contender.label, reference.mean);
            const double error = relative_mse(render.image, reference);
            by_error.emplace(error, std::move(render));
        }
        const auto& [error, median] = *std::next(by_error.begin(), request.runs / 2);
        // No render is shorter than its start-up, so the plot may have to end early.
        if (step > 0 && median.seconds > 0.7 * entry.progress.back().x) break;
        entry.progress.emplace_back(median.seconds, error);
        if (step > 0) continue;
        entry.image = median.image;
        entry.error = error;
        entry.seconds = median.seconds;
        for (const auto& run : by_error) entry.errors.push_back(run.first);
    }
    return entry;
}

Comparison compare_methods(const Request& request) {
    const fs::path scene = request.subjects.front();
    const std::string& kept = request.keep_reference;
    const Words files = !kept.empty() && fs::exists(kept) ? Words{kept} : request.reference;
    std::optional<Reference> reference;
    if (!files.empty()) reference = read_reference(files);

    // All that can be refused is refused before any time is spent.
    const Model model = model_for(request, reference);
    const Identity subject = integral_of(model);
    const Image frame{model.view.width, model.view.height, {}};
    const std::vector<Crop> crops = chosen_crops(request, frame);
    if (reference) {
        check_same_size(frame, "--size", reference->mean);
        check_same_integral(files.front(), reference->subject, scene.string(), subject);
        if (!kept.empty() && reference->subject.empty()) {
            throw InputError(kept +
                             " does not say what it is a picture of. If you know that it "
                             "is this one, give it to --reference");
        }
    }
    const Words shared = shared_words(request, model);
    std::vector<Contender> contenders;
    for (std::size_t i = 1; i < request.subjects.size(); ++i) {
        contenders.push_back(parse_contender(request.subjects[i], shared));
        check_accepts(contenders.back());
    }
    if (!reference) {
        std::optional<Output> keep;
        if (!kept.empty()) keep.emplace(kept);
        const Contender maker = parse_contender(request.reference_method, shared);
        tell(request, fmt::format("The reference: {} for {}", maker.label,
                                  duration_text(request.reference_time)));
        const Key seed = subkey(request.seed, 1000);  // which no step reaches
        reference = render_reference(maker, request.reference_time, seed);
        reference->subject = subject;
        if (keep) keep_reference(*keep, *reference);
    }

    Comparison comparison{scene.stem().string() + " at equal time", *reference};
    comparison.crops = crops;
    for (const Contender& contender : contenders) {
        comparison.entries.push_back(race(contender, request, *reference));
    }
    return comparison;
}

Comparison compare_files(const Request& request) {
    Comparison comparison{"Images against a reference", read_reference(request.reference)};
    comparison.crops = chosen_crops(request, comparison.reference.mean);
    for (const std::string& file : request.subjects) {
        Entry& entry = comparison.entries.emplace_back();
        entry.label = file;
        entry.image = read_finite_image(file);
        check_same_size(entry.image, file, comparison.reference.mean);
        Identity subject = subject_of(file);
        subject.erase(omission_key);  // what a method leaves out is part of its error
        check_same_integral(file, subject, request.reference.front(), comparison.reference.subject);
        entry.error = relative_mse(entry.image, comparison.reference);
        if (request.seconds.empty()) continue;
        entry.seconds =
            parse_number<double>("--seconds", request.seconds[comparison.entries.size() - 1]);
        entry.progress = {{entry.seconds, entry.error}};
    }
    return comparison;
}

void compare(const Request& request) {
    Comparison comparison = has_scene(request) ? compare_methods(request) : compare_files(request);
    if (comparison.crops.empty()) comparison.crops = telling_crops(comparison);
    comparison.exposure = request.exposure;

    const auto write = [&](const std::string& file, const auto& make) {
        if (file.empty()) return;
        write_file(file, make(comparison));
        tell(request, "Wrote " + file);
    };
    write(request.page, web_page);
    write(request.figure, [](const Comparison& c) { return draw_figure(c, Medium::book); });
    write(request.plot, draw_plot);
    write(request.table, markdown_table);
    if (!request.quiet) fmt::print("{}", markdown_table(comparison));
}

}  // namespace
}  // namespace lw

int main(int argc, char** argv) {
    lw::Request request;
    const lw::Command command{"lightwalk_compare",
                              "Compares methods at equal time, or image files, with a reference.",
                              lw::options_for(request)};
    return lw::run_command(command, argc, argv, [&](const lw::Given& given) {
        lw::complete(request, given);
        lw::compare(request);
    });
}
