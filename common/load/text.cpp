#include "common/load/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "common/image/files.h"
#include "common/load/limits.h"
#include "common/load/number.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t longest_shown = 100, longest_number = 100, longest_path = 1024;

constexpr auto is_blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
constexpr auto is_digit = [](char c) { return c >= '0' && c <= '9'; };

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

/// Removes the first word from the text, and returns it.
std::string_view take_word(std::string_view& text) {
    const auto first = std::ranges::find_if_not(text, is_blank);
    const auto last = std::find_if(first, text.end(), is_blank);
    text = {last, text.end()};
    return {first, last};
}

/// Windows prints NaN as -1.#IND, which must not pass for -1 and a comment.
std::string_view before_comment(std::string_view text) {
    std::size_t at = text.find('#');
    while (at != text.npos && at > 0 && text[at - 1] == '.') at = text.find('#', at + 1);
    return text.substr(0, at);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = diagonal + (c == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string from_latin1(const std::string& text) {
    std::string utf8;
    for (const unsigned char c : text) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        utf8.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(c, bytes.data()));
    }
    return utf8;
}

/// A name without its case and accents. A file name from Windows holds an accented letter as one
/// byte, from Linux as two, and from macOS as a plain letter and then a two-byte accent.
std::string folded(const std::string& name) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
    utf8proc_uint8_t* letters = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                   std::ssize(name), &letters, options);
    if (size == UTF8PROC_ERROR_INVALIDUTF8) return folded(from_latin1(name));
    if (size < 0) throw std::bad_alloc();
    const std::unique_ptr<void, void (*)(void*)> owner(letters, std::free);
    return {letters, letters + size};
}

}  // namespace

InputError error_at(const fs::path& file, std::int64_t line, std::string_view cause) {
    const std::string where = line > 0 ? fmt::format(":{}", line) : "";
    return InputError(fmt::format("{}{}: {}", file.string(), where, cause));
}

std::string shown(std::string_view text) {
    std::string safe(text.substr(0, longest_shown));
    std::ranges::replace_if(safe, is_blank, ' ');
    return fmt::format("'{}{}'", safe, text.size() > longest_shown ? "..." : "");
}

std::string listed(const Names& names) {
    constexpr std::size_t most = 8;
    std::vector<std::string> parts;
    for (const std::string& name : names) {
        if (parts.size() < most) parts.push_back(shown(name));
    }
    const std::string more =
        names.size() > most ? fmt::format(" and {} more", names.size() - most) : "";
    return fmt::format("{}{}", fmt::join(parts, ", "), more);
}

std::string suggestion(std::string_view wrong, const Names& names) {
    const std::string typed = lower_case(wrong.substr(0, longest_shown));
    std::size_t least = std::max<std::size_t>(2, typed.size() / 2) + 1;
    std::string advice = names.empty() ? "" : " The choices are " + listed(names) + ".";
    for (const std::string& name : names) {
        const std::size_t distance = edit_distance(typed, lower_case(name));
        if (distance >= std::min(least, name.size())) continue;
        least = distance;
        advice = " Did you mean " + shown(name) + "?";
    }
    return advice;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
    return words;
}

std::optional<double> scene_number(std::string_view word) {
    const std::optional<double> value = to_number<double>(word);
    if (value && std::abs(*value) <= number_limit && word.size() <= longest_number) return value;
    return {};
}

std::string read_limited(const fs::path& file, std::uintmax_t byte_limit) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    if (failure) throw error_at(file, 0, "cannot be read: " + failure.message());
    if (size > byte_limit) {
        throw error_at(file, 0, fmt::format("is over the limit of {} MB", byte_limit / 1'000'000));
    }
    return read_bytes(file);
}

