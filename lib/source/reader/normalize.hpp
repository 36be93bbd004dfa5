#pragma once

#include <map>
#include <string>

#include "base/diagnostic.hpp"
#include "source/reader/schema.hpp"

namespace baker {

/// How a file's pointers differ from those of its normal form.
struct Spelling {
    bool isBareArray = false;
    std::map<std::string, std::string> keys;  ///< From a member's normal pointer to its key as written.

    std::string asWritten(const std::string& normalPointer) const;
};

/// The key of `members` that differs from this one in letter case at most.
std::optional<std::string> matchingKey(const std::string& key, const Json& members);

/// Rewrites a map into the one form that the schema spells: a top-level object, keys and known words in the
/// schema's letter case, 6.0 as 6, and no optional member that is null. Unknown keys are reported and
/// removed. The designer's own `properties` are left alone.
Spelling normalize(Json& map, Diagnostics& diagnostics);

/// The same for a file of another schema, in which an unknown key is an error.
Spelling normalizeStrictly(Json& document, const Json& schema, Diagnostics& diagnostics);

}  // namespace baker
