#include "source/import/offers.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {
namespace {

void offerWhole(const OfferTarget& target, const std::string& key, const Json& value, Remarks& remarks) {
    const Json old = target.object.value(key, Json());
    if (isSameValue(old, value)) return;
    if (old.is_null() || old == Json::object()) {
        target.object[key] = value;
        return;
    }
    remarks.push_back({fmt::format("kept the map's own {} of {}, and not {}", shortened(key), target.name,
                                   shortened(value.dump())),
                       {target.source}});
}

}  // namespace

bool isSameValue(const Json& a, const Json& b) {
    return Json::parse(lowerCase(a.dump())) == Json::parse(lowerCase(b.dump()));
}

void offerMember(const OfferTarget& target, const std::string& key, const Json& value, Remarks& remarks) {
    if (key != "properties" || !target.object.contains(key)) return offerWhole(target, key, value, remarks);
    for (const auto& member : value.items())
        offerWhole({target.object[key], target.name, target.source}, member.key(), member.value(), remarks);
}

}  // namespace baker
