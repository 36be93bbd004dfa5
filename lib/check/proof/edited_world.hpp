#pragma once

#include "bake/pieces/world_shapes.hpp"

namespace baker {

/// A world that reads the caller's tables in place, but for the records of its features, which it copies and
/// passes through `edit`. An edit leaves each feature's shape and bounds as they are.
class EditedWorld {
public:
    template <class Edit>
    EditedWorld(landbake::detail::Tables tables, const Edit& edit)
        : features_(tables.atlas.features.begin(), tables.atlas.features.end()) {
        std::ranges::for_each(features_, edit);
        tables.atlas.features = features_;
        world_ = worldOf(tables);
    }

    const landbake::World& operator*() const { return world_; }

private:
    std::vector<landbake::detail::FeatureRecord> features_;
    landbake::World world_;
};

}  // namespace baker
