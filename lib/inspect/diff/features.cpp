#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>

#include <landbake/detail/rules.hpp>

#include "base/wording.hpp"

namespace baker {
namespace {

bool isSameRing(landbake::Points a, landbake::Points b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

void compareFeature(landbake::Feature was, landbake::Feature is, Changes& changes) {
    const auto report = [&](const std::string& what, std::optional<Vec2> from = {}) {
        changes.emplace_back(changeOf(change::featureChanged, is, what)).from = from;
    };
    if (was.position() != is.position()) {
        report(fmt::format("moved {}, to {}", metres(length(is.position() - was.position())),
                           coordinates(is.position())),
               was.position());
    } else if (!isSameRing(was.polygon(), is.polygon())) {
        report("has another outline");
    }
    // Its place was compared as it is baked, so that a polygon's winding does not count.
    if (const auto what = membersChange("settings", was.settings(), is.settings(), {"at", "polygon"}))
        report(*what);
    if (const auto what = membersChange("properties", was.properties(), is.properties())) report(*what);
}

/// What a save has done that no longer counts. Empty where all does.
std::string resetOf(landbake::Feature was, landbake::Feature is) {
    using landbake::detail::Lifetime;
    if (was.kind() != is.kind())
        return fmt::format("is now a {}, which to a save is another feature", nameOf(is.kind()));
    const bool wasKept =
        was.rules().on != Trigger::None && landbake::detail::lifetimeOf(was) == Lifetime::Lasting;
    if (!wasKept || landbake::detail::lifetimeOf(is) == Lifetime::Lasting) return "";
    return is.kind() == FeatureKind::Switch ? "no longer stays on, so it is off in every save"
                                            : "no longer stays open, so it is closed in every save";
}

void compareForSaves(landbake::Feature was, landbake::Feature is, Changes& changes) {
    const auto report = [&](ChangeKind kind, const std::string& what) {
        changes.push_back(changeOf(kind, is, what, was.kind()));
    };
    if (const std::string what = resetOf(was, is); !what.empty()) return report(change::featureReset, what);
    // The other map is not at hand, to tell whether it was renamed or what is now sealed on it.
    if (!was.map().empty() &&
        !(landbake::isSameName(was.map(), is.map()) && landbake::isSameName(was.to(), is.to())))
        report(change::portalRedirected,
               fmt::format("no longer leads to {} on {}, where a save may be", was.to(), was.map()));
}

std::map<std::string_view, landbake::Region, NameOrder> namedRegionsOf(const landbake::World& world) {
    std::map<std::string_view, landbake::Region, NameOrder> regions;
    if (world.streaming().cellSize > 0) return regions;
    for (const landbake::Region region : world.regions()) regions.emplace(region.id(), region);
    return regions;
}

}  // namespace

Change changeOf(ChangeKind kind, landbake::Feature feature, std::string_view what,
                std::optional<FeatureKind> oldKind) {
    Change found{
        .kind = kind,
        .message = fmt::format("the {} {} {}", nameOf(oldKind.value_or(feature.kind())), feature.id(), what),
        .label = std::string(feature.id())};
    (kind.isBreak ? found.from : found.to) = feature.position();
    return found;
}

void compareFeatures(const landbake::World& before, const landbake::World& after, Changes& changes) {
    for (const landbake::Feature was : before.features()) {
        if (const landbake::Result<landbake::Feature> is = after.feature(was.id())) {
            compareFeature(was, *is, changes);
            compareForSaves(was, *is, changes);
        } else {
            changes.push_back(changeOf(change::featureRemoved, was, "is gone"));
        }
    }
    for (const landbake::Feature is : after.features()) {
        if (!before.feature(is.id()))
            changes.push_back(changeOf(change::featureAdded, is, "is new, at " + coordinates(is.position())));
    }
}

void compareRegions(const landbake::World& before, const landbake::World& after, Changes& changes) {
    const auto earlier = namedRegionsOf(before);
    const auto later = namedRegionsOf(after);
    for (const auto& [id, was] : earlier) {
        const auto is = later.find(id);
        if (is == later.end()) {
            changes.push_back({change::regionRemoved, "", fmt::format("the region {} is gone", id)});
        } else if (!isSameRing(was.polygon(), is->second.polygon())) {
            changes.push_back(
                {change::regionChanged, "", fmt::format("the region {} has another outline", id)});
        }
    }
    for (const auto& [id, is] : later) {
        if (!earlier.contains(id))
            changes.push_back({change::regionAdded, "", fmt::format("the region {} is new", id)});
    }
}

}  // namespace baker
