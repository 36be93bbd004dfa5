// What an SVG file shows, as a browser would work it out, before anything is taken for land or water.
#pragma once

#include <memory>

#include "source/import/drawing.hpp"
#include "source/import/svg_budget.hpp"

namespace baker {

/// One shape where it shows, in the page's pixels, with z down.
struct Figure {
    pugi::xml_node element;  ///< The shape, or the `<use>` that shows it.
    FilledArea area;
    /// "#rrggbb" where it is a plain colour. Empty for a shape that is only an outline.
    std::string fill;
    bool isStroked = false;
    bool isRound = false;     ///< A circle or an ellipse.
    bool isLabelled = false;  ///< Itself, rather than through a group.
    /// Its own, over those of its groups. Figures that have none of their own share their group's.
    std::shared_ptr<const Json> properties;
};

struct Painting {
    std::vector<Figure> figures;  ///< From the bottom up. Each has an area.
    Box page;                     ///< Empty where the file gives no size.
};

/// Curves are as fine as a map at 1:`scale` needs. Throws `ImportFault`.
Painting paintSvg(pugi::xml_node root, double scale, SvgBudget& budget, Remarks& remarks);

}  // namespace baker
