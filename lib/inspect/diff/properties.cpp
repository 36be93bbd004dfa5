#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/wording.hpp"

namespace baker {

std::optional<std::string> membersChange(std::string_view noun, std::string_view before,
                                         std::string_view after, std::initializer_list<const char*> ignored) {
    if (before == after) return std::nullopt;
    // A .land file could hold any text here, nested to any depth.
    const auto membersOf = [](std::string_view text) {
        const auto isShallow = [](int depth, nlohmann::json::parse_event_t /*event*/,
                                  const nlohmann::json& /*value*/) { return depth < 64; };
        const nlohmann::json parsed = nlohmann::json::parse(text, isShallow, false);
        return parsed.is_object() ? parsed : nlohmann::json::object();
    };
    const nlohmann::json was = membersOf(before);
    const nlohmann::json now = membersOf(after);
    std::set<std::string> keys;
    for (const auto& [one, other] : {std::pair{&was, &now}, {&now, &was}}) {
        for (const auto& member : one->items()) {
            if (!other->contains(member.key()) || other->at(member.key()) != member.value())
                keys.insert(shortened(member.key()));
        }
    }
    for (const char* key : ignored) keys.erase(key);
    if (keys.empty()) return std::nullopt;
    return fmt::format("changed its {}: {}", noun, fmt::join(keys, ", "));
}

}  // namespace baker
