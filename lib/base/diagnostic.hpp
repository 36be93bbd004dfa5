#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/plane.hpp"

namespace baker {

enum class Severity { Error, Warning };

inline std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

/// A kind of mistake. Scripts match on the name, so it never changes.
struct Code {
    std::string_view name;
    Severity severity;
    friend bool operator==(const Code&, const Code&) = default;
};

namespace code {
inline constexpr Code syntax{"syntax", Severity::Error};
inline constexpr Code duplicateKey{"duplicate-key", Severity::Error};
inline constexpr Code schema{"schema", Severity::Error};
inline constexpr Code limit{"limit", Severity::Error};
inline constexpr Code badId{"bad-id", Severity::Error};
inline constexpr Code duplicateId{"duplicate-id", Severity::Error};
inline constexpr Code duplicateCity{"duplicate-city", Severity::Error};
inline constexpr Code badProfile{"bad-profile", Severity::Error};
inline constexpr Code selfIntersection{"self-intersection", Severity::Error};
inline constexpr Code badHole{"bad-hole", Severity::Error};
inline constexpr Code harborEdge{"harbor-edge", Severity::Error};
inline constexpr Code geometryFailed{"geometry-failed", Severity::Error};
inline constexpr Code brokenLink{"broken-link", Severity::Error};
inline constexpr Code badStart{"bad-start", Severity::Error};
inline constexpr Code badImage{"bad-image", Severity::Error};

// The schema lists the warnings too, as the values of `allow`.
inline constexpr Code unknownKey{"unknown-key", Severity::Warning};
inline constexpr Code unknownCode{"unknown-code", Severity::Warning};
inline constexpr Code tooFewVertices{"too-few-vertices", Severity::Warning};
inline constexpr Code repeatedVertex{"repeated-vertex", Severity::Warning};
inline constexpr Code harborWidth{"harbor-width", Severity::Warning};
inline constexpr Code anchorEdge{"anchor-edge", Severity::Warning};
inline constexpr Code anchorT{"anchor-t", Severity::Warning};
inline constexpr Code anchorOffGround{"anchor-off-ground", Severity::Warning};
inline constexpr Code anchorInland{"anchor-inland", Severity::Warning};
inline constexpr Code farFromShore{"far-from-shore", Severity::Warning};
inline constexpr Code noTop{"no-top", Severity::Warning};
inline constexpr Code overlap{"overlap", Severity::Warning};
inline constexpr Code noDock{"no-dock", Severity::Warning};
inline constexpr Code extraDock{"extra-dock", Severity::Warning};
inline constexpr Code dockOnCliff{"dock-on-cliff", Severity::Warning};
inline constexpr Code noPatrolWater{"no-patrol-water", Severity::Warning};
inline constexpr Code turretOnLand{"turret-on-land", Severity::Warning};
inline constexpr Code unreachableHarbor{"unreachable-harbor", Severity::Warning};
inline constexpr Code noShipFits{"no-ship-fits", Severity::Warning};
inline constexpr Code missingPrefab{"missing-prefab", Severity::Warning};
inline constexpr Code missingTexture{"missing-texture", Severity::Warning};
inline constexpr Code offIsland{"off-island", Severity::Warning};
inline constexpr Code nothingScattered{"nothing-scattered", Severity::Warning};
inline constexpr Code misplacedFormation{"misplaced-formation", Severity::Warning};
inline constexpr Code terracedHeights{"terraced-heights", Severity::Warning};
inline constexpr Code noEffect{"no-effect", Severity::Warning};
inline constexpr Code deadlyCost{"deadly-cost", Severity::Warning};
inline constexpr Code outsideRegions{"outside-regions", Severity::Warning};
inline constexpr Code overBudget{"over-budget", Severity::Warning};
inline constexpr Code unsentSignal{"unsent-signal", Severity::Warning};
inline constexpr Code unheardSignal{"unheard-signal", Severity::Warning};
inline constexpr Code ungrantedFlag{"ungranted-flag", Severity::Warning};
inline constexpr Code unknownCurrency{"unknown-currency", Severity::Warning};
inline constexpr Code misplacedSpawn{"misplaced-spawn", Severity::Warning};
inline constexpr Code moverAground{"mover-aground", Severity::Warning};
inline constexpr Code barrierGap{"barrier-gap", Severity::Warning};
inline constexpr Code unreachableFeature{"unreachable-feature", Severity::Warning};
inline constexpr Code unreachableCity{"unreachable-city", Severity::Warning};
inline constexpr Code unaffordable{"unaffordable", Severity::Warning};
inline constexpr Code trap{"trap", Severity::Warning};
inline constexpr Code unproved{"unproved", Severity::Warning};
inline constexpr Code noProof{"no-proof", Severity::Warning};
}  // namespace code

/// Bytes `begin` to `end - 1` of the map file.
struct TextSpan {
    std::size_t begin = 0, end = 0;
};

/// A place in the map file, and on the sea. Whoever finds a mistake gives the pointer, and the area where
/// that is less than the island; `MapFile::report` adds the rest.
struct Place {
    Place() = default;
    Place(std::string jsonPointer, bool isAtKey = false, std::optional<TextSpan> knownSpan = {})
        : pointer(std::move(jsonPointer)), atKey(isAtKey), span(knownSpan) {}
    Place(std::string jsonPointer, const Box& onSea) : pointer(std::move(jsonPointer)), area(onSea) {}
    Place(std::string jsonPointer, Vec2 spot) : Place(std::move(jsonPointer), Box{spot, spot}) {}

    std::string pointer;  ///< A JSON pointer.
    bool atKey = false;   ///< The member's name, not its value.
    std::optional<TextSpan> span;
    std::optional<Box> area;

    std::size_t line = 1, column = 1;  ///< From 1; columns count characters.
    /// The line, cut short where it is long: what comes before the place, the place, and what follows.
    std::string lead, token, tail;
};

/// The other place of a mistake that has two.
struct Note {
    std::string message;
    Place place;
};

/// One change of the map's text.
struct FixStep {
    /// A key or a value, by its pointer. In a text that is not JSON it is the place's span, which may be
    /// empty.
    Place place;
    /// What stands there afterwards, as it is written. With none, the member or element is removed.
    std::optional<std::string> text;
};

struct Diagnostic {
    Code code;
    Place place;
    std::string message;
    std::string hint;  ///< What to do about it.
    std::optional<Note> note;
    std::optional<std::string> island;  ///< Added by `MapFile::report`, as is the file.
    std::string file;
    std::vector<FixStep> fix;  ///< Does what the hint says, where that has one right answer.
};

using Diagnostics = std::vector<Diagnostic>;

std::size_t countOf(Severity severity, const Diagnostics& diagnostics);

Diagnostics errorsAmong(Diagnostics diagnostics);

void append(Diagnostics& all, Diagnostics more);

}  // namespace baker
