// Mitsuba's .serialized files: meshes that are deflated one by one, and then a list of their
// places.
#include <fmt/format.h>
#include <zlib.h>

#include "common/load/binary.h"
#include "common/load/limits.h"
#include "common/load/mitsuba/shapes.h"

namespace lw {
namespace {

namespace fs = std::filesystem;

constexpr unsigned has_normals = 1, has_uvs = 2, has_colours = 8, is_double = 0x2000;

/// Inflates no more than it is asked for, and refuses what no real mesh would swell to.
class Inflated {
public:
    Inflated(const fs::path& file, std::string_view bytes)
        : file(file), room(200.0 * static_cast<double>(bytes.size()) + 1e6) {
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
        stream.avail_in = static_cast<uInt>(bytes.size());
        if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    }
    Inflated(const Inflated&) = delete;
    Inflated& operator=(const Inflated&) = delete;
    ~Inflated() { inflateEnd(&stream); }

    void expect(double bytes) const {
        if (bytes > room) throw error_at(file, 0, "states a mesh of over 200 times its own size");
    }

    std::string take(std::size_t size) {
        std::string bytes(size, '\0');
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(size);
        if (size > 0) inflate(&stream, Z_SYNC_FLUSH);
        if (stream.avail_out > 0) throw error_at(file, 0, "is damaged, or ends too soon");
        return bytes;
    }

    double number(Stored type) { return number_at(take(size_of(type)).data(), type); }

    template <class Vector>
    std::vector<Vector> vectors(double count, Stored type) {
        const std::string bytes =
            take(static_cast<std::size_t>(count) * Vector::length() * size_of(type));
        std::vector<Vector> all(static_cast<std::size_t>(count));
        const char* at = bytes.data();
        for (Vector& v : all) {
            for (int i = 0; i < Vector::length(); ++i, at += size_of(type))
                v[i] = static_cast<typename Vector::value_type>(number_at(at, type));
        }
        return all;
    }

private:
    const fs::path& file;
    double room;
    z_stream stream{};
};

/// From the mesh's four-byte header to the start of the next.
std::string_view bytes_of_mesh(const fs::path& file, std::string_view bytes, std::size_t index) {
    const Stored type = bytes[2] == 3 ? Stored::u32 : Stored::u64;
    const std::size_t count = number_at<std::uint32_t>(&bytes[bytes.size() - 4]);
    if (count * size_of(type) > bytes.size() - 8)
        throw error_at(file, 0, "is damaged, or ends too soon");
    if (index >= count)
        throw error_at(file, 0,
                       fmt::format("has {} meshes, so none has the index {}", count, index));
    const std::size_t list = bytes.size() - 4 - count * size_of(type);
    const auto start = [&](std::size_t i) {
        return i < count ? number_at(&bytes[list + i * size_of(type)], type)
                         : static_cast<double>(list);
    };
    if (start(index) + 4 > start(index + 1) || start(index + 1) > start(count))
        throw error_at(file, 0, "is damaged, or ends too soon");
    return bytes.substr(static_cast<std::size_t>(start(index)),
                        static_cast<std::size_t>(start(index + 1) - start(index)));
}

}  // namespace

Mesh read_serialized(const fs::path& file, std::string_view bytes, std::size_t index) {
    if (bytes.size() < 8 ||
        !(bytes.starts_with("\x1c\x04\x03") || bytes.starts_with("\x1c\x04\x04")))
        throw error_at(file, 0, "is not a .serialized file of version 3 or 4");
    Inflated in(file, bytes_of_mesh(file, bytes, index).substr(4));
    const auto flags = static_cast<unsigned>(in.number(Stored::u32));
    for (int letters = 0; bytes[2] == 4 && in.number(Stored::u8) != 0;) {
        if (++letters > 10'000) throw error_at(file, 0, "is damaged: a mesh's name has no end");
    }
    const double vertices = in.number(Stored::u64), triangles = in.number(Stored::u64);
    Mesh mesh = empty_shape();
    mesh.file = file;
    if (triangles > triangle_limit || vertices > 3 * triangle_limit)
        throw too_many_triangles(mesh, 0);
    in.expect(12 * (vertices + triangles));

    const Stored real = (flags & is_double) != 0 ? Stored::f64 : Stored::f32;
    mesh.positions = in.vectors<Vec3>(vertices, real);
    if ((flags & has_normals) != 0) mesh.normals = in.vectors<Vec3>(vertices, real);
    if ((flags & has_uvs) != 0) mesh.uvs = in.vectors<glm::vec2>(vertices, real);
    if ((flags & has_colours) != 0) in.vectors<glm::vec3>(vertices, real);
    for (const glm::uvec3& t : in.vectors<glm::uvec3>(triangles, Stored::u32)) {
        if (std::max({t.x, t.y, t.z}) >= mesh.positions.size())
            throw error_at(file, 0, "has a face whose vertex is out of range");
        const glm::ivec3 corners(t);
        add_face(mesh, std::array{corners.x, corners.y, corners.z});
    }
    return mesh;
}

}  // namespace lw
