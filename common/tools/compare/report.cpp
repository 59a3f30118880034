// The table, the plot of error against time, and the page that holds everything.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "common/plot/markup.h"
#include "common/plot/plot.h"
#include "common/tools/compare/comparison.h"

namespace lw {
namespace {

using Row = std::vector<std::string>;

bool is_timed(const Comparison& comparison) {
    return std::isfinite(comparison.entries.front().seconds);
}

/// How many times longer the first entry would take to reach the same error, if error falls as
/// 1 / time.
std::string speed_up(const Entry& entry, const Entry& first) {
    if (entry.error <= 0 || first.error <= 0) return "–";
    return fmt::format("{:.3g}×", first.error * first.seconds / (entry.error * entry.seconds));
}

/// The headings, then a row for each entry.
std::vector<Row> table(const Comparison& comparison) {
    const Entry& first = comparison.entries.front();
    const double brightness = mean_luminance(comparison.reference.mean.pixels);
    std::vector<Row> rows(1 + comparison.entries.size());
    const auto add_column = [&](const std::string& heading, const auto& cell) {
        rows[0].push_back(heading);
        for (std::size_t i = 1; i < rows.size(); ++i) {
            rows[i].push_back(cell(comparison.entries[i - 1]));
        }
    };
    add_column(is_timed(comparison) ? "method" : "image", [](const Entry& e) { return e.label; });
    add_column("error", [](const Entry& e) { return fmt::format("{:.3g}", e.error); });
    if (first.errors.size() > 1) {
        add_column(fmt::format("range of {} runs", first.errors.size()), [](const Entry& e) {
            return fmt::format("{:.2g} to {:.2g}", e.errors.front(), e.errors.back());
        });
    }
    add_column("brightness", [&](const Entry& e) {
        return brightness > 0 ? fmt::format("{:.3f}", mean_luminance(e.image.pixels) / brightness)
                              : "–";
    });
    if (is_timed(comparison)) {
        add_column("seconds", [](const Entry& e) { return fmt::format("{:.1f}", e.seconds); });
        add_column("speed-up", [&](const Entry& e) { return speed_up(e, first); });
    }
    if (first.errors.size() > 1) {
        add_column("mean error", [](const Entry& e) {
            return fmt::format("{:.3g}", std::reduce(e.errors.begin(), e.errors.end()) /
                                             static_cast<double>(e.errors.size()));
        });
    }
    return rows;
}

std::string about_reference(const Comparison& comparison) {
    const Reference& reference = comparison.reference;
    const std::string start = fmt::format("The reference is {}, at {}×{}. ", reference.origin,
                                          reference.mean.width, reference.mean.height);
    if (reference.error.pixels.empty()) {
        return start + "Its own noise is unknown, and is part of every error.";
    }
    const double noise = noise_of(reference);
    const bool too_noisy = std::any_of(comparison.entries.begin(), comparison.entries.end(),
                                       [&](const Entry& entry) { return entry.error < noise; });
    return start + fmt::format("Its own noise, {:.2g}, has been taken out of each error.{}", noise,
                               too_noisy ? " An error smaller than that is uncertain." : "");
}

/// A render stops only between batches, so a short race may be an unfair one.
std::string about_times(const Comparison& comparison) {
    const auto [least, most] = std::ranges::minmax_element(comparison.entries, {}, &Entry::seconds);
    if (!(most->seconds > 1.25 * least->seconds)) return "";
    return " The times are far from equal, so go by the speed-up, or allow more time.";
}

std::string escape_markdown(const std::string& plain) {
    std::string markdown;
    for (const char c : plain) {
        const bool makes_dash = c == '-' && markdown.ends_with('-');
        if (makes_dash || std::string_view("\\`*_[]<>|$@&").find(c) != std::string_view::npos) {
            markdown += '\\';
        }
        markdown += c == '\n' ? ' ' : c;
    }
    return markdown;
}

constexpr const char* page_text = R"(<!DOCTYPE html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ max-width: 1200px; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 sans-serif; }}
p {{ max-width: 44rem; }}
svg {{ max-width: 100%; height: auto; }}
table {{ display: block; overflow-x: auto; border-collapse: collapse; }}
th, td {{ padding: 0.3rem 0.8rem; border-bottom: 1px solid #ccc; text-align: right; }}
tr > :first-child {{ text-align: left; }}
</style>
<h1>{title}</h1>
<table>
{rows}</table>
<p>{reference}</p>
<p>The error of an image x is the mean of (x − r)² / (r² + 0.01) over its pixels and channels, where
r is the reference. Brightness is the image's mean over the reference's.{timing}</p>
<h2>Images, crops and error maps</h2>
<p>A map shows the square root of each pixel's error, with the reference's noise left in.</p>
{figure}{plot}</html>
)";

}  // namespace

std::string draw_plot(const Comparison& comparison) {
    Panel panel{.title = comparison.title,
                .x = {.label = "seconds", .log = true},
                .y = {.label = "relative mean squared error", .log = true}};
    for (const Entry& entry : comparison.entries) {
        panel.series.push_back({entry.label, entry.progress, Mark::line_and_points});
    }
    return to_svg({"progress", {panel}});
}

std::string markdown_table(const Comparison& comparison) {
    std::vector<Row> rows = table(comparison);
    for (Row& row : rows) row[0] = escape_markdown(row[0]);
    rows.insert(rows.begin() + 1, Row(rows[0].size(), "--:"));
    rows[1][0] = ":--";
    std::string markdown;
    for (const Row& row : rows) markdown += fmt::format("| {} |\n", fmt::join(row, " | "));
    return fmt::format("{}\n{}\n", markdown,
                       escape_markdown(about_reference(comparison) + about_times(comparison)));
}

std::string web_page(const Comparison& comparison) {
    std::string rows;
    for (const Row& row : table(comparison)) {
        const char* tag = rows.empty() ? "th" : "td";
        rows += "<tr>";
        for (const std::string& cell : row) {
            rows += fmt::format("<{0}>{1}</{0}>", tag, escape_markup(cell));
        }
        rows += "</tr>\n";
    }
    const bool timed = is_timed(comparison);
    return fmt::format(
        fmt::runtime(page_text), fmt::arg("title", escape_markup(comparison.title)),
        fmt::arg("rows", rows),
        fmt::arg("reference", escape_markup(about_reference(comparison) + about_times(comparison))),
        fmt::arg("timing", timed ? " The speed-up is the first method's error × seconds over this "
                                   "one's."
                                 : ""),
        fmt::arg("figure", draw_figure(comparison, Medium::page)),
        fmt::arg("plot", timed ? "<h2>Error against time</h2>\n" + draw_plot(comparison) : ""));
}

}  // namespace lw
