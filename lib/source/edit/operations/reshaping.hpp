#pragma once

#include "source/edit/operations/things.hpp"

namespace baker::editing {

/// Replaces islands with pieces of land, and deals out all that was on them. The first piece becomes the
/// first island, whose other members all pieces get; further pieces are added, and further islands removed.
/// The islands have no errors, and at most one has a city. The pieces are valid.
void reshape(Edit& edit, const std::vector<Thing>& islands, std::vector<Polygon> pieces);

}  // namespace baker::editing
