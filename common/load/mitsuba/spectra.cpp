// Mitsuba's colours and spectra, as linear RGB.
#include <charconv>
#include <glm/gtc/color_space.hpp>

#include "common/load/mitsuba/xml.h"

namespace lw {
namespace {

/// The CIE's colour-matching functions, by the fit of Wyman, Sloan and Shirley (2013).
Vec3 matching(double nm) {
    const auto lobe = [nm](double peak, double below, double above) {
        return exp(-0.5 * square((nm - peak) / (nm < peak ? below : above)));
    };
    return {1.056 * lobe(599.8, 37.9, 31.0) + 0.362 * lobe(442.0, 16.0, 26.7) -
                0.065 * lobe(501.1, 20.4, 26.2),
            0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1),
            1.217 * lobe(437.0, 11.8, 36.0) + 0.681 * lobe(459.0, 26.0, 13.8)};
}

/// As in Mitsuba, a flat spectrum of 1 has a luminance of 1, and is slightly pink.
Rgb rgb_of(const auto& spectrum) {
    Vec3 xyz(0);
    double y = 0;
    for (int nm = 360; nm <= 830; ++nm) {
        xyz += spectrum(nm) * matching(nm);
        y += matching(nm).y;
    }
    const glm::dmat3 rows(3.2405, -1.5372, -0.4985, -0.9693, 1.8760, 0.0416, 0.0556, -0.2040,
                          1.0573);
    return max(xyz * rows / y, 0.0);
}

/// Wavelengths and values in turn. The spectrum is linear between them, and 0 beyond.
Rgb of_samples(const Element& e, const std::vector<double>& pairs) {
    if (pairs.size() < 4 || pairs.size() % 2 != 0)
        throw e.error("a spectrum needs two or more pairs of a wavelength and a value");
    std::map<double, double> samples;
    for (std::size_t i = 0; i < pairs.size(); i += 2) samples[pairs[i]] = pairs[i + 1];
    return rgb_of([&](double nm) {
        const auto after = samples.upper_bound(nm);
        if (after == samples.begin() || after == samples.end()) return 0.0;
        const auto [low, value] = *std::prev(after);
        return std::lerp(value, after->second, (nm - low) / (after->first - low));
    });
}

Rgb of_file(const Element& e) {
    const auto file = find_file(e.file->parent_path(), e.attribute("filename"));
    if (!file) throw e.error("cannot find " + shown(e.attribute("filename")));
    const std::string text = read_text(*file, toml_byte_limit);
    std::vector<double> pairs;
    for (Statements in(*file, text); in.next();) {
        if (in.words.size() != 1) throw in.error("a line needs a wavelength and a value");
        pairs.insert(pairs.end(), {in.number(in.key), in.number(in.words[0])});
    }
    return of_samples(e, pairs);
}

/// Planck's law, in watts per square metre, steradian and nanometre.
Rgb of_black_body(const Element& e, double kelvin) {
    if (!(kelvin > 0)) throw e.error("a temperature must be above 0");
    return rgb_of([&](double nm) {
        return 1.191043e20 / (std::pow(nm, 5) * std::expm1(1.438777e7 / (nm * kelvin)));
    });
}

Rgb of_hexadecimal(const Element& e, const std::string& code) {
    unsigned bits = 0;
    const char* const end = code.data() + code.size();
    if (code.size() != 7 || std::from_chars(code.data() + 1, end, bits, 16).ptr != end)
        throw e.error(shown(code) + " is not a colour, such as #18455c");
    return Rgb(bits >> 16, bits >> 8 & 255, bits & 255) / 255.0;
}

Rgb unchecked_colour(const Element& e) {
    const std::string value = e.attribute("value"), type = e.type();
    if (e.tag == "blackbody") {
        Element bare = e;
        std::erase_if(bare.attributes["temperature"], [](char c) { return c == 'K' || c == 'k'; });
        bare.attributes.emplace("scale", "1");
        return of_black_body(e, bare.numbers("temperature", {1})[0]) *
               bare.numbers("scale", {1})[0];
    }
    if (type == "blackbody") return of_black_body(e, e.number("temperature", 0));
    if (type == "uniform" || type == "d65") return Rgb(e.number("value", 1) * e.number("scale", 1));
    if (!type.empty())
        throw e.error(shown(type) + " cannot stand here, where one colour is needed");
    if (e.attributes.contains("filename")) return of_file(e);
    if (value.find(':') != value.npos) return of_samples(e, e.numbers("value"));
    Rgb colour;
    if (value.starts_with('#')) {
        colour = of_hexadecimal(e, value);
    } else {
        const std::vector<double> v = e.numbers("value", {1, 3});
        colour = v.size() == 1 ? Rgb(v[0]) : Rgb(v[0], v[1], v[2]);
    }
    return e.tag == "srgb" ? glm::convertSRGBToLinear(colour) : colour;
}

}  // namespace

Rgb colour_of(const Element& element) {
    const Rgb colour = unchecked_colour(element);
    // Converters leave small negative values, from colours beyond the gamut.
    if (largest(-colour) <= 0.1 * largest(colour) && largest(colour) <= number_limit)
        return max(colour, 0.0);
    throw element.error("a colour cannot be negative, or above 1e30");
}

}  // namespace lw
