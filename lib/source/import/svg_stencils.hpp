// The geometry of clip paths and masks.
#pragma once

#include "source/import/curves.hpp"
#include "source/import/svg_painter.hpp"

namespace baker {

/// From the unit square to the box round the figures, in the coordinates that `frame` maps to the page.
PlaneTransform unitBoxOf(const std::vector<Figure>& figures, const PlaneTransform& frame);

/// What a stencil of these shapes lets through. With `isByLight`, a dark shape hides what those under it
/// show.
FilledArea shownBy(std::vector<Figure> cutters, bool isByLight, SvgBudget& budget, pugi::xml_node at);

/// Leaves the figure with the part of it that is shown, which may be nothing.
void cutTo(const FilledArea& shown, Figure& figure, SvgBudget& budget);

}  // namespace baker
