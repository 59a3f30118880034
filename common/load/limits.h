// The most that is read. Images and textures are limited in common/image/files.h.
#pragma once

#include <cstdint>

namespace lw {

constexpr std::int64_t triangle_limit = 32'000'000;
constexpr std::int64_t corner_limit = 16'384;   // of one face
constexpr std::int64_t crossing_limit = 1'000;  // of one face's outline with itself
constexpr std::int64_t texel_limit = 1 << 30;   // of all textures; a deep texel counts four times
constexpr std::int64_t motion_limit = 256;
constexpr std::int64_t placement_limit = 1'000'000;  // of shapes, each instance counted
constexpr std::int64_t light_limit = 10'000;         // of point lights and suns
constexpr std::int64_t element_limit = 5'000'000;    // of XML
constexpr std::int64_t json_value_limit = 30'000'000;
constexpr std::int64_t include_limit = 1'000;
constexpr int nesting_limit = 32;
constexpr int max_length_limit = 1'000'000;

constexpr std::uintmax_t mesh_byte_limit = 4'000'000'000;
constexpr std::uintmax_t mtl_byte_limit = 100'000'000;
constexpr std::uintmax_t xml_byte_limit = 100'000'000;  // with all that it includes
constexpr std::uintmax_t toml_byte_limit = 4'000'000;

constexpr double least_ior = 0.1, most_ior = 10;
constexpr double least_ior_step = 1e-3;  // from 1, where a surface would be no boundary

constexpr double number_limit = 1e30;
constexpr double reach_limit = 1e6;  // of the camera, a lamp or a motion, in sizes of the model

}  // namespace lw
