// How much of the light a smooth boundary reflects.
#pragma once

#include "common/scene/model.h"

namespace lw {

/// The share F of unpolarised light that glass reflects. `ratio` is the index on the side
/// where the cosine is measured, over the index on the other side.
template <class T>
inline T fresnel(const T& cosine, double ratio) {
    const T cos2_through = 1 - square(ratio) * (1 - square(cosine));
    if (!(cos2_through > 0)) return T(1);
    const T c = abs(cosine), t = sqrt(cos2_through);
    return (square((ratio * c - t) / (ratio * c + t)) + square((c - ratio * t) / (c + ratio * t))) /
           2;
}

/// The mean of F over diffuse light that arrives from the air. The fit is within 0.001 up to eta
/// = 10.
inline double mean_fresnel(double eta) {
    const double x = (eta - 1) / (eta + 1);
    return x * (0.5611 + x * (-1.064 + x * (3.4714 + x * (-3.5518 + x * 1.5926))));
}

/// F for a metal, in each channel (Born and Wolf, Principles of Optics).
template <class T>
inline Vector3<T> fresnel(const T& cosine, const Conductor& metal) {
    const T c = abs(cosine), cos2 = square(c), sin2 = 1 - cos2;
    const auto channel = [&](double eta, double k) -> T {
        const T real = square(eta) - square(k) - sin2;  // of (eta + i k)^2 - sin^2
        const T size = sqrt(square(real) + square(2 * eta * k));
        const T twice = c * sqrt(2 * abs(size + real));
        const T s_wave = (size + cos2 - twice) / (size + cos2 + twice);
        const T sum = cos2 * size + square(sin2);
        return s_wave * sum / (sum + twice * sin2);  // the mean of the s wave and the p wave
    };
    return {channel(metal.eta.r, metal.k.r), channel(metal.eta.g, metal.k.g),
            channel(metal.eta.b, metal.k.b)};
}

}  // namespace lw
