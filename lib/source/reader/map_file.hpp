#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/json/cursor.hpp"
#include "source/reader/normalize.hpp"

namespace baker {

class Field;

/// A map file, read and checked as far as that goes without baking it.
class MapFile {
public:
    /// `name` is what messages call the file. For a file past `limit::fileBytes`, use `tooLarge`.
    MapFile(std::string name, std::string text, LostHarbors lost = LostHarbors::Unknown);

    /// The whole report on a file that is too large to read.
    static Diagnostic tooLarge(std::string name);

    /// What could be read, also when the file has errors, so that the stages can report on the rest.
    const Map& map() const { return map_; }

    /// The map as JSON, in a form that layout, comments, letter case and the like do not change.
    const std::string& normalText() const { return normalText_; }

    const Spelling& spelling() const { return spelling_; }

    /// Whether it is a warning that its island or feature silences.
    bool allows(const Diagnostic& diagnostic) const;

    /// The reader's diagnostics and those of the stages, ready to show: less the warnings that an island
    /// or a feature allows, each with its file, island and position, in the order of the file.
    Diagnostics report(Diagnostics fromStages = {}) const;

private:
    /// What a report needs to know of each element of `islands` or `features`, read or not.
    struct Entry {
        std::optional<std::string> id;  ///< An island's.
        std::vector<std::string> allowed;
        Box area;
    };

    void read(Json document);
    void readIslands(const Field& root);
    void readFeatures(const Field& root);
    const Entry* entryAt(const std::string& writtenPointer) const;

    std::string name_, text_;
    JsonTokens tokens_;
    LostHarbors lostHarbors_;
    Spelling spelling_;
    std::vector<Entry> islandEntries_, featureEntries_;
    Diagnostics diagnostics_;
    Map map_;
    std::string normalText_;
};

}  // namespace baker
