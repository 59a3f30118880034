#include "tests/renderers/judge.h"

#include "common/math/parallel.h"
#include "common/program/render.h"
#include "tests/support/catch.h"

namespace lw {
namespace {

constexpr int whole = 0, colours = 1, quarters = 4, border = 8, sides = 9, quarter_colours = 13;
constexpr int measure_count = 25;

/// A test that needs more than this is too blunt, or its renderer too noisy.
constexpr double most_samples = 4e7;

/// A renderer with a seed and pilots of its own, and its batches so far.
struct Trial {
    const Scene* scene;
    Key seed;
    Renderer renderer = {};
    std::vector<Moments> sums = std::vector<Moments>(measure_count);
};
constexpr int trials_each = 2;

void add_batches(Trial& trial, int count, double spp) {
    Film film = make_film(*trial.scene);
    for (int batch = 0; batch < count; ++batch) {
        const auto number = static_cast<std::int64_t>(trial.sums[0].count);
        const auto values = measure(render_batch(trial.renderer, film, trial.seed, number, spp));
        for (int i = 0; i < measure_count; ++i) add(trial.sums[i], values[i]);
    }
}

Estimates estimates_of(std::span<const Trial> trials) {
    Estimates estimates;
    for (int i = 0; i < measure_count; ++i) {
        Moments all;
        for (const Trial& trial : trials) add(all, trial.sums[i]);
        estimates.push_back({all.mean, standard_error(all)});
    }
    return estimates;
}

void add(Estimates& sum, const Estimates& more) {
    sum.resize(more.size());
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] = {sum[i].mean + more[i].mean, std::hypot(sum[i].error, more[i].error)};
}

double joint_error(const Estimate& found, const Estimate& truth) {
    return std::hypot(found.error, truth.error, 1e-6);  // the film is of floats
}

Finding compare(const std::vector<Subject>& subjects, std::span<const Trial> trials) {
    Finding finding;
    Estimates found, truth;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        finding.found.push_back(estimates_of(trials.subspan(i * trials_each, trials_each)));
        add(found, finding.found.back());
        if (subjects[i].truth.empty()) continue;
        keep_worst(finding, {.found = {}, .z = largest_z(finding.found[i], subjects[i].truth)});
        add(truth, subjects[i].truth);
    }
    if (truth.empty()) {  // it is making a reference
        for (const Estimate& estimate : found) truth.push_back({estimate.mean, 0});
    }
    keep_worst(finding, {.found = {}, .z = largest_z(found, truth)});
    const auto catchable = [&](int first, int end) {
        double errors = 0, means = 0;
        for (int i = first; i < end; ++i) {
            errors += joint_error(found[i], truth[i]);
            means += truth[i].mean;
        }
        return detectable(errors / means);
    };
    finding.in_whole = catchable(whole, colours);
    finding.in_part = std::max(catchable(quarters, border), catchable(border, sides));
    for (int i = colours; i < quarters; ++i)
        finding.in_part = std::max(finding.in_part, catchable(i, i + 1));
    return finding;
}

}  // namespace

std::vector<double> measure(const Image& image) {
    std::array<Moments, measure_count> parts;
    for (int i = 0; i < std::ssize(image.pixels); ++i) {
        const auto [y, x] = std::div(i, image.width);
        const Rgb pixel = image.pixels[i];
        const int quarter = 2 * (2 * y / image.height) + 2 * x / image.width;
        const std::array on_side{x == 0, x == image.width - 1, y == 0, y == image.height - 1};
        add(parts[whole], luminance(pixel));
        add(parts[quarters + quarter], luminance(pixel));
        if (std::ranges::count(on_side, true) > 0) add(parts[border], luminance(pixel));
        for (int side = 0; side < 4; ++side) {
            if (on_side[side]) add(parts[sides + side], luminance(pixel));
        }
        for (int c = 0; c < 3; ++c) {
            add(parts[colours + c], pixel[c]);
            add(parts[quarter_colours + 3 * quarter + c], pixel[c]);
        }
    }
    std::vector<double> means(measure_count);
    std::ranges::transform(parts, means.begin(), &Moments::mean);
    return means;
}

