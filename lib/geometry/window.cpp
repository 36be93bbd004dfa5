#include "geometry/window.hpp"

#include "geometry/clipper_paths.hpp"

namespace baker {
namespace {

/// Between loose coordinates and Clipper's integers, by a power of two so that round numbers stay exact.
class FineGrid {
public:
    explicit FineGrid(const Box& bounds) {
        const double largest = std::max({-bounds.min.x, -bounds.min.z, bounds.max.x, bounds.max.z, 1e-9});
        steps_ = std::ldexp(1.0, 48 - std::ilogb(largest));
    }

    ClipperLib::Path pathOf(const std::vector<Vec2>& ring) const {
        ClipperLib::Path path;
        for (const Vec2 vertex : ring)
            path.emplace_back(std::llround(vertex.x * steps_), std::llround(vertex.z * steps_));
        return path;
    }

    std::vector<Vec2> ringOf(const ClipperLib::Path& path) const {
        std::vector<Vec2> ring;
        for (const ClipperLib::IntPoint& p : path)
            ring.push_back({static_cast<double>(p.X) / steps_, static_cast<double>(p.Y) / steps_});
        return ring;
    }

private:
    double steps_;
};

/// What a ring winds round within a frame, with the inside on the left.
ClipperLib::Paths insideWithin(const ClipperLib::Path& ring, const ClipperLib::Path& frame) {
    ClipperLib::Clipper clipper;
    clipper.PreserveCollinear(true);
    clipper.AddPath(ring, ClipperLib::ptSubject, true);
    clipper.AddPath(frame, ClipperLib::ptClip, true);
    ClipperLib::Paths inside;
    clipper.Execute(ClipperLib::ctIntersection, inside, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    return inside;
}

}  // namespace

std::vector<LoosePolygon> partsWithin(const LoosePolygon& polygon, const Box& window) {
    Box bounds;
    for (const std::vector<Vec2>& ring : polygon) {
        for (const Vec2 vertex : ring) bounds = bounds.with(vertex);
    }
    const Box box = window.within(bounds);
    if (box.isEmpty()) return {};
    const FineGrid grid(bounds);
    const ClipperLib::Path frame =
        grid.pathOf({box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}});

    ClipperLib::Clipper clipper;
    clipper.PreserveCollinear(true);
    for (const std::vector<Vec2>& ring : polygon) {
        clipper.AddPaths(insideWithin(grid.pathOf(ring), frame),
                         &ring == polygon.data() ? ClipperLib::ptSubject : ClipperLib::ptClip, true);
    }
    ClipperLib::PolyTree tree;
    clipper.Execute(ClipperLib::ctDifference, tree, ClipperLib::pftNonZero, ClipperLib::pftNonZero);

    std::vector<LoosePolygon> parts;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole()) continue;
        LoosePolygon& part = parts.emplace_back(LoosePolygon{grid.ringOf(node->Contour)});
        for (const ClipperLib::PolyNode* hole : node->Childs) part.push_back(grid.ringOf(hole->Contour));
    }
    return parts;
}

}  // namespace baker
