#include "inspect/diff/locks.hpp"

namespace baker {
namespace {

/// A save goes by the features that gave a key, so a key that is renamed in all its places is the same.
bool isSameKey(std::string_view was, const Keys& before, std::string_view is, const Keys& after) {
    const auto gave = before.givers.find(was);
    if (gave == before.givers.end()) return landbake::isSameName(was, is);
    const auto give = after.givers.find(is);
    return (before.outlastGivers && landbake::isSameName(was, is)) ||
           (give != after.givers.end() && std::ranges::includes(give->second, gave->second, NameOrder()));
}

}  // namespace

Locks::Locks(const landbake::World& world) {
    for (const landbake::Feature feature : world.features()) {
        const auto note = [&](Keys& keys, std::string_view needed, std::string_view given) {
            if (!needed.empty()) keys.needed.emplace(needed);
            if (!given.empty()) keys.givers[std::string(given)].emplace(feature.id());
        };
        const bool sends = sendsSignal(feature);
        note(signals, sends ? "" : feature.signal(), sends ? feature.signal() : "");
        note(flags, feature.needs(), feature.grants());
        for (const landbake::ShopItem item : feature.items()) note(flags, item.needs(), item.grants());
    }
}

NameSet missingKeys(const Keys& before, const Keys& after, bool isPartOfWorld) {
    NameSet missing = after.needed;
    std::erase_if(missing, [&](const std::string& key) {
        return after.givers.contains(key) ||
               (!before.givers.contains(key) && (isPartOfWorld || before.needed.contains(key)));
    });
    return missing;
}

bool opensAlike(landbake::Feature was, const Locks& before, landbake::Feature is, const Locks& after) {
    const bool isSameSignal = isSameKey(was.signal(), before.signals, is.signal(), after.signals);
    const bool isSameFlag = isSameKey(was.needs(), before.flags, is.needs(), after.flags);
    for (unsigned ways = 0; ways < 8; ++ways) {
        const bool isSetOff = (ways & 1U) != 0 && hasTrigger(was);
        const bool hears = (ways & 2U) != 0 && !was.signal().empty();
        const bool holds = (ways & 4U) != 0 && !was.needs().empty();
        const bool wasHarmless =
            was.rules().damage > 0 || was.passage(isSetOff, hears, holds) != landbake::Passage::Closed;
        if (wasHarmless &&
            is.passage(isSetOff, hears && isSameSignal, holds && isSameFlag) == landbake::Passage::Closed)
            return false;
    }
    return true;
}

}  // namespace baker
