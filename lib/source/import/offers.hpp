// What a drawing says of something that a map has too. The map's own word stands.
#pragma once

#include "source/import/drawing.hpp"

namespace baker {

struct OfferTarget {
    Json& object;        ///< In the map's document.
    std::string name;    ///< What a remark calls it.
    std::string source;  ///< Its place in the imported file.
};

/// Adds a member that the object lacks, and remarks on one that differs. `properties` go one by one.
void offerMember(const OfferTarget& target, const std::string& key, const Json& value, Remarks& remarks);

/// Whether two values mean the same to a map, in which letter case does not count.
bool isSameValue(const Json& a, const Json& b);

}  // namespace baker
