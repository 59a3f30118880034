// PLY files: a header that names elements and their properties, and then the numbers.
#include <fmt/format.h>

#include "common/load/binary.h"
#include "common/load/limits.h"
#include "common/load/mitsuba/shapes.h"
#include "common/load/number.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

struct Property {
    std::string name;
    Stored type;
    std::optional<Stored> count_type;  // if it is a list
};

struct Element {
    std::string name;
    std::int64_t count;
    std::vector<Property> properties = {};
};

Stored type_named(const Statements& in, std::string_view name) {
    using enum Stored;
    static const std::map<std::string_view, Stored> types{
        {"char", i8},   {"int8", i8},     {"uchar", u8},   {"uint8", u8},
        {"short", i16}, {"int16", i16},   {"ushort", u16}, {"uint16", u16},
        {"int", i32},   {"int32", i32},   {"uint", u32},   {"uint32", u32},
        {"float", f32}, {"float32", f32}, {"double", f64}, {"float64", f64}};
    if (!types.contains(name)) throw in.error(shown(name) + " is not a type of PLY");
    return types.at(name);
}

/// The numbers that follow the header.
struct Body {
    const fs::path& file;
    std::string_view rest;
    std::optional<std::endian> order = {};  // none for text

    double next(Stored type) {
        if (!order) rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
        const std::size_t size =
            order ? size_of(type) : std::min(rest.find_first_of(" \t\r\n"), rest.size());
        if (rest.empty() || size > rest.size()) throw error_at(file, 0, "ends too soon");
        const std::string_view item = rest.substr(0, size);
        rest.remove_prefix(size);
        return order ? number_at(item.data(), type, *order) : to_number<double>(item).value_or(NAN);
    }

    int whole(Stored type, std::int64_t end, const char* what) {
        const double value = next(type);
        if (value >= 0 && value < static_cast<double>(end)) return static_cast<int>(value);
        throw error_at(file, 0,
                       fmt::format("{} is {}, and must be from 0 to {}", what, value, end - 1));
    }
};

std::vector<Element> read_header(std::string_view header, Body& body) {
    std::vector<Element> elements;
    for (Statements in(body.file, header); in.next();) {
        const std::vector<std::string_view>& words = in.words;
        if (in.key == "format" && !words.empty()) {
            if (words[0] == "binary_little_endian") body.order = std::endian::little;
            if (words[0] == "binary_big_endian") body.order = std::endian::big;
        } else if (in.key == "element" && words.size() == 2) {
            const std::int64_t count = to_number<std::int64_t>(words[1]).value_or(-1);
            if (count < 0 || count > std::ssize(body.rest))
                throw in.error("the file is too short to hold " + shown(words[1]) + " of anything");
            if (count > (words[0] == "face" ? 1 : 3) * triangle_limit)
                throw in.error(fmt::format("a scene is limited to {} triangles", triangle_limit));
            elements.push_back({std::string(words[0]), count});
        } else if (in.key == "property" && !elements.empty() &&
                   (words.size() == 2 || words.size() == 4)) {
            elements.back().properties.push_back(
                {std::string(words.back()), type_named(in, words[words.size() - 2]),
                 words.size() == 4 ? std::optional(type_named(in, words[1])) : std::nullopt});
        } else if (in.key == "element" || in.key == "property") {
            throw in.error("this " + in.key + " is incomplete");
        }
    }
    return elements;
}

/// Where a vertex's property goes among x, y, z, its normal, u and v. The rest go to 8.
int slot_of(const Property& property) {
    static const std::map<std::string, int> slots{
        {"x", 0},         {"y", 1},         {"z", 2},         {"nx", 3},       {"ny", 4},
        {"nz", 5},        {"u", 6},         {"v", 7},         {"s", 6},        {"t", 7},
        {"texture_u", 6}, {"texture_v", 7}, {"texture_s", 6}, {"texture_t", 7}};
    return slots.contains(property.name) ? slots.at(property.name) : 8;
}

void read_element(const Element& element, Body& body, Mesh& mesh) {
    std::vector<int> slots, corners;
    for (const Property& property : element.properties) slots.push_back(slot_of(property));
    const auto has = [&](int slot) { return std::ranges::count(slots, slot) > 0; };
    const bool is_vertex = element.name == "vertex", has_normal = has(3), has_uv = has(6);
    if (is_vertex && !mesh.positions.empty())
        throw error_at(body.file, 0, "has two lists of vertices");
    for (std::int64_t i = 0; i < element.count && !slots.empty(); ++i) {
        std::array<double, 9> v{};
        for (std::size_t p = 0; p < slots.size(); ++p) {
            const auto& [name, type, count_type] = element.properties[p];
            if (!count_type) {
                v[slots[p]] = body.next(type);
                continue;
            }
            corners.resize(body.whole(*count_type, corner_limit + 1, "the length of a list"));
            const bool is_face = element.name == "face" && name.starts_with("vertex_ind");
            for (int& corner : corners) {
                if (is_face)
                    corner = body.whole(type, std::ssize(mesh.positions), "a face's vertex");
                else
                    body.next(type);
            }
            if (is_face && corners.size() >= 3) add_face(mesh, corners);
            if (std::ssize(mesh.corners) > 3 * triangle_limit) throw too_many_triangles(mesh, 0);
        }
        if (!is_vertex) continue;
        mesh.positions.emplace_back(v[0], v[1], v[2]);
        if (has_normal) mesh.normals.emplace_back(v[3], v[4], v[5]);
        if (has_uv) mesh.uvs.emplace_back(v[6], v[7]);
    }
}

}  // namespace

Mesh read_ply(const fs::path& file) {
    const std::string bytes = read_limited(file, mesh_byte_limit);
    const std::string_view all = bytes;
    const std::size_t end = all.find('\n', all.substr(0, 1 << 20).find("end_header"));
    if (!all.starts_with("ply") || end == all.npos) throw error_at(file, 0, "is not a PLY file");
    Body body{file, all.substr(end + 1)};
    Mesh mesh = empty_shape();
    mesh.file = file;
    for (const Element& element : read_header(all.substr(0, end), body))
        read_element(element, body, mesh);
    return mesh;
}

}  // namespace lw
