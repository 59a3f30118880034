// What the parts of the Mitsuba reader share.
#pragma once

#include "common/load/mitsuba/xml.h"

namespace lw {

struct Reading {
    Import& scene;
    Document document;
    FileFinder finder = {};

    /// The file that the element's "filename" names, if it is there.
    std::optional<std::filesystem::path> find(const Element& e) {
        const std::string name = e.text("filename");
        for (const std::filesystem::path& folder : document.folders) {
            if (auto file = finder.find_picture(folder, name)) return file;
        }
        return finder.find_picture(e.file->parent_path(), name);
    }

    std::filesystem::path needed_file(const Element& e) {
        if (auto file = find(e)) return *file;
        throw e.error("cannot find the file " + shown(e.text("filename")));
    }

    /// Says what is used in place of the element's type. Its settings then get no word of their
    /// own.
    void stand_in(const Element& e, const std::string& instead) {
        scene.stand_in(e.where(), "the " + e.tag + " " + shown(e.type()), instead);
        for (const Child& child : e.children) child.read = true;
    }
};

/// A child that is a colour or a texture.
Paint paint_of(Reading& in, const Element& parent, std::string_view name, double absent);

/// Multiplies the paint, and its map.
Paint scaled(Paint paint, const Rgb& factor);

/// Its name is left empty.
Surface read_bsdf(Reading& in, const Element& bsdf, int depth = 0);

/// An emitter that is on no shape.
void read_light(Reading& in, const Element& emitter);

}  // namespace lw
