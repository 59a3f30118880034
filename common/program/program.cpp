#include "common/program/program.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/image/files.h"
#include "common/math/error.h"
#include "common/program/cluster.h"
#include "common/program/job.h"
#include "common/program/progress.h"
#include "common/program/shell.h"
#include "common/program/signals.h"

namespace lw {
namespace {

LoadedModel load(const Settings& s, const Run& run) {
    LoadedModel loaded = load_model(s.scene, overrides_of(s));
    for (const std::string& notice : loaded.notices) run.notice(notice);
    return loaded;
}

void describe_scene(const Settings& s, const Run& run) {
    if (std::filesystem::exists(s.write_toml)) {
        throw InputError(s.write_toml + " exists already: remove it, or give another name");
    }
    const LoadedModel loaded = load(s, run);
    if (s.describe) print_lines(stdout, loaded.description);
    if (!s.write_toml.empty()) write_file(s.write_toml, loaded.toml);
}

Identity identify(const Program& program, const Method& method, const Scene& scene) {
    Identity identity = integral_of(*scene.model, method.omits);
    identity["program"] = program.name;
    identity["--method"] = method.name;
    for (const Option& option : program.options) identity[option.name] = value_text(option);
    return identity;
}

/// Pilots may take a quarter of --time. A small trial shows whether they would take more.
Renderer prepare(const Method& method, const Scene& scene, const Settings& s, Run run) {
    if (s.time > 0) {
        constexpr double trial = 1.0 / 32;
        const double start = seconds_running();
        method.prepare(scene, {.seed = run.seed, .pilot_effort = trial});
        run.pilot_effort =
            std::clamp(trial * (s.time / 4) / (seconds_running() - start), trial, 1.0);
    }
    return method.prepare(scene, run);
}

void render_scene(const Program& program, const Settings& s, const Run& run, Network* network) {
    for (const std::string& output : s.outputs) {
        if (leads(network)) check_writable(output);
    }
    Model model = load(s, run).model;
    if (!s.resume.empty() && model.max_length == any_length)
        model.max_length = max_length_in(s.resume);  // it goes on with the picture that it began
    const Scene scene = make_scene(std::move(model));
    if (program.check_scene) program.check_scene(scene, run);
    if (program.draw_figure && program.draw_figure(scene, run)) return;

    const Method& method = chosen_method(program, s);
    const Identity identity = identify(program, method, scene);
    if (network != nullptr) check_ranks_agree(*network, identity, s.seed);
    const Renderer renderer = prepare(method, scene, s, run);
    Worker worker{scene, renderer, s.seed};
    stop_on_signal();
    if (!leads(network)) return help_with_job(worker, s, *network);

    Outputs outputs(s, run);
    Record record = s.resume.empty() ? Record{identity, {}, {scene.view.width, scene.view.height}}
                                     : resumed_record(s, identity, run);
    run_job(worker, record, outputs, s, run, network);
    if (!s.quiet) print_lines(stdout, describe_brightness(record.accumulator));
    if (worker.batches > 0 && !s.quiet) print_lines(stdout, renderer.report());
    std::fflush(stdout);
    run.notice(fmt::format("Wrote {}: {} spp in {}", fmt::join(s.outputs, ", "),
                           spp_text(record.accumulator.spp), duration_text(seconds_running())));
}

/// Tasks that cannot reach each other would all make the same samples, and write the same file.
void check_tasks_differ(const Network* network, const Given& given) {
    const int tasks = tasks_launched();
    if (tasks <= (network == nullptr ? 1 : network->size)) return;
    if (given.contains("--seed") && given.contains("-o,--output")) return;
    throw InputError(fmt::format(
        "this is one of {} tasks that cannot reach each other. Start them with the mpirun of the "
        "MPI that this program was built with, or give each its own --seed and -o, and merge them",
        tasks));
}

void use_scene(const Program& program, Settings& s, const Given& given, Run& run,
               Network* network) {
    if (!s.resume.empty() && !given.contains("--seed"))
        run.seed = s.seed = first_seed_in(s.resume, s.seed);
    if (s.describe || !s.write_toml.empty()) {
        if (leads(network)) describe_scene(s, run);
        return;
    }
    check_tasks_differ(network, given);
    render_scene(program, s, run, network);
}

}  // namespace

int run_program(const Program& program, int argc, char** argv) {
    return run_shell(program, use_scene, argc, argv);
}

}  // namespace lw
