// Picking features by their properties, with `--where`.
#pragma once

#include <map>
#include <set>

#include "source/import/drawing.hpp"

namespace baker {

/// A feature is picked if it has, for each key, one of that key's values. Letter case does not count.
class FeatureFilter {
public:
    /// Each is KEY=VALUE.
    explicit FeatureFilter(const std::vector<std::string>& conditions);

    bool picks(const DrawnFeature& feature);

    /// Says how many features were left out. Throws `ImportFault`, with what the file has, if all were.
    void report(Remarks& remarks) const;

private:
    struct Condition {
        std::vector<std::string> values;  ///< In lower case.
        std::set<std::string> seen;       ///< Some of the values that the file has.
        bool isEverMet = false;
    };

    bool meets(const Json& properties, const std::string& key, Condition& condition);
    std::string advice() const;

    std::string flags_;
    std::map<std::string, Condition> conditions_;  ///< By key, in lower case.
    std::set<std::string> seenKeys_;
    std::size_t picked_ = 0, leftOut_ = 0;
    std::string firstLeftOut_;
};

/// Where a property says that some of the polygons are water: which they are, and the flag that leaves them
/// out.
std::optional<Note> noteOnWater(const Drawing& drawing);

}  // namespace baker
