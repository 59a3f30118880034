// OBJ files. Each statement is checked as it is read, so that a message can name its line.
#include <fmt/format.h>

#include <charconv>
#include <map>
#include <utility>

#include "common/load/limits.h"
#include "common/load/mesh.h"

namespace lw {
namespace {

/// One of the three lists that a face's indices refer to.
struct List {
    const char* noun;
    std::int64_t size = 0;
    std::int64_t furthest = 0, furthest_line = 0;  // a face may come before its vertices
};

/// Numbers names in the order in which they first appear.
struct Register {
    std::vector<std::string> names{""};
    std::map<std::string, int> numbers{{"", 0}};

    int operator()(std::string_view name) {
        const auto [entry, is_new] = numbers.emplace(name, static_cast<int>(names.size()));
        if (is_new) names.emplace_back(name);
        return entry->second;
    }
};

class Reader {
public:
    Reader(Mesh& mesh, std::string_view text) : mesh(mesh), in(mesh.file, text) {}

    void fill_mesh(Notices& notices) {
        while (in.next()) statement();
        for (const List& list : lists) {
            if (list.furthest <= list.size) continue;
            throw error_at(mesh.file, list.furthest_line,
                           fmt::format("{} {} is out of range: the file has {}", list.noun,
                                       list.furthest, list.size));
        }
        if (mesh.faces.empty()) {
            throw error_at(mesh.file, 0,
                           lists[0].size > 0 ? "has vertices but no faces; export it as a mesh"
                           : in.key.empty()  ? "is empty"
                                             : "has no vertices or faces; is it an OBJ file?");
        }
        if (!ignored.empty()) {
            notices.push_back(fmt::format("{}: ignored {}", mesh.file.string(), listed(ignored)));
        }
        mesh.materials = std::move(materials.names);
        mesh.given_normals = static_cast<int>(mesh.normals.size());
        mesh.labels = std::move(labels.names);
    }

private:
    void statement() {
        if (in.key == "v") return mesh.positions.push_back(numbers(lists[0], 3));
        if (in.key == "vt") return mesh.uvs.push_back(glm::vec2(numbers(lists[1], 1)));
        if (in.key == "vn") return mesh.normals.push_back(normal());
        if (in.key == "f" || in.key == "fo") return face();
        part_is_new = true;
        if (in.key == "usemtl") {
            part.material = materials(in.name());
        } else if (in.key == "o") {
            part.object = labels(in.name());
        } else if (in.key == "g") {
            part.group = labels(in.name());
        } else if (in.key == "s") {
            const std::string name = in.words.empty() ? "" : lower_case(in.words[0]);
            part.smoothing = name == "off" || name == "0" ? 0 : smoothing_groups(name);
        } else if (in.key == "mtllib") {
            mesh.libraries.emplace_back(in.name());
        } else if (in.key == "curv2" ||
                   in.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos ||
                   !std::ranges::any_of(lists, &List::size)) {
            ignored.insert(in.key);
        } else {  // such as "v1 2 3", which would shift every later index
            throw in.error(shown(in.key) + " is not an OBJ statement");
        }
    }

    /// The statement's first three numbers, with 0 for those that it leaves out.
    Vec3 numbers(List& list, int least) {
        if (++list.size > 3 * triangle_limit) throw too_many_triangles(mesh, in.line);
        const int count = static_cast<int>(in.words.size());
        Vec3 first(0);
        for (int i = 0; i < count; ++i) {
            const double number = in.number(in.words[i]);
            if (i < 3 && number != 0) first[i] = number;  // -0 is read as 0
        }
        if (count < least) throw in.error(fmt::format("a {} lacks a number", list.noun));
        if (count >= 6) ignored.insert("vertex colours");
        return first;
    }

    /// Exporters divide by zero where a face has no area. Such a normal counts as none.
    Vec3 normal() {
        const auto is_letter = [](char c) { return c == 'n' || c == 'N'; };
        if (std::ranges::any_of(in.name(), is_letter)) {
            std::string text = lower_case(in.name());
            text = text.substr(0, text.find(" #"));
            for (const char* spelling : {"nan", "inf", "#ind"}) {
                if (text.find(spelling) != std::string::npos) in.words.assign(3, "0");
            }
        }
        return numbers(lists[2], 3);
    }

    void face() {
        const int first = static_cast<int>(mesh.corners.size());
        const int count = static_cast<int>(in.words.size());
        for (const std::string_view word : in.words) mesh.corners.push_back(corner(word));
        if (count < 3) {
            mesh.corners.resize(first);
            ignored.insert("faces with under three corners");
            return;
        }
        if ((triangles += count - 2) > triangle_limit) throw too_many_triangles(mesh, in.line);
        if (std::exchange(part_is_new, false)) mesh.parts.push_back(part);
        mesh.faces.push_back({first, count, static_cast<int>(mesh.parts.size()) - 1,
                              static_cast<std::uint32_t>(in.line)});
    }

    /// A corner is v, v/vt, v//vn or v/vt/vn. Each counts from 1, or if it is negative, back from
    /// the latest entry. A vt or vn of 0 stands for none.
    Corner corner(std::string_view word) {
        std::array entries{-1, -1, -1};
        const char* at = word.data();
        const char* const end = at + word.size();
        for (int i = 0; i < 3; ++i) {
            List& list = lists[i];
            std::int64_t index = 0;
            const auto [stop, failure] = std::from_chars(at, end, index);
            if (failure == std::errc::result_out_of_range || (stop != end && *stop != '/')) break;
            if (index < -list.size || (index == 0 && i == 0)) {
                throw in.error(
                    fmt::format("{} {} is out of range: they count from 1, and there "
                                "are {} so far",
                                list.noun, index, list.size));
            }
            if (index > list.furthest) {
                list.furthest = index;
                list.furthest_line = in.line;
            }
            entries[i] = static_cast<int>(index < 0 ? list.size + index : index - 1);
            if (stop == end) return {entries[0], entries[1], entries[2]};
            at = stop + 1;
        }
        throw in.error(shown(word) + " is not a corner, such as 7, 7/2, 7//3 or 7/2/3");
    }

    Mesh& mesh;
    Statements in;
    std::array<List, 3> lists{{{"vertex"}, {"texture point"}, {"normal"}}};
    Register materials, labels, smoothing_groups;
    Part part;
    bool part_is_new = true;
    int triangles = 0;
    Names ignored;
};

}  // namespace

InputError too_many_triangles(const Mesh& mesh, std::int64_t line) {
    return error_at(mesh.file, line,
                    fmt::format("a scene is limited to {} triangles", triangle_limit));
}

Mesh read_obj(const std::filesystem::path& file, Notices& notices) {
    Mesh mesh;
    mesh.file = file;
    const std::string text = read_text(file, mesh_byte_limit);
    Reader(mesh, text).fill_mesh(notices);
    return mesh;
}

}  // namespace lw
