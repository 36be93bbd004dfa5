#pragma once

#include <pugixml.hpp>

#include "geometry/filled_area.hpp"

namespace baker {

/// Counts the work that an SVG file asks for, and does those parts that can cost more than their size. Each
/// call throws `ImportFault` past a limit, at that element.
class SvgBudget {
public:
    /// An element that is drawn again, for a `<use>`, a clip path or a mask.
    void addCopy(pugi::xml_node element, pugi::xml_node at);
    void addPoints(std::size_t points, pugi::xml_node at);
    std::size_t pointsLeft() const;
    /// Comparisons, of edges, of boxes, or of elements with CSS selectors.
    void addSteps(std::size_t steps, pugi::xml_node at);

    FilledArea fill(std::vector<Contour> contours, FillRule rule, pugi::xml_node at);
    FilledArea combine(const FilledArea& first, const FilledArea& second, Combination how, pugi::xml_node at);

private:
    std::size_t countCrossings(std::span<const Contour> contours, pugi::xml_node at);

    std::size_t copies_ = 0, copiedBytes_ = 0, points_ = 0, steps_ = 0;
};

}  // namespace baker
