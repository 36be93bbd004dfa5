// Works a shore as with a sculptor's brush. It takes only sums, products and square roots, so it gives the
// same bits on every platform.
#pragma once

#include "geometry/pliant_shore.hpp"
#include "geometry/roughen.hpp"

namespace baker {

/// `size` is about the island's width, in metres.
void roundCorners(PliantShore& shore, double size);

/// Makes headlands, bays and coves, with strokes of ever smaller radii. A stroke bends all the shore that is
/// near it, so a spit winds and keeps its width. `shore` was made from `sketch`.
void carveCoast(PliantShore& shore, const Polygon& sketch, const Roughness& roughness, Interval radii);

}  // namespace baker
