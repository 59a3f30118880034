// What the user asked lightwalk_compare to do.
#pragma once

#include "common/program/command_line.h"
#include "common/tools/compare/comparison.h"
#include "common/tools/compare/methods.h"

namespace lw {

struct Request {
    Words subjects;  // a scene and methods, or image files
    double time = 5;
    int runs = 1;
    int steps = 3;
    std::string size;
    int max_length = 0;
    int threads = 0;
    Key seed = 1;

    Words reference;
    std::string reference_method = "fused";
    double reference_time = 0;
    std::string keep_reference;

    Words seconds;  // that each image file took

    Words crops;
    double exposure = 0;
    std::string page, figure, plot, table;
    bool quiet = false;
};

std::vector<Option> options_for(Request& request);

bool has_scene(const Request& request);

/// Fills in the defaults that depend on other options, and throws if the request makes no sense.
void complete(Request& request, const Given& given);

/// The crops that the user chose. Throws if one leaves the picture.
std::vector<Crop> chosen_crops(const Request& request, const Image& picture);

}  // namespace lw
