// Options, --help, --version and exit statuses, for the chapters' programs and the tools alike.
#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace lw {

/// The variable holds the default, and receives what the user typed. A list may be given many
/// values. The help shows a default only if it is within the option's range.
struct Option {
    std::string name;  // such as "--sigma" or "-o,--output"; with no dash, a positional argument
    std::variant<bool*, int*, double*, std::string*, std::uint64_t*, std::vector<std::string>*>
        value;
    std::string help;
    double least = -HUGE_VAL;  // for numbers, which are always finite
    double most = HUGE_VAL;
    std::vector<std::string> choices = {};  // for text, if not all text will do
    bool required = false;
    bool needs_scene = false;  // it means nothing to the experiments
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
};

/// The names of the options that the user typed.
using Given = std::set<std::string>;

/// The whole of a main(): reads the options, then does the work, and turns what that throws into a
/// message. Exit status: 0 done, 1 bad input or a failed write, 2 bad usage, 130 interrupted.
int run_command(const Command& command, int argc, char** argv,
                const std::function<void(const Given&)>& work);

/// The option's present value, in full precision.
std::string value_text(const Option& option);

/// The number that the whole of the text spells in decimal, or a UsageError that names the option.
template <class Number>
Number parse_number(const std::string& option, const std::string& text);

std::string lightwalk_version();

}  // namespace lw
