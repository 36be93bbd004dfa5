// Between rings and Clipper's paths, in millimetres. For this layer alone.
#pragma once

#include <clipper.hpp>

#include "model/plane.hpp"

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

}  // namespace baker
