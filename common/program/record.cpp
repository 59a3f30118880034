#include "common/program/record.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <sstream>
#include <utility>

#include "common/image/files.h"
#include "common/math/error.h"
#include "common/program/command_line.h"

namespace lw {
namespace {

// These names are in users' files. book/appendix_long_renders.md describes the format.
constexpr const char* format_version = "2";
constexpr const char* version_note = "lightwalk.format";
constexpr const char* checksum_note = "lightwalk.checksum";
constexpr const char* state_note = "lightwalk.state";
constexpr const char* spp_note = "lightwalk.spp";
constexpr const char* minutes_note = "lightwalk.minutes";
constexpr const char* brightness_note = "lightwalk.brightness";
constexpr const char* setting_prefix = "lightwalk.setting.";
constexpr const char* seed_prefix = "lightwalk.seed.";
constexpr const char* error_layer = "error.";
constexpr const char* short_layer = "short.";

constexpr double minute = 60;

std::string checksum(const LayerViews& layers, const Notes& notes) {
    uLong crc = 0;
    const auto add = [&](const void* bytes, std::size_t size) {
        crc = crc32_z(crc, static_cast<const Bytef*>(bytes), size);
    };
    for (const auto& [name, text] : notes_under(notes, "lightwalk.")) {
        if (name == "checksum") continue;
        add(name.c_str(), name.size() + 1);
        add(text.c_str(), text.size() + 1);
    }
    for (const auto& [prefix, image] : layers)
        add(image->pixels.data(), image->pixels.size() * sizeof(glm::vec3));
    return fmt::format("{:08x}", crc);
}

std::string series_text(const Batches& s) {
    return fmt::format("spp {} count {} short {} missing {}", s.spp, s.count, s.short_spp,
                       fmt::join(s.missing, " "));
}

Batches parse_series(const std::string& text) {
    Batches s;
    std::istringstream words(text);
    std::string first, label;
    words >> first >> s.spp >> label >> s.count >> label >> s.short_spp >> label;
    for (std::int64_t number = 0; words >> number;) s.missing.insert(number);
    // Format 1 gives the size of each whole batch, in place of their sum.
    if (first == "size") s.spp *= static_cast<double>(s.count - std::ssize(s.missing));
    while (s.short_spp == 0 && s.missing.erase(s.count - 1) > 0) --s.count;
    return s;
}

}  // namespace

void write_output(Output& output, const Record& record, double exposure_stops) {
    const Accumulator& accumulator = record.accumulator;
    const Image mean = mean_image(accumulator);
    if (format_of(output.path()) != Format::exr) return write_image(output, mean, exposure_stops);

    const Image error = accumulator.batches > 1 ? error_image(accumulator) : Image();
    LayerViews layers = {{"", &mean}, {error_layer, &error}, {short_layer, &record.short_batch}};
    std::erase_if(layers, [](const auto& layer) { return layer.second->pixels.empty(); });
    const Brightness& b = accumulator.brightness;
    Notes notes = {
        {version_note, format_version},
        {state_note, record.finished ? "finished" : "unfinished"},
        {"lightwalk.release", lightwalk_version()},
        {spp_note, fmt::to_string(accumulator.spp)},
        {minutes_note, fmt::to_string(std::floor(record.seconds / minute))},
        {brightness_note, fmt::format("{} {} {} {}", b.batches, b.spp, b.mean, b.squares)}};
    for (const auto& [name, value] : record.identity) notes[setting_prefix + name] = value;
    for (const auto& [seed, series] : record.seeds) {
        if (series.spp + series.short_spp > 0)
            notes[seed_prefix + std::to_string(seed)] = series_text(series);
    }
    notes[checksum_note] = checksum(layers, notes);
    write_exr(output, layers, notes);
}

Record read_record(const std::filesystem::path& path) {
    auto [layers, notes] = read_exr(path, {error_layer, short_layer});
    const auto refusal = [&](const std::string& why) { return InputError(path.string() + why); };
    if (!notes.contains(version_note)) throw refusal(" is not a render that Lightwalk saved");
    if (notes[version_note] != format_version && notes[version_note] != "1")
        throw refusal(" is in format " + notes[version_note] + ", which needs a later release");
    LayerViews views;
    for (const auto& [prefix, image] : layers) views[prefix] = &image;
    if (notes[checksum_note] != checksum(views, notes))
        throw refusal(" is damaged, or was edited after it was saved");

    std::map<Key, Batches> seeds;
    std::int64_t batches = 0;
    double spp = 0;
    for (const auto& [seed, text] : notes_under(notes, seed_prefix)) {
        const Batches& s = seeds[std::stoull(seed)] = parse_series(text);
        batches += s.count - std::ssize(s.missing) + (s.short_spp > 0 ? 1 : 0);
        spp += s.spp + s.short_spp;
    }
    Record record{identity_in(notes), seeds,
                  accumulator_of(layers[""], layers[error_layer], batches, spp),
                  std::move(layers[short_layer]), notes[state_note] == "finished"};
    if (record.short_batch.pixels.empty()) settle_short_batch(record);  // a merge of format 1
    // Format 1 does not say how long it took, so it counts as dear.
    record.seconds = minute * (notes.contains(minutes_note) ? std::stod(notes[minutes_note]) : 1);
    Brightness& b = record.accumulator.brightness;
    std::istringstream(notes[brightness_note]) >> b.batches >> b.spp >> b.mean >> b.squares;
    return record;
}

Identity identity_in(const Notes& notes) {
    Identity identity = notes_under(notes, setting_prefix);
    // In format 1, only the method's name says what the picture leaves out.
    if (identity.contains("--method"))
        identity.try_emplace(omission_key, identity["--method"] == "light" ? mirrors : nothing);
    return identity;
}

Key first_seed_in(const std::filesystem::path& path, Key otherwise) {
    std::set<Key> seeds;
    for (const auto& [seed, text] : notes_under(read_exr_notes(path), seed_prefix))
        seeds.insert(std::strtoull(seed.c_str(), nullptr, 10));
    return seeds.empty() ? otherwise : *seeds.begin();
}

int max_length_in(const std::filesystem::path& path) {
    const auto limit =
        std::strtol(identity_in(read_exr_notes(path))["--max-length"].c_str(), nullptr, 10);
    return limit > 0 && limit < any_length ? static_cast<int>(limit) : any_length;
}

void settle_short_batch(Record& record) {
    for (auto& [seed, series] : record.seeds) {
        if (series.short_spp > 0) ++series.count;
        series.spp += std::exchange(series.short_spp, 0);
    }
    record.short_batch = {};
}

bool is_cheap(double seconds) { return seconds < minute; }

bool is_expendable(const std::filesystem::path& path, double spp) {
    try {
        Notes notes = read_exr_notes(path);
        return notes[state_note] == "finished" && notes[minutes_note] == "0" &&
               std::strtod(notes[spp_note].c_str(), nullptr) <= spp;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace lw
