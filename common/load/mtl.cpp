#include "common/load/mtl.h"

#include <fmt/format.h>

#include "common/load/limits.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

const Names colour_keys{"ka", "kd", "ks", "ke", "tf"};
const Names number_keys{"ns", "ni", "d", "tr", "illum", "pr", "pm"};
const Names map_keys{"map_kd", "map_ke", "map_d", "map_pr", "map_pm"};

/// Options of a map that take one word, and those that take up to three numbers.
const Names word_options{"-blendu", "-blendv",     "-bm",      "-boost",  "-cc",
                         "-clamp",  "-colorspace", "-imfchan", "-texres", "-type"};
const Names number_options{"-s", "-o", "-t", "-mm"};

Rgb read_value(const Statements& in, bool is_colour) {
    std::vector<double> numbers;
    for (const std::string_view word : in.words) {
        if (word != "-halo") numbers.push_back(in.number(word));
    }
    if (numbers.empty() || (is_colour && numbers.size() == 2)) {
        throw in.error(shown(in.key) +
                       (is_colour ? " needs one number or three" : " needs a number"));
    }
    const Rgb value =
        is_colour && numbers.size() > 1 ? Rgb(numbers[0], numbers[1], numbers[2]) : Rgb(numbers[0]);
    // Blender writes Ka -1 for a metallic that comes from a texture.
    if (is_colour && in.key != "ka" && largest(-value) > 0) {
        throw in.error(shown(in.key) + " cannot be negative");
    }
    return value;
}

/// Options may stand before or after the file's name, which may hold spaces.
TextureUse read_texture_use(const Statements& in, const fs::path& file) {
    TextureUse use{file, ""};
    const std::vector<std::string_view> words = split_words(in.name());
    const char* name_start = nullptr;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string option(words[i]);
        if (word_options.contains(option)) {
            const std::string value = ++i < words.size() ? lower_case(words[i]) : "l";
            if (option == "-clamp") use.map.clamp = glm::bvec2(value == "on");
            if (option == "-imfchan" && value.find_first_of("rgblm") == 0) use.channel = value[0];
        } else if (number_options.contains(option)) {
            for (int axis = 0; axis < 3 && i + 1 < words.size(); ++axis, ++i) {
                const std::optional<double> value = scene_number(words[i + 1]);
                if (!value) break;
                if (axis < 2 && option == "-s") use.map.scale[axis] = *value;
                if (axis < 2 && option == "-o") use.map.offset[axis] = *value;
                if (axis < 2 && option == "-mm")
                    (axis == 0 ? use.map.base : use.map.gain) = Rgb(*value);
            }
        } else {
            if (name_start == nullptr) name_start = words[i].data();
            use.name.assign(name_start, words[i].data() + words[i].size());
        }
    }
    return use;
}

Exporter signature(const std::string& text) {
    const std::string head = lower_case(text.substr(0, 200));
    const auto says = [&](const char* words) { return head.find(words) != head.npos; };
    if (says("# blender")) return Exporter::blender;
    if (says("# 3ds max")) return Exporter::max;
    return says("cinema 4d") ? Exporter::cinema : Exporter::other;
}

void read_file(const fs::path& file, MtlLibrary& library, Notices& notices) {
    const std::string text = read_text(file, mtl_byte_limit);
    const Exporter exporter = signature(text);
    Names ignored, repeated;
    MtlEntry unused;
    MtlEntry* entry = &unused;
    for (Statements in(file, text); in.next();) {
        if (in.key == "kt") in.key = "tf";
        if (exporter ==
            Exporter::blender) {  // which has its roughness and metallic under old names
            if (in.key == "map_ns") in.key = "map_pr";
            if (in.key == "map_refl" || (in.key == "refl" && entry->number("ni", 1) > 1))
                in.key = "map_pm";
        }
        const bool is_colour = colour_keys.contains(in.key);
        if (in.key == "newmtl") {
            const auto [at, is_new] = library.entries.try_emplace(std::string(in.name()));
            if (!is_new) repeated.insert(at->first);
            entry = is_new ? &at->second : &unused;
            entry->exporter = exporter;
        } else if (!in.words.empty() && (in.words[0] == "xyz" || in.words[0] == "spectral")) {
            ignored.insert(in.key + " " + std::string(in.words[0]));
        } else if (is_colour || number_keys.contains(in.key)) {
            entry->values[in.key] = read_value(in, is_colour);
        } else if (map_keys.contains(in.key)) {
            TextureUse use = read_texture_use(in, file);
            if (!use.name.empty()) entry->maps[in.key] = std::move(use);
        } else {
            ignored.insert(in.key);
        }
    }
    if (!ignored.empty()) {
        notices.push_back(fmt::format("{}: ignored {}", file.string(), listed(ignored)));
    }
    if (!repeated.empty()) {
        notices.push_back(fmt::format("{}: {} is defined again; the first definition is used",
                                      file.string(), listed(repeated)));
    }
}

}  // namespace

MtlLibrary read_mtl(const Mesh& mesh, Notices& notices) {
    MtlLibrary library;
    std::set<fs::path> done;
    FileFinder finder;
    const auto read = [&](std::string_view name) {
        const auto file = finder.find(mesh.file.parent_path(), name);
        if (file && done.insert(fs::weakly_canonical(*file)).second) {
            read_file(*file, library, notices);
        }
        return file.has_value();
    };
    Names missing;
    for (const std::string& name : mesh.libraries) {
        if (name.empty() || missing.contains(name) || read(name)) continue;
        // "a.mtl b.mtl" is a list, but "my scene.mtl" must not find an unrelated scene.mtl.
        const std::vector<std::string_view> words = split_words(name);
        const auto is_file = [](auto word) { return lower_case(word).find(".mtl") != word.npos; };
        if (!std::ranges::all_of(words, is_file)) {
            missing.insert(name);
            continue;
        }
        for (const std::string_view word : words) {
            if (!read(word)) missing.emplace(word);
        }
    }
    const std::string namesake = mesh.file.stem().string() + ".mtl";
    const bool stands_in = done.empty() && read(namesake);
    library.complete = missing.empty() || stands_in;
    if (!missing.empty()) {
        notices.push_back(fmt::format(
            "{}: cannot find {}; {}", mesh.file.string(), listed(missing),
            stands_in ? "using " + shown(namesake) : std::string("its materials are grey")));
    }
    return library;
}

}  // namespace lw
