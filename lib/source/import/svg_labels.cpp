#include "source/import/svg_labels.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/text.hpp"
#include "source/import/xml.hpp"

namespace baker {
namespace {

/// What Inkscape, Figma, Illustrator, Sketch and Affinity call the things that were given no name.
constexpr std::string_view madeUpStems[] = {"",
                                            "artboard",
                                            "calque",
                                            "capa",
                                            "circle",
                                            "clip path group",
                                            "combined-shape",
                                            "compound path",
                                            "ebene",
                                            "ellipse",
                                            "exclude",
                                            "fill",
                                            "frame",
                                            "g",
                                            "group",
                                            "image",
                                            "intersect",
                                            "layer",
                                            "line",
                                            "mask group",
                                            "oval",
                                            "page",
                                            "path",
                                            "polygon",
                                            "polyline",
                                            "rect",
                                            "rectangle",
                                            "shape",
                                            "star",
                                            "subtract",
                                            "svg",
                                            "svgid",
                                            "symbol",
                                            "text",
                                            "union",
                                            "use",
                                            "vector",
                                            "xmlid"};

bool isMadeUp(std::string_view label) {
    return std::ranges::find(madeUpStems, stemOfLabel(label)) != std::end(madeUpStems);
}

/// Illustrator spells "2 Rocks" as "_x32__Rocks", and ends a name that is taken with "_1_" or a long number.
std::string unescapedId(std::string_view id) {
    const std::size_t last = id.find_last_not_of("0123456789", id.size() - 2);
    const bool isCopy =
        id.size() > 3 && id.ends_with('_') && last < id.size() - 2 && last > 0 && id[last] == '_';
    if (isCopy) id = id.substr(0, last);
    std::string name;
    while (!id.empty()) {
        unsigned character = 0;
        const bool isEscape = id.size() >= 5 && id.starts_with("_x") && id[4] == '_' &&
                              std::from_chars(&id[2], &id[4], character, 16).ptr == &id[4] &&
                              character >= ' ' && character < 127;
        name += isEscape ? static_cast<char>(character) : id.front();
        id.remove_prefix(isEscape ? 5 : 1);
    }
    return name;
}

std::string givenIdOf(pugi::xml_node element) {
    std::string id = unescapedId(trimmed(element.attribute("id").value()));
    return isMadeUp(id) ? "" : id;
}

}  // namespace

std::string stemOfLabel(std::string_view label) {
    return lowerCase(label.substr(0, label.find_last_not_of("0123456789 _-#") + 1));
}

std::string svgLabelOf(pugi::xml_node element) {
    for (const char* name : {"inkscape:label", "data-name", "serif:id", "aria-label", "name", "title"}) {
        const std::string_view label = trimmed(element.attribute(name).value());
        if (!isMadeUp(label)) return std::string(label);
    }
    const std::string_view title = trimmed(element.child_value("title"));
    return isMadeUp(title) ? givenIdOf(element) : std::string(title);
}

Json svgPropertiesOf(pugi::xml_node element) {
    constexpr std::string_view prefix = "data-";
    Json properties = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        if (!name.starts_with(prefix) || name == "data-name" || name.starts_with("data-figma")) continue;
        properties[asUtf8(name.substr(prefix.size()))] = asUtf8(attribute.value());
    }
    const std::string label = svgLabelOf(element);
    const std::string id = givenIdOf(element);
    if (!label.empty()) properties["name"] = asUtf8(label);
    if (!id.empty() && id != label && id != escaped(label, {{" ", "_"}})) properties["svgId"] = asUtf8(id);
    return properties;
}

std::string svgPhraseFor(pugi::xml_node element) {
    std::string kind = localName(element) == "g" ? "group" : shortened(localName(element));
    if (std::string_view(element.attribute("inkscape:groupmode").value()) == "layer") kind = "layer";
    const std::string label = svgLabelOf(element);
    return asUtf8(label.empty() ? "this " + kind : fmt::format("the {} \"{}\"", kind, shortened(label)));
}

}  // namespace baker
