// The geometry that the attributes of single SVG elements give.
#pragma once

#include <pugixml.hpp>

#include <string>

#include "source/import/curves.hpp"

namespace baker {

bool isSvgShape(std::string_view kind);

/// A shape's outline as path data, which is empty if it has no size. Percentages are of `viewport`. Like each
/// function here, it throws `ImportFault` for a length that cannot be read.
std::string pathDataOf(pugi::xml_node shape, Vec2 viewport);

/// Its `x` and `y`.
Vec2 positionOf(pugi::xml_node element, Vec2 viewport);

/// Its `width` and `height`, or else those of `otherwise`.
Vec2 sizeOf(pugi::xml_node element, Vec2 viewport, Vec2 otherwise);

std::optional<Box> viewBoxOf(pugi::xml_node element);

/// In pixels. A side that is missing, or is a share of the window, follows from the `viewBox`.
Vec2 pageSizeOf(pugi::xml_node root);

/// Puts the element's `viewBox` into a rectangle of that size at the origin, by its `preserveAspectRatio`.
PlaneTransform fitOf(pugi::xml_node element, Vec2 size);

}  // namespace baker
