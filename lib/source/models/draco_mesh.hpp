#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "source/models/model_input.hpp"

namespace baker {

struct DracoMesh {
    std::vector<std::uint32_t> indices;  ///< Three vertex indices for each triangle.
    /// By Draco's ids. Whole numbers are not normalized.
    std::map<std::size_t, std::vector<float>> attributes;
};

/// Nothing when it is damaged.
std::optional<DracoMesh> decodeDraco(std::string_view bytes, ModelBudget& budget);

}  // namespace baker