Subject exactly(const Model& model, std::vector<glm::vec3> pixels) {
    const View& view = model.view;
    pixels.resize(static_cast<std::size_t>(view.width) * view.height, glm::vec3(pixels[0]));
    Subject subject{model, {}};
    for (const double value : measure({view.width, view.height, pixels}))
        subject.truth.push_back({value, 0});
    return subject;
}

Finding judge(const std::vector<Subject>& subjects, const Prepare& prepare,
              const ChainSettings& settings, const Sampling& sampling) {
    std::vector<Scene> scenes;
    scenes.reserve(subjects.size());
    std::vector<Trial> trials;
    for (const Subject& subject : subjects) {
        const Scene& scene = scenes.emplace_back(make_scene(subject.model));
        for (int i = 0; i < trials_each; ++i)
            trials.push_back({&scene, subkey(sampling.seed, trials.size())});
    }
    parallel_for(std::ssize(trials), [&](std::int64_t i) {
        trials[i].renderer = prepare(*trials[i].scene, settings, trials[i].seed);
    });

    const double samples_each = 1.0 * sampling.spp * std::ssize(trials) * pixel_count(scenes[0]);
    const double limit = most_samples * square(0.03 / sampling.in_part);
    Finding finding;
    // Enough batches to make the errors sure come first. Then it goes most of the way to its goal.
    for (int done = 0, more = 128; more > 0 && done * samples_each < limit;) {
        parallel_for(std::ssize(trials),
                     [&](std::int64_t i) { add_batches(trials[i], more, sampling.spp); });
        done += more;
        finding = compare(subjects, trials);
        const double shortfall =
            std::max(finding.in_part / sampling.in_part, finding.in_whole / sampling.in_whole);
        const double growth = std::clamp(0.7 * (square(shortfall) - 1), 0.03, 1.0);
        more = shortfall < 1 ? 0 : static_cast<int>(growth * done);
    }
    double light = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        finding.chains_share += read_report(trials[i].renderer.report(), finding);
        light += trials[i].sums[whole].mean;
    }
    finding.chains_share /= light;
    return finding;
}

double largest_z(const Estimates& found, const Estimates& truth) {
    double largest = 0;
    for (std::size_t i = 0; i < truth.size(); ++i) {
        const double z = (found.at(i).mean - truth[i].mean) / joint_error(found[i], truth[i]);
        if (std::isnan(z) || abs(z) > abs(largest)) largest = z;
    }
    return largest;
}

void check_unbiased(const std::string& name, const std::string& against, const Finding& finding,
                    double least_chains_share) {
    INFO(name);
    CHECK(finding.in_whole < 0.01);
    CHECK(finding.chains_share >= least_chains_share);
    CHECK(finding.lost_seeds <= 1e-4 * finding.seeds);
    check_unbiased({name, against, finding.z, finding.in_part});
}

void keep_worst(Finding& worst, const Finding& next) {
    if (std::isnan(next.z) || abs(next.z) > abs(worst.z)) worst.z = next.z;
    worst.in_part = std::max(worst.in_part, next.in_part);
    worst.in_whole = std::max(worst.in_whole, next.in_whole);
}

double read_report(const std::string& report, Finding& finding) {
    const std::size_t start = report.find("the chains carried");
    if (start == std::string::npos) return 0;
    double light = 0, lost = 0, seeds = 0;
    REQUIRE(std::sscanf(&report[start],
                        "the chains carried a mean luminance of %lf; %lf of their %lf", &light,
                        &lost, &seeds) == 3);
    finding.seeds += seeds;
    finding.lost_seeds += lost;
    return light;
}

}  // namespace lw
