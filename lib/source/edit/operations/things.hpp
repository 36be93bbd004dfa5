// What can be selected: an island or one of its parts, a feature or a region.
#pragma once

#include <set>

#include "source/edit/operations/edit.hpp"

namespace baker::editing {

enum class Kind { Island, Anchor, Beach, Hole, Zone, Formation, Scatter, Feature, Region };

struct Thing {
    Kind kind = Kind::Island;
    std::size_t island = 0;  ///< For a part of an island.
    std::size_t index = 0;   ///< Within its list.

    auto operator<=>(const Thing&) const = default;

    bool isPart() const { return kind != Kind::Island && kind != Kind::Feature && kind != Kind::Region; }
    Thing owner() const { return {Kind::Island, 0, island}; }
    std::string pointer() const;
    /// The thing is in the document.
    Json& in(Json& document) const;
};

/// The keys and numbers that a pointer is made of.
std::vector<std::string> stepsOf(const std::string& pointer);

/// Refuses a pointer that leads to no thing of this document.
Thing thingAt(const Json& document, const std::string& pointer);

/// The request's `things`, each once, less the parts of islands that are among them.
std::vector<Thing> thingsOf(const Edit& edit);
/// The same, refusing all but islands.
std::vector<Thing> islandsOf(const Edit& edit);
/// The thing that a member of the request points at, which must be an island or a feature as asked.
Thing thingOf(const Edit& edit, const char* key, Kind kind);

/// The schema of that kind of thing.
const Json& schemaOf(Kind kind);
/// What a message calls it: its id, if it has one.
std::string nameOf(const Json& thing);
/// Whether the feature is a portal to the spawn of this map that has that id.
bool leadsTo(const Json& feature, const Json& id);

/// Adds it at the end of its list, and to what the edit has made.
Thing append(Edit& edit, Kind kind, std::size_t island, Json value);
/// Takes it out of its list, and a list that is then empty out of the document.
void erase(Json& document, Thing thing);
/// Erases them, with the beaches of a hole, and remarks on what then lacks something.
void removeAll(Edit& edit, std::set<Thing> things);

}  // namespace baker::editing
