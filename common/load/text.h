// What the readers share: statements, numbers, names of other files, and messages about them.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/math/error.h"

namespace lw {

using Notices = std::vector<std::string>;
using Names = std::set<std::string>;

/// "FILE:LINE: cause", or "FILE: cause" for line 0.
InputError error_at(const std::filesystem::path& file, std::int64_t line, std::string_view cause);

/// A user's text as a message shows it: in quotes, not too long, and without control characters.
std::string shown(std::string_view text);

/// The first few names, and how many more there are.
std::string listed(const Names& names);

/// " Did you mean 'x'?" if one of the names is close, and otherwise the choices.
std::string suggestion(std::string_view wrong, const Names& names);

std::string lower_case(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);

/// The number that the word spells, if it is within the limit for a scene.
std::optional<double> scene_number(std::string_view word);

/// The whole file, which must be within the limit.
std::string read_limited(const std::filesystem::path& file, std::uintmax_t byte_limit);

/// The whole file, without a byte-order mark. It must be text, and within the limit.
std::string read_text(const std::filesystem::path& file, std::uintmax_t byte_limit);

/// Finds the files that names from another computer stand for. It lists each folder only once.
class FileFinder {
public:
    using Path = std::filesystem::path;

    /// Quotes, backslashes, accents and the case of letters do not matter, and leading folders are
    /// dropped until the rest is found in `folder`.
    std::optional<Path> find(const Path& folder, std::string_view name);

    /// Also looks in the folders where textures are often kept.
    std::optional<Path> find_picture(const Path& folder, std::string_view name);

private:
    std::optional<Path> follow(Path at, Path::iterator first, const Path::iterator& last);

    std::map<Path, std::map<std::string, Path>> listings;  // by folder, then by folded name
};

inline std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder,
                                                      std::string_view name) {
    return FileFinder().find(folder, name);
}

/// Steps through a file's statements: a keyword and its words, on one line or on continued lines.
class Statements {
public:
    Statements(std::filesystem::path file, std::string_view text)
        : file(std::move(file)), unread(text) {}

    /// Moves to the next statement, if there is one.
    bool next();

    /// All that follows the keyword, as one name. It may hold spaces, and "#", as in "Material #2".
    std::string_view name() const;

    double number(std::string_view word) const;
    InputError error(std::string_view cause) const { return error_at(file, line, cause); }

    std::string key;  // in lower case
    std::vector<std::string_view> words;
    std::int64_t line = 0;

private:
    std::string_view take_line();

    std::filesystem::path file;
    std::string_view unread, rest;
    std::string joined;
    std::int64_t lines_taken = 0;
};

}  // namespace lw
