// What a drawing says of something that a map has too. The map's own word stands.
#pragma once

#include "source/import/drawing.hpp"
#include "source/reader/json/editor.hpp"

namespace baker {

struct OfferTarget {
    std::string pointer;  ///< The JSON pointer of the object in the map.
    std::string name;     ///< What a remark calls it.
    std::string source;   ///< Its place in the imported file.
};

/// Adds a member that the object lacks, and remarks on one that differs. `properties` go one by one.
void offerMember(const OfferTarget& target, const std::string& key, const std::string& value,
                 JsonEditor& editor, Remarks& remarks);

/// Whether two texts of JSON mean the same to a map, in which letter case does not count.
bool isSameValue(std::string_view a, std::string_view b);

}  // namespace baker