std::string read_text(const fs::path& file, std::uintmax_t byte_limit) {
    std::string text = read_limited(file, byte_limit);
    if (text.find('\0') < text.find_last_not_of('\0') + 1) {
        throw error_at(file, 0, "is binary or UTF-16; it must be text, saved as UTF-8");
    }
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

/// Each step is to the entry that has the name, or else to one whose name folds to the same.
std::optional<fs::path> FileFinder::follow(Path at, Path::iterator first,
                                           const Path::iterator& last) {
    std::error_code ignored;
    for (; first != last; ++first) {
        if (fs::exists(at / *first, ignored)) {
            at /= *first;
            continue;
        }
        const auto [listing, is_new] = listings.try_emplace(at.lexically_normal());
        std::map<std::string, Path>& names = listing->second;
        if (is_new) {
            for (const auto& entry : fs::directory_iterator(at / ".", ignored)) {
                const Path name = entry.path().filename();
                Path& chosen = names[folded(name.string())];
                if (chosen.empty() || name < chosen) chosen = name;
            }
        }
        const auto found = names.find(folded(first->string()));
        if (found == names.end()) return {};
        at /= found->second;
    }
    return at;
}

std::optional<fs::path> FileFinder::find_picture(const Path& folder, std::string_view name) {
    if (auto file = find(folder, name)) return file;
    for (const Path usual :
         {"textures", "maps", "sourceimages", "materials/textures", "../textures", "../maps",
          "../sourceimages", "../materials/textures"}) {
        const auto there = follow(folder, usual.begin(), usual.end());
        if (auto file = there ? find(*there, name) : std::nullopt) return file;
    }
    return {};
}

std::optional<fs::path> FileFinder::find(const Path& folder, std::string_view name) {
    if (name.size() > longest_path) return {};
    std::error_code ignored;
    if (fs::is_regular_file(folder / name, ignored)) return folder / name;
    std::string plain(name);
    std::erase(plain, '"');
    std::ranges::replace(plain, '\\', '/');
    const fs::path path(plain);
    for (auto first = path.begin(); first != path.end(); ++first) {
        auto at = follow(folder, first, path.end());
        if (at && fs::is_regular_file(*at, ignored)) return at;
    }
    return {};
}

std::string_view Statements::take_line() {
    const auto end = std::ranges::find_if(unread, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view text(unread.begin(), end);
    unread.remove_prefix(text.size());
    if (!unread.empty()) unread.remove_prefix(unread.starts_with("\r\n") ? 2 : 1);
    ++lines_taken;
    return trimmed(text);
}

bool Statements::next() {
    const auto continues = [](std::string_view text) {
        return text.ends_with('\\') && before_comment(text).size() == text.size();
    };
    while (!unread.empty()) {
        rest = take_line();
        line = lines_taken;
        if (continues(rest)) {
            for (joined.clear(); continues(rest); rest = take_line()) {
                joined.append(rest.substr(0, rest.size() - 1)) += ' ';
            }
            rest = joined.append(rest);
        }
        std::string_view text = before_comment(rest);
        const std::string_view keyword = take_word(text);
        if (keyword.empty()) continue;
        key = lower_case(keyword);
        rest.remove_prefix(keyword.data() + keyword.size() - rest.data());
        words.clear();
        for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
            if (std::ssize(words) == corner_limit) {
                throw error(fmt::format("a statement is limited to {} items", corner_limit));
            }
            words.push_back(word);
        }
        return true;
    }
    return false;
}

std::string_view Statements::name() const {
    const std::string_view text = trimmed(rest);
    for (std::size_t i = 1; i < text.size(); ++i) {
        const bool numbered = i + 1 < text.size() && is_digit(text[i + 1]);
        if (text[i] == '#' && is_blank(text[i - 1]) && !numbered) return trimmed(text.substr(0, i));
    }
    return text;
}

double Statements::number(std::string_view word) const {
    if (const auto value = scene_number(word)) return *value;
    if (word.find(',') != word.npos) {
        throw error(shown(word) +
                    " has a comma: write a decimal point, and spaces between numbers");
    }
    throw error(fmt::format("{} is not a number between -{} and {}", shown(word), number_limit,
                            number_limit));
}

}  // namespace lw
