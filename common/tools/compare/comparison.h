// The results of a comparison, and the forms in which they are shown.
#pragma once

#include "common/tools/compare/score.h"

namespace lw {

struct Entry {
    std::string label;
    Image image;                 // of the run with the median error
    double error = 0;            // that image's relative_mse
    double seconds = NAN;        // unknown for a file, unless the user says
    std::vector<double> errors;  // of all the full-length runs, in order
    std::vector<Vec2> progress;  // (seconds, error) of the median run of each length
};

/// A square of pixels, counted from the top left.
struct Crop {
    int x, y, side;
};

struct Comparison {
    std::string title;
    Reference reference;
    std::vector<Entry> entries = {};
    std::vector<Crop> crops = {};
    double exposure = 0;
};

/// Two separate squares where the entries' errors are most widespread.
std::vector<Crop> telling_crops(const Comparison& comparison);

/// For the book the large pictures are JPEGs and the figure fits a column of text. For the page
/// nothing is lost. Crops are exact in both.
enum class Medium { book, page };

/// Images, crops and error maps, in labelled columns, as SVG.
std::string draw_figure(const Comparison& comparison, Medium medium);

/// Error against time, as SVG.
std::string draw_plot(const Comparison& comparison);

std::string markdown_table(const Comparison& comparison);

/// All of the above in one HTML file.
std::string web_page(const Comparison& comparison);

}  // namespace lw
