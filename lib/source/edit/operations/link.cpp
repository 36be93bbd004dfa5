// Ties two features together, by the names that they share.
#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

std::string kindOf(const Json& feature) { return textOf(memberOf(feature, "kind")); }

bool takes(const Json& feature, const char* key) {
    return isTakenBy(schemaOf(Kind::Feature)["properties"][key], kindOf(feature));
}

/// Says so where that breaks an earlier link.
void setLink(Edit& edit, Json& feature, const char* key, const Json& name) {
    const Json old = memberOf(feature, key);
    if (nameKey(old) == nameKey(name)) return;
    if (!nameKey(old).empty())
        edit.remark(R"(the "{}" of {} was {}, and is now {})", key, nameOf(feature), describe(old),
                    describe(name));
    feature[key] = name;
}

Names flagsOf(const Json& document) {
    Json::array_t users = elementsOf(document, "features");
    for (const Json& feature : elementsOf(document, "features")) {
        const Json::array_t& items = elementsOf(feature, "items");
        users.insert(users.end(), items.begin(), items.end());
    }
    for (const Json& flag : elementsOf(memberOf(document, "settings"), "gameFlags"))
        users.push_back({{"grants", flag}});
    return {users, {"grants", "needs"}};
}

/// Its id, where the designer has given it one, and that is no flag yet.
std::string flagFor(const Json& document, const Json& pickup) {
    Names flags = flagsOf(document);
    const std::string id = textOf(memberOf(pickup, "id"));
    return id.empty() || id.starts_with("pickup_") || flags.has(id) ? flags.next("key") : id;
}

/// A pickup, or the first item of a shop that grants a flag. Where there is none, it is made to grant one.
Json flagFrom(const Json& document, Json& feature) {
    const auto grants = [](const Json& giver) { return !nameKey(memberOf(giver, "grants")).empty(); };
    if (kindOf(feature) == "pickup") {
        if (!grants(feature)) feature["grants"] = flagFor(document, feature);
        return feature["grants"];
    }
    const Json::array_t& items = elementsOf(feature, "items");
    if (const auto item = std::ranges::find_if(items, grants); item != items.end()) return (*item)["grants"];
    const std::string flag = flagsOf(document).next("key");
    const Json item = {
        {"id", Names(items, {"id"}).next("key")}, {"price", 0}, {"grants", flag}, {"once", true}};
    arrayAt(feature, "items").push_back(item);
    return flag;
}

bool tryLink(Edit& edit, Json& from, Json& to) {
    if (kindOf(from) == "switch" && kindOf(to) != "switch" && takes(to, "signal")) {
        if (nameKey(memberOf(from, "signal")).empty())
            from["signal"] = Names(elementsOf(edit.document, "features"), {"signal"}).next("signal");
        setLink(edit, to, "signal", from["signal"]);
    } else if (kindOf(from) == "portal" && kindOf(to) == "spawn" && !nameKey(memberOf(to, "id")).empty()) {
        from.erase("map");
        from["to"] = to["id"];
    } else if ((kindOf(from) == "pickup" || kindOf(from) == "shop") && takes(to, "needs")) {
        setLink(edit, to, "needs", flagFrom(edit.document, from));
    } else {
        return false;
    }
    return true;
}

}  // namespace

void linkFeatures(Edit& edit) {
    Json& one = thingOf(edit, "from", Kind::Feature).in(edit.document);
    Json& other = thingOf(edit, "to", Kind::Feature).in(edit.document);
    if (&one == &other) refuse("{} cannot be linked to itself", nameOf(one));
    if (!tryLink(edit, one, other) && !tryLink(edit, other, one))
        refuse(
            "{} cannot be linked to {}: link a switch to what it drives, a portal to a spawn, or a pickup or "
            "a shop to what needs its flag",
            nameOf(one), nameOf(other));
}

}  // namespace baker::editing
