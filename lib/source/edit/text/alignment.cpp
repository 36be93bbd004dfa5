#include "source/edit/text/alignment.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace baker {
namespace {

/// Equal values have one fingerprint, as 6 and 6.0 do.
std::string fingerprintOf(const Json& value) {
    if (value.is_number()) return fmt::to_string(value.get<double>() + 0.0);
    if (value.is_string()) return value;
    if (value.is_primitive()) return value.dump();
    std::string whole = "[";
    for (const Json& part : value) whole += fingerprintOf(part) + ",";
    return whole + "]";
}

std::string idOrFingerprintOf(const Json& element) {
    return element.contains("id") ? "id " + fingerprintOf(element["id"]) : "is " + fingerprintOf(element);
}

/// Empty for an element that has none, or that is known by its id.
std::string typeOrKindOf(const Json& element) {
    for (const char* key : {"type", "kind"}) {
        if (element.contains(key) && !element.contains("id")) return fingerprintOf(element[key]);
    }
    return "";
}

/// A thing with another id is the same thing only if it was renamed, and so is still in its place.
bool mayHaveBecome(const Json& before, const Json& after) {
    if (!before.contains("id") || !after.contains("id")) return true;
    const auto hasMoved = [&](const char* key) {
        return before.value(key, Json()) != after.value(key, Json());
    };
    return !hasMoved("polygon") && !hasMoved("at");
}

class ElementAligner {
public:
    ElementAligner(const Json& before, const Json& after)
        : before_(before), after_(after), origins_(after.size()), isTaken_(before.size()) {}

    std::vector<std::optional<std::size_t>> align() && {
        pairEqualEnds();
        pairBy(idOrFingerprintOf);
        if (before_.size() != after_.size()) {
            pairBy(typeOrKindOf);
        } else if (!after_.empty() && !after_[0].is_object() && 2 * pairs_ <= after_.size()) {
            // When a whole ring moves, a vertex may land where another was.
            for (std::size_t i = 0; i < after_.size(); ++i) pair(i, i);
        }
        pairInOrder();
        return std::move(origins_);
    }

private:
    void pair(std::size_t from, std::size_t to) {
        origins_[to] = from;
        isTaken_[from] = true;
        ++pairs_;
    }

    void pairEqualEnds() {
        std::size_t same = 0;
        for (; same < std::min(before_.size(), after_.size()) && before_[same] == after_[same]; ++same)
            pair(same, same);
        for (std::size_t from = before_.size(), to = after_.size();
             std::min(from, to) > same && before_[from - 1] == after_[to - 1];)
            pair(--from, --to);
    }

    void pairBy(std::string (*keyOf)(const Json&)) {
        std::multimap<std::string, std::size_t> left;
        for (std::size_t from = 0; from < before_.size(); ++from) {
            if (!isTaken_[from]) left.emplace(keyOf(before_[from]), from);
        }
        left.erase("");
        for (std::size_t to = 0; to < after_.size() && !left.empty(); ++to) {
            if (origins_[to]) continue;
            const std::string key = keyOf(after_[to]);
            const auto found = left.lower_bound(key);
            if (found == left.end() || found->first != key) continue;
            pair(found->second, to);
            left.erase(found);
        }
    }

    void pairInOrder() {
        for (std::size_t to = 0, next = 0; to < after_.size(); ++to) {
            if (!origins_[to] && next < before_.size() && !isTaken_[next] &&
                mayHaveBecome(before_[next], after_[to]))
                pair(next, to);
            if (const std::optional<std::size_t> origin = origins_[to]) next = *origin + 1;
        }
    }

    const Json &before_, &after_;
    std::vector<std::optional<std::size_t>> origins_;
    std::vector<bool> isTaken_;
    std::size_t pairs_ = 0;
};

}  // namespace

std::vector<std::optional<std::size_t>> originsOfElements(const Json& before, const Json& after) {
    return ElementAligner(before, after).align();
}

}  // namespace baker
