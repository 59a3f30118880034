#include "common/load/gltf/file.h"

#include <fmt/format.h>

#include <boost/beast/core/detail/base64.hpp>
#include <charconv>

#include "common/load/limits.h"

namespace lw {
namespace {

/// %20 is a space, and so on.
std::string unescaped(std::string_view uri) {
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        std::uint8_t code = 0;
        const char* const digits = uri.data() + i + 1;
        const bool escaped = uri[i] == '%' && i + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(code) : uri[i];
        i += escaped ? 2 : 0;
    }
    return name;
}

std::string from_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    bytes.resize(
        boost::beast::detail::base64::decode(bytes.data(), text.data(), text.size()).first);
    return bytes;
}

}  // namespace

// A .glb has a header of 12 bytes, and then chunks that each begin with their length and kind.
GltfFile::GltfFile(std::filesystem::path file)
    : path(std::move(file)), bytes(read_limited(path, mesh_byte_limit)) {
    std::string_view text = bytes;
    if (text.starts_with("glTF")) {
        std::string_view rest = text.substr(std::min<std::size_t>(12, text.size()));
        const auto take = [&] {
            if (rest.size() < 8 || number_at<std::uint32_t>(rest.data()) > rest.size() - 8)
                throw error("ends too soon");
            const std::string_view taken = rest.substr(8, number_at<std::uint32_t>(rest.data()));
            rest.remove_prefix(8 + taken.size());
            return taken;
        };
        text = take();
        if (!rest.empty()) chunk = take();
    }
    const auto begins_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
    if (std::ranges::count_if(text, begins_value) > json_value_limit)
        throw error(fmt::format("its JSON is limited to {} values", json_value_limit));
    json = Json::parse(text);
    if (!part_of(json, "asset").value("version", "").starts_with("2."))
        throw error("is not a file of glTF 2");
}

InputError GltfFile::error(std::string_view cause) const {
    return error_at(path, 0, fmt::format("{}{}{}", context, context.empty() ? "" : ": ", cause));
}

std::size_t GltfFile::whole(const Json& number) const {
    const double value = number;
    if (value >= 0 && value <= mesh_byte_limit && value == std::floor(value))
        return static_cast<std::size_t>(value);
    throw error(fmt::format("{} cannot be a count or an index", value));
}

const Json& GltfFile::entry(const Json& owner, const char* list, const Json& index) const {
    const Json& all = part_of(owner, list);
    if (whole(index) < all.size()) return all.at(whole(index));
    throw error(
        fmt::format("there are {} {}, so none has the index {}", all.size(), list, whole(index)));
}

std::string_view GltfFile::data_of(const Json& owner) {
    if (!owner.contains("uri")) return chunk;
    if (data.contains(&owner)) return data[&owner];
    const std::string_view uri = owner["uri"].get_ref<const std::string&>();
    if (uri.starts_with("data:")) return data[&owner] = from_base64(uri.substr(uri.find(',') + 1));
    const auto file = find_file(path.parent_path(), unescaped(uri));
    if (!file) throw error("cannot find " + shown(uri));
    std::string& read = data[&owner] = read_limited(*file, mesh_byte_limit);
    if ((data_size += read.size()) > mesh_byte_limit)
        throw error("its buffers are over the limit of 4 GB");
    return read;
}

std::string_view GltfFile::view(const Json& index) {
    const Json& view = entry("bufferViews", index);
    const std::string_view buffer = data_of(entry("buffers", view.at("buffer")));
    const std::size_t start = whole(view, "byteOffset", 0), size = whole(view.at("byteLength"));
    if (start + size > buffer.size()) throw error("a buffer is too short for its view");
    return buffer.substr(start, size);
}

Accessor GltfFile::accessor(const Json& index, std::string_view type) {
    using enum Stored;
    static const std::map<std::size_t, std::pair<Stored, double>> kinds{
        {5120, {i8, 127}},    {5121, {u8, 255}}, {5122, {i16, 32767}},
        {5123, {u16, 65535}}, {5125, {u32, 1}},  {5126, {f32, 1}}};
    const Json& a = entry("accessors", index);
    const auto kind = kinds.find(whole(a.at("componentType")));
    if (kind == kinds.end() || a.value("type", "") != type)
        throw error(fmt::format("accessor {} must hold a {} of numbers", whole(index), type));
    if (a.contains("sparse") || !a.contains("bufferView"))
        throw error(fmt::format("accessor {} is sparse, which cannot be read here", whole(index)));
    const auto [stored, white] = kind->second;
    const std::size_t size = size_of(stored) * (type == "SCALAR" ? 1 : type.back() - '0');
    const std::size_t stride = whole(entry("bufferViews", a["bufferView"]), "byteStride", size);
    const std::size_t start = whole(a, "byteOffset", 0), count = whole(a.at("count"));
    const std::string_view all = view(a["bufferView"]);
    if (count == 0 || stride < size || start + (count - 1) * stride + size > all.size())
        throw error(fmt::format("accessor {} does not fit in its view", whole(index)));
    return {all.data() + start, count, stride, stored,
            a.value("normalized", false) ? 1 / white : 1};
}

TextureUse GltfFile::image(const Json& index) {
    const Json& image = entry("images", index);
    const std::string_view uri =
        image.contains("uri") ? std::string_view(image["uri"].get_ref<const std::string&>()) : "";
    if (!uri.empty() && !uri.starts_with("data:")) return {path, unescaped(uri)};
    return {.named_in = path,
            .name = fmt::format("image {}", whole(index)),
            .embedded = uri.empty() ? view(image.at("bufferView")) : data_of(image)};
}

const Json& part_of(const Json& object, const char* key) {
    static const Json nothing = Json::object();
    return object.contains(key) ? object[key] : nothing;
}

}  // namespace lw
