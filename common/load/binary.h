// Numbers as binary files hold them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace lw {

enum class Stored { i8, u8, i16, u16, i32, u32, f32, u64, f64 };

constexpr std::size_t size_of(Stored type) {
    return type <= Stored::u8 ? 1 : type <= Stored::u16 ? 2 : type <= Stored::f32 ? 4 : 8;
}

template <class T>
T number_at(const char* at, std::endian order = std::endian::little) {
    std::array<char, sizeof(T)> bytes{};
    std::copy_n(at, sizeof(T), bytes.begin());
    if (order != std::endian::native) std::reverse(bytes.begin(), bytes.end());
    return std::bit_cast<T>(bytes);
}

inline double number_at(const char* at, Stored type, std::endian order = std::endian::little) {
    switch (type) {
        case Stored::i8: return number_at<std::int8_t>(at, order);
        case Stored::u8: return number_at<std::uint8_t>(at, order);
        case Stored::i16: return number_at<std::int16_t>(at, order);
        case Stored::u16: return number_at<std::uint16_t>(at, order);
        case Stored::i32: return number_at<std::int32_t>(at, order);
        case Stored::u32: return number_at<std::uint32_t>(at, order);
        case Stored::f32: return number_at<float>(at, order);
        case Stored::u64: return static_cast<double>(number_at<std::uint64_t>(at, order));
        default: return number_at<double>(at, order);
    }
}

}  // namespace lw
