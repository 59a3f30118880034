#include "common/load/mitsuba/xml.h"

#include <fmt/format.h>

#include <pugixml.hpp>

namespace lw {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_variable = 4096;

class Reader {
public:
    explicit Reader(Document& document) : document(document) {}

    /// Adds what the file's <scene> holds to `parent`.
    void read_file(const fs::path& name, Element& parent, int depth) {
        const fs::path& file = document.files.emplace_back(name);
        const std::string text = read_text(file, xml_byte_limit);
        spend(text.size());
        Source source{file};
        for (auto at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1))
            source.line_ends.push_back(static_cast<int>(at));
        pugi::xml_document xml;
        const auto parsed =
            xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed)
            throw error_at(file, source.line(parsed.offset), lower_case(parsed.description()));
        const pugi::xml_node root = xml.document_element();
        if (depth == 0) {
            if (std::string_view(root.name()) != "scene")
                throw error_at(file, source.line(root.offset_debug()),
                               "a Mitsuba file begins with <scene>");
            document.major_version = root.attribute("version").as_int();
        }
        open.push_back(fs::weakly_canonical(file));
        if (std::string_view(root.name()) != "scene")
            add(root, source, parent, depth + 1);
        else
            for (const pugi::xml_node node : root.children()) add(node, source, parent, depth + 1);
        open.pop_back();
    }

    void follow_references() {
        for (Element& element : document.elements) {
            for (Child& child : element.children) {
                if (child.element->tag == "ref") child.element = with_id(*child.element);
            }
        }
    }

private:
    struct Source {
        const fs::path& file;
        std::vector<int> line_ends = {};

        std::int64_t line(std::ptrdiff_t offset) const {
            return 1 + std::lower_bound(line_ends.begin(), line_ends.end(), offset) -
                   line_ends.begin();
        }
    };

    void spend(std::size_t size) {
        if ((bytes += size) <= xml_byte_limit) return;
        throw error_at(document.files[0], 0,
                       fmt::format("with its includes and variables, is over the limit of {} MB",
                                   xml_byte_limit / 1'000'000));
    }

    const Element* with_id(const Element& reference) const {
        const std::string id = reference.attribute("id");
        if (ids.contains(id)) return ids.at(id);
        Names known;
        for (const auto& [name, element] : ids) known.insert(name);
        throw reference.error(
            fmt::format("nothing has the id {}.{}", shown(id), suggestion(id, known)));
    }

    /// The longest name wins. A variable with no default stays as it is: it may never be needed.
    std::string filled_in(std::string_view text) {
        std::string value;
        for (auto at = text.find('$'); at != text.npos; at = text.find('$')) {
            value += text.substr(0, at);
            text.remove_prefix(at + 1);
            std::string_view name = text.substr(0, 64);
            while (!name.empty() && !variables.contains(name)) name.remove_suffix(1);
            const std::string meaning = name.empty() ? "$" : variables.find(name)->second;
            spend(64 + meaning.size());
            value += meaning;
            text.remove_prefix(name.size());
        }
        return value += text;
    }

    void include(const Element& element, Element& parent, int depth) {
        const std::string name = element.attribute("filename");
        auto file = finder.find(element.file->parent_path(), name);
        if (!file) file = finder.find(document.folders[0], name);
        if (!file) throw element.error("cannot find " + shown(name));
        if (std::ranges::count(open, fs::weakly_canonical(*file)) > 0)
            throw element.error(shown(name) + " includes itself");
        if (std::ssize(document.files) > include_limit)
            throw element.error(fmt::format("a scene is limited to {} includes", include_limit));
        read_file(*file, parent, depth);
    }

    void add(const pugi::xml_node& node, const Source& source, Element& parent, int depth) {
        if (node.type() != pugi::node_element) return;
        Element& e = document.elements.emplace_back(
            Element{lower_case(node.name()), {}, &source.file, source.line(node.offset_debug())});
        if (depth > nesting_limit)
            throw e.error(
                fmt::format("tags and includes are limited to a depth of {}", nesting_limit));
        if (std::ssize(document.elements) > element_limit)
            throw e.error(fmt::format("a scene is limited to {} tags", element_limit));
        for (const pugi::xml_attribute attribute : node.attributes())
            e.attributes[attribute.name()] = filled_in(attribute.value());

        if (e.tag == "include") return include(e, parent, depth);
        if (e.tag == "default") {
            if (e.attribute("value").size() > longest_variable)
                throw e.error(
                    fmt::format("a default is limited to {} characters", longest_variable));
            variables.emplace(e.attribute("name"), e.attribute("value"));
        } else if (e.tag == "alias") {
            ids.emplace(e.attribute("as"), with_id(e));
        } else if (e.tag == "path" && document.folders.size() < 16) {
            document.folders.push_back(source.file.parent_path() / e.attribute("value"));
        } else {
            if (e.tag != "ref" && e.attributes.contains("id")) ids.emplace(e.attribute("id"), &e);
            parent.children.push_back({e.attribute("name"), &e});
            for (const pugi::xml_node inner : node.children()) add(inner, source, e, depth + 1);
        }
    }

    Document& document;
    FileFinder finder;
    std::map<std::string, std::string, std::less<>> variables;
    std::map<std::string, const Element*> ids;
    std::vector<fs::path> open;  // the files that are being read
    std::size_t bytes = 0;
};

}  // namespace

Document read_xml(const fs::path& file) {
    Document document;
    document.folders = {file.parent_path()};
    Element& scene = document.elements.emplace_back(Element{"scene", {}, nullptr, 1});
    Reader reader(document);
    reader.read_file(file, scene, 0);
    scene.file = &document.files[0];
    reader.follow_references();
    return document;
}

}  // namespace lw
