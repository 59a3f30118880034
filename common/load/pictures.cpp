#include "common/load/pictures.h"

#include <fmt/format.h>
#include <stb_image.h>

#include <fstream>
#include <glm/gtc/color_space.hpp>
#include <memory>

#include "common/image/exr.h"
#include "common/image/files.h"
#include "common/load/limits.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

template <class T>
using Decoded = std::unique_ptr<T[], void (*)(void*)>;

void admit(const fs::path& file, int width, int height, bool deep, std::int64_t& texels) {
    if (is_allowed_size(width, height)) {
        texels += std::int64_t{width} * height * (deep ? 4 : 1);
        if (texels <= texel_limit) return;
    }
    throw error_at(file, 0,
                   fmt::format("is {}x{}; textures are limited to {} pixels a side, {} each and {} "
                               "in all, where one of over 8 bits counts four times",
                               width, height, image_side_limit, image_pixel_limit, texel_limit));
}

/// code(i, c) is channel c of texel i, from 0 to `white`.
Texture from_codes(int width, int height, int white, bool srgb, const auto& code) {
    Texture t{width, height, {}, srgb};
    const std::size_t count = static_cast<std::size_t>(width) * height;
    t.texels.resize(white == 255 ? count : 0);
    t.deep.resize(white == 255 ? 0 : count);
    for (std::size_t i = 0; i < t.texels.size(); ++i) {
        for (int c = 0; c < 3; ++c) t.texels[i][c] = static_cast<std::uint8_t>(code(i, c));
    }
    for (std::size_t i = 0; i < t.deep.size(); ++i) {
        const Rgb value = min(Rgb(code(i, 0), code(i, 1), code(i, 2)) / Rgb(white), 1.0);
        t.deep[i] = srgb ? glm::convertSRGBToLinear(value) : value;
    }
    return t;
}

/// stb takes no notice of a PGM or PPM file's white, and misreads those of 16 bits.
std::optional<Picture> read_pnm(std::istream& in, int channels, bool srgb, const auto& admit_size) {
    std::array<int, 3> header{};
    for (int& number : header) {
        while ((in >> std::ws).peek() == '#') in.ignore(INT32_MAX, '\n');
        if (!(in >> number) || number <= 0) return {};
    }
    const int width = header[0], height = header[1], white = header[2], size = white > 255 ? 2 : 1;
    admit_size(width, height, white != 255);
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(width) * height * channels * size);
    if (!in.ignore().read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) return {};
    return Picture{from_codes(width, height, white, srgb, [&](std::size_t i, int c) {
        const std::size_t at = (i * channels + c % channels) * size;
        return size == 1 ? bytes[at] : 256 * bytes[at] + bytes[at + 1];
    })};
}

template <class Code>
std::optional<Picture> read_rgba(FILE* file, bool srgb, Code* load(FILE*, int*, int*, int*, int)) {
    constexpr int white = std::numeric_limits<Code>::max();
    int width = 0, height = 0, channels = 0;
    const Decoded<Code> codes(load(file, &width, &height, &channels, 4), stbi_image_free);
    if (!codes) return {};
    const auto code = [&](std::size_t i, int c) { return codes[4 * i + c]; };
    Picture picture{from_codes(width, height, white, srgb, code)};
    for (int i = 0; i < width * height && !picture.alpha; ++i) {
        if (code(i, 3) == white) continue;
        picture.alpha =
            from_codes(width, height, white, false, [&](std::size_t j, int) { return code(j, 3); });
    }
    return picture;
}

