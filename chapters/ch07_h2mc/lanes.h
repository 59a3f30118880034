// A scalar type that holds several doubles, one in each SIMD lane. The renderer's formulas compile
// for it unchanged, and then work out several points of a stencil at once.
#pragma once

#include <limits>
#include <xsimd/xsimd.hpp>

#include "common/math/vector.h"

namespace lw {

// book:begin lanes
struct Lanes {
    using Batch = xsimd::batch<double>;
    static constexpr int count = Batch::size;
    Batch all;

    Lanes() = default;
    Lanes(double x) : all(x) {}
    Lanes(const Batch& x) : all(x) {}
    explicit operator double() const { return all.get(0); }

    friend Lanes operator+(Lanes a, Lanes b) { return a.all + b.all; }
    friend Lanes operator-(Lanes a, Lanes b) { return a.all - b.all; }
    friend Lanes operator*(Lanes a, Lanes b) { return a.all * b.all; }
    friend Lanes operator/(Lanes a, Lanes b) { return a.all / b.all; }
    friend Lanes operator-(Lanes a) { return -a.all; }

    // The lanes lie a hair apart, so every branch follows the first.
    friend bool operator<(Lanes a, Lanes b) { return a.all.get(0) < b.all.get(0); }
    friend bool operator>(Lanes a, Lanes b) { return b < a; }
    friend bool operator==(Lanes a, Lanes b) { return xsimd::all(a.all == b.all); }
    // book:end

    friend Lanes abs(Lanes a) { return xsimd::abs(a.all); }
    friend Lanes sqrt(Lanes a) { return xsimd::sqrt(a.all); }
    friend Lanes exp(Lanes a) { return xsimd::exp(a.all); }
    friend Lanes log(Lanes a) { return xsimd::log(a.all); }
    friend Lanes sin(Lanes a) { return xsimd::sin(a.all); }
    friend Lanes cos(Lanes a) { return xsimd::cos(a.all); }
    friend std::pair<Lanes, Lanes> sine_and_cosine(const Lanes& a) { return xsimd::sincos(a.all); }
};

}  // namespace lw

/// GLM asks whether its scalar is a floating-point type.
template <>
struct std::numeric_limits<lw::Lanes> : std::numeric_limits<double> {};
