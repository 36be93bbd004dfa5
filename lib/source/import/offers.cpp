#include "source/import/offers.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "source/import/map_text.hpp"
#include "source/reader/json/cursor.hpp"

namespace baker {

bool isSameValue(std::string_view a, std::string_view b) {
    return Json::parse(lowerCase(a), nullptr, false, true) == Json::parse(lowerCase(b), nullptr, false, true);
}

void offerMember(const OfferTarget& target, const std::string& key, const std::string& value,
                 JsonEditor& editor, Remarks& remarks) {
    const std::string pointer = target.pointer + pointerStep(key);
    const std::optional<std::string_view> old = editor.textAt(pointer);
    if (isSameValue(old.value_or("null"), value)) return;
    if (!old || isSameValue(*old, "{}")) return editor.set(target.pointer, key, value);
    if (key != "properties" || target.pointer.ends_with("/properties")) {
        return remarks.push_back({fmt::format("kept the map's own {} of {}, and not {}", shortened(key),
                                              target.name, shortened(value)),
                                  {target.source}});
    }
    const Json properties = Json::parse(value);
    for (const auto& member : properties.items())
        offerMember({pointer, target.name, target.source}, member.key(), valueText(member.value()), editor,
                    remarks);
}

}  // namespace baker
