// A Mitsuba scene as a tree, with its includes read, its $variables filled in and its references
// followed. Versions 0.5 and 0.6 write toWorld and version 3 to_world; here both are "toworld".
#pragma once

#include <deque>

#include "common/load/import.h"
#include "common/load/limits.h"

namespace lw {

struct Element;

struct Child {
    std::string name;  // as it is written
    const Element* element;
    mutable bool read = false;
};

struct Element {
    std::string tag;  // in lower case
    std::map<std::string, std::string> attributes;
    const std::filesystem::path* file;
    std::int64_t line;
    std::vector<Child> children = {};
    mutable bool read = false;

    std::string attribute(const std::string& key, const std::string& absent = "") const {
        return attributes.contains(key) ? attributes.at(key) : absent;
    }
    std::string type() const { return lower_case(attribute("type")); }
    std::string where() const { return file->string() + ":" + std::to_string(line); }
    InputError error(std::string_view cause) const { return error_at(*file, line, cause); }

    /// The numbers of an attribute, which must be as many as one of `counts`, if any are given.
    std::vector<double> numbers(const std::string& key,
                                const std::set<std::size_t>& counts = {}) const;

    /// Children, by name and by tag. Those that are asked for count as read.
    const Element* find(std::string_view name) const;
    std::vector<const Element*> all(std::string_view tag) const;

    /// The values of children.
    double number(std::string_view name, double absent, double least = -number_limit,
                  double most = number_limit) const;
    bool flag(std::string_view name, bool absent) const;
    std::string text(std::string_view name, const std::string& absent = "") const;
    std::optional<Vec3> point(std::string_view name) const;
    Matrix transform(std::string_view name = "toworld") const;
};

struct Document {
    std::deque<Element> elements;  // the first is the scene
    std::deque<std::filesystem::path> files;
    std::vector<std::filesystem::path> folders;  // in which its files are sought
    int major_version = 0;
};

Document read_xml(const std::filesystem::path& file);

/// In lower case, and without underscores.
std::string plain_name(std::string_view name);

/// The linear RGB of a number, an <rgb>, an <srgb>, a <spectrum> or a <blackbody>.
Rgb colour_of(const Element& element);

}  // namespace lw
