#include "source/import/xml.hpp"

#include <fmt/format.h>

#include <boost/locale/encoding_utf.hpp>
#include <map>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

/// Readers recurse into groups.
class DepthCheck : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        if (static_cast<std::size_t>(depth()) < limit::nesting) return true;
        throw ImportFault{{code::limit,
                           {pointerTo(node)},
                           fmt::format("this is nested deeper than the limit of {}", limit::nesting),
                           "ungroup it"}};
    }
};

/// Illustrator saves namespaces and styles as entities. One that names another file is never read.
class EntityExpander : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        if (node.type() == pugi::node_doctype) declareAll(node);
        for (pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view value = attribute.value();
            if (value.find('&') != std::string_view::npos) attribute.set_value(expanded(value, node).c_str());
        }
        // A DOCTYPE comes before any element.
        return !entities_.empty() || node.type() != pugi::node_element;
    }

private:
    static constexpr std::size_t mostBytes = 64'000'000;

    void declareAll(pugi::xml_node doctype) {
        constexpr std::string_view keyword = "<!ENTITY";
        std::string_view rest = doctype.value();
        for (std::size_t at = 0; (at = rest.find(keyword)) != std::string_view::npos;) {
            rest = trimmed(rest.substr(at + keyword.size()));
            const std::string_view name = rest.substr(0, rest.find_first_of(" \t\r\n"));
            rest = trimmed(rest.substr(name.size()));
            if (!rest.starts_with('"') && !rest.starts_with('\'')) continue;
            const std::string_view value = rest.substr(1, rest.find(rest.front(), 1) - 1);
            rest.remove_prefix(1 + value.size());
            entities_.emplace(name, expanded(value, doctype));
        }
    }

    std::string expanded(std::string_view text, pugi::xml_node node) {
        std::string whole;
        for (std::size_t at = 0; (at = text.find('&')) != std::string_view::npos;) {
            whole += text.substr(0, at);
            text.remove_prefix(at + 1);
            const std::string_view name = text.substr(0, text.find_first_of(";&"));
            const auto entity =
                text.substr(name.size()).starts_with(';') ? entities_.find(name) : entities_.end();
            if (entity == entities_.end()) {
                whole += '&';
                continue;
            }
            bytes_ += entity->second.size();
            if (bytes_ > mostBytes) {
                throw ImportFault{
                    {code::limit,
                     {pointerTo(node)},
                     fmt::format("the file's entities stand for more than the limit of {} bytes",
                                 grouped(mostBytes)),
                     "save it with no entities"}};
            }
            whole += entity->second;
            text.remove_prefix(name.size() + 1);
        }
        return whole += text;
    }

    std::map<std::string_view, std::string> entities_;
    std::size_t bytes_ = 0;
};

}  // namespace

pugi::xml_document parseXml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_doctype);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) {
        throw ImportFault{{code::syntax,
                           {pointerAt(static_cast<std::size_t>(result.offset))},
                           "this is not well-formed XML: " + lowerCase(result.description()),
                           "save the file again from the program that made it"}};
    }
    DepthCheck check;
    document.traverse(check);
    EntityExpander expander;
    document.traverse(expander);
    return document;
}

std::string_view localName(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.starts_with("svg:") ? 4 : 0);
}

std::string asUtf8(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 128; }))
        return std::string(text);
    return Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

std::optional<std::string> xmlFromUtf16(std::string_view bytes) {
    using namespace std::string_view_literals;
    const bool isBigEndian = bytes.starts_with("\xfe\xff\0<"sv);
    if (!isBigEndian && !bytes.starts_with("\xff\xfe<\0"sv)) return std::nullopt;
    std::u16string units;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const auto byte = [&](bool isSecond) {
            return static_cast<unsigned char>(bytes[isSecond ? i + 1 : i]);
        };
        units += static_cast<char16_t>(256 * byte(!isBigEndian) + byte(isBigEndian));
    }
    return boost::locale::conv::utf_to_utf<char>(units);
}

std::string pointerAt(std::size_t offset) { return "@" + std::to_string(offset); }

std::string pointerTo(pugi::xml_node element) {
    return pointerAt(static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 0)));
}

std::optional<std::size_t> offsetIn(std::string_view pointer) {
    if (!pointer.starts_with('@')) return std::nullopt;
    return numberIn<std::size_t>(pointer.substr(1, pointer.find('/') - 1));
}

}  // namespace baker
