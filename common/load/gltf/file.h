// A glTF file: its JSON, and the binary data to which that points.
#pragma once

#include <nlohmann/json.hpp>

#include "common/load/binary.h"
#include "common/load/import.h"

namespace lw {

using Json = nlohmann::json;

/// A list of numbers or of vectors, all within its buffer.
struct Accessor {
    const char* bytes;
    std::size_t count, stride;
    Stored type;
    double scale;  // of whole numbers that stand for fractions

    double operator()(std::size_t i, std::size_t part = 0) const {
        return scale * number_at(bytes + i * stride + part * size_of(type), type);
    }
    Vec3 vector(std::size_t i) const { return {(*this)(i), (*this)(i, 1), (*this)(i, 2)}; }
};

class GltfFile {
public:
    explicit GltfFile(std::filesystem::path path);

    InputError error(std::string_view cause) const;

    /// A count or an index.
    std::size_t whole(const Json& number) const;
    std::size_t whole(const Json& object, const char* key, std::size_t absent) const {
        return object.contains(key) ? whole(object[key]) : absent;
    }

    /// An entry of a list.
    const Json& entry(const Json& owner, const char* list, const Json& index) const;
    const Json& entry(const char* list, const Json& index) const {
        return entry(json, list, index);
    }

    /// `type` is as the file must state it: "SCALAR", "VEC2", "VEC3" or "VEC4".
    Accessor accessor(const Json& index, std::string_view type);

    /// The picture of an image, still to be read.
    TextureUse image(const Json& index);

    const std::filesystem::path path;
    Json json;
    std::string context;  // what is being read, for messages

private:
    std::string_view view(const Json& index);
    std::string_view data_of(const Json& owner);

    std::string bytes;
    std::string_view chunk;  // the binary part of a .glb
    std::map<const Json*, std::string> data;
    std::uintmax_t data_size = 0;
};

/// What an object holds under a key, or else an empty object.
const Json& part_of(const Json& object, const char* key);

inline const Json& extension_of(const Json& object, const char* name) {
    return part_of(part_of(object, "extensions"), name);
}

template <int N>
glm::vec<N, double> numbers_of(const Json& object, const char* key, glm::vec<N, double> values) {
    for (int i = 0; i < N && object.contains(key); ++i) values[i] = object[key].at(i);
    return values;
}

/// A material's surface, and which of a mesh's sets of texture points it uses.
struct GltfMaterial {
    Surface surface;
    std::size_t uv_set = 0;
    bool two_sided = false;
};

GltfMaterial read_material(Import& scene, GltfFile& file, const Json& index);

}  // namespace lw
