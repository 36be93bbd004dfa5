// Small questions about a drawing's rings, which are on no grid and may be invalid.
#pragma once

#include <tuple>

#include "source/import/drawing.hpp"

namespace baker {

using DrawnRing = std::vector<Vec2>;

/// Orders points by x, and then by z.
inline bool isWestOf(Vec2 a, Vec2 b) { return std::tie(a.x, a.z) < std::tie(b.x, b.z); }

inline Box boxRound(const DrawnRing& ring) {
    Box box;
    for (const Vec2 vertex : ring) box = box.with(vertex);
    return box;
}

inline bool liesWithin(const Box& inner, const Box& outer) {
    return inner.min.x >= outer.min.x && inner.min.z >= outer.min.z && inner.max.x <= outer.max.x &&
           inner.max.z <= outer.max.z;
}

/// Positive for a counter-clockwise ring.
inline double areaWoundBy(const DrawnRing& ring) {
    double twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) twice += cross(ring[i] - ring[0], after(ring, i) - ring[0]);
    return twice / 2;
}

/// A polygon of a drawing, with the shape that it is a part of.
struct ShapePart {
    DrawnPolygon* rings;
    const DrawnShape* shape;
};

/// In the drawing's order.
inline std::vector<ShapePart> shapePartsOf(Drawing& drawing) {
    std::vector<ShapePart> parts;
    for (DrawnFeature& feature : drawing.features) {
        for (DrawnShape& shape : feature.shapes) {
            for (DrawnPolygon& polygon : shape.parts) parts.push_back({&polygon, &shape});
        }
    }
    return parts;
}

/// Round the land. Markers do not count, so that a new one moves nothing.
inline Box boxRoundLand(Drawing& drawing) {
    Box box;
    for (const ShapePart& part : shapePartsOf(drawing)) {
        for (const DrawnRing& ring : *part.rings) box = box.with(boxRound(ring));
    }
    return box;
}

/// Replaces each vertex and marker by `moved(position, pointer)`.
template <class Move>
void movePositions(Drawing& drawing, const Move& moved) {
    for (const ShapePart& part : shapePartsOf(drawing)) {
        for (DrawnRing& ring : *part.rings) {
            for (Vec2& vertex : ring) vertex = moved(vertex, part.shape->pointer);
        }
    }
    for (Marker& marker : drawing.markers) marker.position = moved(marker.position, marker.pointer);
}

}  // namespace baker
