// Between rings and Clipper's paths, in millimetres. For this layer alone.
#pragma once

#include <clipper.hpp>

#include "base/plane.hpp"

namespace baker {

inline ClipperLib::Path toPath(const Ring& ring) {
    ClipperLib::Path path;
    for (const Point vertex : ring) path.emplace_back(vertex.x, vertex.z);
    return path;
}

inline Ring toRing(const ClipperLib::Path& path) {
    Ring ring;
    for (const ClipperLib::IntPoint& p : path)
        ring.push_back({static_cast<std::int32_t>(p.X), static_cast<std::int32_t>(p.Y)});
    return ring;
}

inline std::vector<Polygon> polygonsOf(const ClipperLib::PolyTree& tree) {
    std::vector<Polygon> polygons;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole()) continue;
        Polygon& polygon = polygons.emplace_back(Polygon{toRing(node->Contour)});
        for (const ClipperLib::PolyNode* hole : node->Childs) polygon.push_back(toRing(hole->Contour));
    }
    return polygons;
}

}  // namespace baker
