#pragma once

#include "model/baked.hpp"
#include "sea/contacts.hpp"

namespace baker {

/// Fills in the stretches and the shore's cells and lists, in an index that has its edges.
void buildShoreTree(LandIndex& land, const Contacts& contacts);

}  // namespace baker
