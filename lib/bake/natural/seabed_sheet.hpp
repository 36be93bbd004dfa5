#pragma once

#include "bake/natural/seabed_stage.hpp"
#include "bake/natural/sheet.hpp"

namespace baker {

/// The ground under all the water round some islands, with the vertices of their waterlines. Nothing where it
/// cannot be triangulated.
std::optional<Sheet> seabedSheetOf(const SeabedPlans& plans, const Soundings& soundings);

}  // namespace baker
