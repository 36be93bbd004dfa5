#include "import/xml.hpp"

#include <fmt/format.h>

#include "model/limits.hpp"
#include "model/numbers.hpp"
#include "model/wording.hpp"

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

}  // namespace

pugi::xml_document parseXml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) {
        throw ImportFault{{code::syntax,
                           {pointerAt(static_cast<std::size_t>(result.offset))},
                           "this is not well-formed XML: " + lowerCase(result.description()),
                           "save the file again from the program that made it"}};
    }
    DepthCheck check;
    document.traverse(check);
    return document;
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
