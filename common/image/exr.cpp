#include "common/image/exr.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfStringAttribute.h>

#include "common/image/files.h"
#include "common/math/error.h"

namespace lw {
namespace {

void insert_layer(Imf::FrameBuffer& frame, const std::string& prefix, const Image& image,
                  const Imath::Box2i& window) {
    for (int c = 0; c < 3; ++c) {
        frame.insert(prefix + "RGB"[c],
                     Imf::Slice::Make(Imf::FLOAT, &image.pixels[0][c], window, sizeof(glm::vec3)));
    }
}

Notes notes_of(const Imf::InputFile& file) {
    Notes notes;
    for (auto entry = file.header().begin(); entry != file.header().end(); ++entry) {
        if (const auto* note = file.header().findTypedAttribute<Imf::StringAttribute>(entry.name()))
            notes[entry.name()] = note->value();
    }
    return notes;
}

Exr decode(Imf::InputFile& file, std::vector<std::string> prefixes) {
    const Imf::Header& header = file.header();
    const Imath::Box2i window = header.dataWindow();
    const int width = window.size().x + 1, height = window.size().y + 1;
    if (!is_allowed_size(width, height)) throw InputError("the picture is too large");
    if (header.channels().findChannel("R") == nullptr) throw InputError("it has no RGB channels");

    Exr exr;
    Imf::FrameBuffer frame;
    prefixes.emplace_back();
    for (const std::string& prefix : prefixes) {
        if (header.channels().findChannel(prefix + "R") == nullptr) continue;
        Image& layer = exr.layers[prefix];
        layer = {width, height, std::vector<glm::vec3>(static_cast<std::size_t>(width) * height)};
        insert_layer(frame, prefix, layer, window);
    }
    file.setFrameBuffer(frame);
    file.readPixels(window.min.y, window.max.y);
    exr.notes = notes_of(file);
    return exr;
}

auto reading(const std::filesystem::path& path, const auto& read) {
    std::ifstream bytes(path, std::ios::binary);
    if (!bytes) read_bytes(path);  // which throws, with the cause
    try {
        Imf::StdIFStream stream(bytes, path.c_str());
        Imf::InputFile file(stream);
        return read(file);
    } catch (const InputError& error) {
        throw InputError(path.string() + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        throw InputError(path.string() + ": not an EXR file, or a damaged one");
    }
}

}  // namespace

void write_exr(Output& output, const LayerViews& layers, const Notes& notes) {
    const Image& picture = *layers.at("");
    Imf::Header header(picture.width, picture.height);
    if (picture.pixels.size() > slow_to_squeeze) header.compression() = Imf::NO_COMPRESSION;
    for (const auto& [name, text] : notes) header.insert(name, Imf::StringAttribute(text));
    Imf::FrameBuffer frame;
    for (const auto& [prefix, image] : layers) {
        insert_layer(frame, prefix, *image, header.dataWindow());
    }
    for (auto slice = frame.begin(); slice != frame.end(); ++slice) {
        header.channels().insert(slice.name(), Imf::Channel(Imf::FLOAT));
    }
    output.write([&](std::ofstream& bytes) {
        Imf::StdOFStream stream(bytes, output.path().c_str());
        Imf::OutputFile file(stream, header);
        file.setFrameBuffer(frame);
        file.writePixels(picture.height);
    });
}

Exr read_exr(const std::filesystem::path& path, const std::vector<std::string>& prefixes) {
    return reading(path, [&](Imf::InputFile& file) { return decode(file, prefixes); });
}

Notes read_exr_notes(const std::filesystem::path& path) { return reading(path, notes_of); }

glm::ivec2 read_exr_size(const std::filesystem::path& path) {
    return reading(path, [](const Imf::InputFile& file) {
        const Imath::V2i size = file.header().dataWindow().size();
        return glm::ivec2(size.x + 1, size.y + 1);
    });
}

Notes notes_under(const Notes& notes, const std::string& prefix) {
    Notes found;
    for (const auto& [name, text] : notes) {
        if (name.starts_with(prefix)) found[name.substr(prefix.size())] = text;
    }
    return found;
}

}  // namespace lw
