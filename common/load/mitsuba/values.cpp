// The numbers, points and transforms of a Mitsuba file.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/ext/matrix_transform.hpp>

#include "common/load/mitsuba/xml.h"

namespace lw {
namespace {

/// From a value of one number or three, or else from x, y and z.
Vec3 triple(const Element& e, double absent, const std::string& key = "value") {
    if (e.attributes.contains(key) || key != "value") {
        const std::vector<double> v = e.numbers(key, {1, 3});
        return v.size() == 1 ? Vec3(v[0]) : Vec3(v[0], v[1], v[2]);
    }
    const auto part = [&](const char* axis) {
        return e.attributes.contains(axis) ? e.numbers(axis, {1})[0] : absent;
    };
    return {part("x"), part("y"), part("z")};
}

/// z is ahead, y up and x to the left.
Matrix look_at(const Element& e) {
    const Vec3 origin = triple(e, 0, "origin"), ahead = triple(e, 0, "target") - origin;
    Vec3 up = e.attributes.contains("up") ? triple(e, 0, "up") : Vec3(0);
    if (up == Vec3(0)) up = usual_up(ahead);
    if (!can_be_up(up, ahead))
        throw e.error("the target must differ from the origin, and not lie along up");
    const Vec3 left = unit(cross(up, ahead));
    return {{left, 0}, {cross(unit(ahead), left), 0}, {unit(ahead), 0}, {origin, 1}};
}

Matrix step_of(const Element& e) {
    if (e.tag == "translate") return translate(Matrix(1), triple(e, 0));
    if (e.tag == "scale") return scale(Matrix(1), triple(e, 1));
    if (e.tag == "lookat") return look_at(e);
    if (e.tag == "rotate") {
        if (length(triple(e, 0)) == 0) throw e.error("a rotation needs an axis");
        return rotate(Matrix(1), e.numbers("angle", {1})[0] * pi / 180, triple(e, 0));
    }
    if (e.tag != "matrix") throw e.error(shown(e.tag) + " is not a step of a transform");
    const std::vector<double> rows = e.numbers("value", {9, 16});
    const int side = rows.size() == 9 ? 3 : 4;
    Matrix m(1);
    for (int i = 0; i < side * side; ++i) m[i % side][i / side] = rows[i];
    if (side == 4 && length(Vec3(rows[12], rows[13], rows[14])) + abs(rows[15] - 1) > 1e-5)
        throw e.error("a matrix is written row by row, and its last row must be 0 0 0 1");
    return m;
}

}  // namespace

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase(plain, '_');
    return plain;
}

std::vector<double> Element::numbers(const std::string& key,
                                     const std::set<std::size_t>& counts) const {
    std::string list = attribute(key);
    std::ranges::replace_if(
        list, [](char c) { return c == ',' || c == ':'; }, ' ');
    std::vector<double> values;
    for (const std::string_view word : split_words(list)) {
        const std::optional<double> value = scene_number(word);
        if (!value) {
            throw error(shown(word) + (word.starts_with('$')
                                           ? " has no <default>"
                                           : fmt::format(" is not a number between -{} and {}",
                                                         number_limit, number_limit)));
        }
        values.push_back(*value);
    }
    if (counts.empty() || counts.contains(values.size())) return values;
    throw error(fmt::format("the {} of <{}> has {} numbers, and needs {}", key, tag, values.size(),
                            fmt::join(counts, " or ")));
}

const Element* Element::find(std::string_view name) const {
    read = true;
    for (const Child& child : children) {
        if (plain_name(child.name) != name) continue;
        child.read = true;
        return child.element;
    }
    return nullptr;
}

std::vector<const Element*> Element::all(std::string_view wanted) const {
    read = true;
    std::vector<const Element*> found;
    for (const Child& child : children) {
        if (child.element->tag != wanted) continue;
        child.read = true;
        found.push_back(child.element);
    }
    return found;
}

double Element::number(std::string_view name, double absent, double least, double most) const {
    const Element* const e = find(name);
    if (e == nullptr) return absent;
    const double value = e->numbers("value", {1})[0];
    if (value >= least && value <= most) return value;
    throw e->error(
        fmt::format("{} must be from {} to {}", shown(e->attribute("name")), least, most));
}

bool Element::flag(std::string_view name, bool absent) const {
    const Element* const e = find(name);
    if (e == nullptr) return absent;
    const std::string word = lower_case(e->attribute("value"));
    if (word != "true" && word != "false") throw e->error(shown(word) + " is not true or false");
    return word == "true";
}

std::string Element::text(std::string_view name, const std::string& absent) const {
    const Element* const e = find(name);
    return e != nullptr ? e->attribute("value") : absent;
}

std::optional<Vec3> Element::point(std::string_view name) const {
    const Element* const e = find(name);
    return e != nullptr ? std::optional(triple(*e, 0)) : std::nullopt;
}

// Each step acts on the result of those before it. Of an animation, this is the first frame.
Matrix Element::transform(std::string_view name) const {
    const Element* e = find(name);
    if (e != nullptr && e->tag == "animation" && !e->children.empty()) e = e->children[0].element;
    Matrix m(1);
    if (e == nullptr) return m;
    for (const Child& step : e->children) m = step_of(*step.element) * m;
    return m;
}

}  // namespace lw