/// Past the end of a file stb reads zeros, and on those its HDR reader never stops. Here it reads
/// ones, and the stream is marked as bad.
std::optional<Picture> read_hdr(std::istream& in) {
    const stbi_io_callbacks reader{
        [](void* user, char* bytes, int size) {
            auto& stream = *static_cast<std::istream*>(user);
            const auto count = static_cast<int>(stream.read(bytes, size).gcount());
            if (count > 0) return count;
            stream.setstate(std::ios::badbit);
            std::fill_n(bytes, size, 1);
            return size;
        },
        [](void* user, int size) { static_cast<std::istream*>(user)->ignore(size); },
        [](void* user) { return static_cast<std::istream*>(user)->bad() ? 1 : 0; }};
    Texture t;
    int channels = 0;
    const Decoded<float> values(
        stbi_loadf_from_callbacks(&reader, &in, &t.width, &t.height, &channels, 3),
        stbi_image_free);
    if (!values || in.bad()) return {};
    t.deep.resize(static_cast<std::size_t>(t.width) * t.height);
    std::copy_n(values.get(), 3 * t.deep.size(), &t.deep[0].x);
    return Picture{std::move(t)};
}

/// What `read` gives, or nothing if it finds the file damaged.
auto unless_damaged(const auto& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError&) {
        return {};
    }
}

Picture as_picture(Image image) {
    return {{image.width, image.height, {}, true, std::move(image.pixels)}};
}

std::optional<Picture> decode(const PictureFile& source, bool srgb, std::int64_t& texels) {
    const fs::path& file = source.path;
    const auto admit_size = [&](int w, int h, bool deep) { admit(file, w, h, deep, texels); };
    std::ifstream in(source.embedded.empty() ? file : fs::path(), std::ios::binary);
    std::string magic(2, '\0');
    in.read(magic.data(), 2);
    if (magic == "P5" || magic == "P6")
        return read_pnm(in, magic == "P5" ? 1 : 3, srgb, admit_size);
    if (magic == "PF" || magic == "Pf") {
        if (int width = 0, height = 0; in >> width >> height) admit_size(width, height, true);
        return unless_damaged([&] { return as_picture(read_image(file)); });
    }
    if (magic == "v/") {
        const auto size = unless_damaged([&] { return read_exr_size(file); });
        if (size) admit_size(size->x, size->y, true);
        return unless_damaged([&] { return as_picture(std::move(read_exr(file).layers.at(""))); });
    }
    const auto [bytes, size] = std::pair(source.embedded.data(), source.embedded.size());
    const std::unique_ptr<FILE, int (*)(FILE*)> stream(
        size > 0 ? fmemopen(const_cast<char*>(bytes), size, "rb") : fopen(file.c_str(), "rb"),
        fclose);
    FILE* const codes = stream.get();
    int width = 0, height = 0, channels = 0;
    if (!stream || stbi_info_from_file(codes, &width, &height, &channels) == 0) return {};
    if (width <= 0 || height == 0) return {};
    const bool hdr = stbi_is_hdr_from_file(codes) != 0;
    const bool deep = hdr || stbi_is_16_bit_from_file(codes) != 0;
    admit_size(width, abs(height), deep);  // a BMP file may run downwards
    if (hdr) return in ? read_hdr(in.seekg(0)) : std::nullopt;
    return deep ? read_rgba(codes, srgb, stbi_load_from_file_16)
                : read_rgba(codes, srgb, stbi_load_from_file);
}

/// Whether any value was no radiance. An infinite one is most often a sun that overflowed.
bool mend(std::vector<glm::vec3>& values) {
    float brightest = 0;
    for (const glm::vec3& v : values) {
        for (const float x : {v.r, v.g, v.b}) {
            if (x <= number_limit) brightest = std::max(brightest, x);
        }
    }
    bool mended = false;
    for (glm::vec3& v : values) {
        const glm::vec3 before = v;
        for (int c = 0; c < 3; ++c) v[c] = v[c] > 0 ? std::min(v[c], brightest) : 0;
        mended |= v != before;
    }
    return mended;
}

}  // namespace

std::optional<Picture> read_picture(const PictureFile& file, bool srgb, std::int64_t& texels,
                                    Notices& notices) {
    errno = 0;
    std::optional<Picture> picture = decode(file, srgb, texels);
    if (!picture && errno == ENOMEM) throw std::bad_alloc();
    if (picture && mend(picture->colour.deep)) {
        notices.push_back(file.path.string() +
                          ": negative and NaN values are read as 0, and infinite ones as the "
                          "brightest of the rest");
    }
    return picture;
}

}  // namespace lw
