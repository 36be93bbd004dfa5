#pragma once

#include <nlohmann/json.hpp>

#include <optional>

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// The map's `settings` over the schema's defaults, and each island's own values over those.
class SettingsReader {
public:
    SettingsReader(Field settings, Diagnostics& diagnostics);

    MapSettings shared() const;
    const Field& given() const { return given_; }

    /// Fills in the island's profile, patrol, turrets and safe zone; its size is set. A value that is at
    /// fault falls back on the default, and marks the island so that no stage warns about that default.
    void applyTo(MapIsland& island, const Field& entry);

private:
    bool checkProfile(const Profile& profile, const Field& given, std::string_view owner);
    bool checkPatrol(const PatrolSettings& patrol, const Field& given);

    Field given_;
    Json values_;
    Diagnostics& diagnostics_;
    std::array<bool, sizeNames.size()> profileIsSound_{};
    bool harborsAreSound_ = true;
};

/// Past the limit on all patrol grids together, no harbour is baked.
void checkAllPatrols(std::vector<MapIsland>& islands, Diagnostics& diagnostics);

}  // namespace baker
