#include "geometry/filled_area.hpp"

#include <clipper.hpp>

namespace baker {
namespace {

/// Positive when it runs counter-clockwise.
double signedAreaWithin(const Contour& contour) {
    double twice = 0;
    for (std::size_t i = 1; i + 1 < contour.size(); ++i)
        twice += cross(contour[i] - contour[0], contour[i + 1] - contour[0]);
    return twice / 2;
}

/// Clipper works in whole numbers. A power of two scales to them, so that round numbers stay round.
class ScaledClipper {
public:
    explicit ScaledClipper(const Box& all) {
        constexpr int bits = 40;
        if (!all.isEmpty()) std::frexp(std::max({-all.min.x, -all.min.z, all.max.x, all.max.z}), &shift_);
        shift_ = bits - shift_;
    }

    void add(const Contour& contour, ClipperLib::PolyType role, bool isReversed = false) {
        ClipperLib::Path path;
        for (const Vec2 vertex : contour)
            path.emplace_back(std::llround(std::ldexp(vertex.x, shift_)),
                              std::llround(std::ldexp(vertex.z, shift_)));
        if (isReversed) ClipperLib::ReversePath(path);
        clipper_.AddPath(path, role, true);
    }

    void add(const FilledArea& pieces, ClipperLib::PolyType role) {
        for (const FilledPiece& piece : pieces) {
            for (const Contour& contour : piece)
                add(contour, role, (signedAreaWithin(contour) > 0) != (&contour == piece.data()));
        }
    }

    FilledArea run(ClipperLib::ClipType how, ClipperLib::PolyFillType rule) {
        ClipperLib::PolyTree tree;
        clipper_.Execute(how, tree, rule, rule);
        FilledArea pieces;
        std::vector<const ClipperLib::PolyNode*> outlines(tree.Childs.begin(), tree.Childs.end());
        for (std::size_t i = 0; i < outlines.size(); ++i) {
            FilledPiece& piece = pieces.emplace_back(FilledPiece{unscaled(outlines[i]->Contour)});
            for (const ClipperLib::PolyNode* hole : outlines[i]->Childs) {
                piece.push_back(unscaled(hole->Contour));
                outlines.insert(outlines.end(), hole->Childs.begin(), hole->Childs.end());
            }
        }
        return pieces;
    }

private:
    Contour unscaled(const ClipperLib::Path& path) const {
        Contour contour;
        for (const ClipperLib::IntPoint& p : path)
            contour.push_back({std::ldexp(static_cast<double>(p.X), -shift_),
                               std::ldexp(static_cast<double>(p.Y), -shift_)});
        return contour;
    }

    ClipperLib::Clipper clipper_;
    int shift_ = 0;
};

std::vector<std::pair<Vec2, Vec2>> segmentsAlong(std::span<const Contour> contours) {
    std::vector<std::pair<Vec2, Vec2>> segments;
    for (const Contour& contour : contours) {
        for (std::size_t i = 0; i < contour.size(); ++i) segments.emplace_back(contour[i], after(contour, i));
    }
    return segments;
}

std::vector<Box> boxesRound(const std::vector<std::pair<Vec2, Vec2>>& segments) {
    std::vector<Box> boxes;
    boxes.reserve(segments.size());
    for (const auto& [from, to] : segments) boxes.push_back(Box::of(from, to));
    return boxes;
}

/// Negative when two segments cross, and 0 when they touch, given that their boxes meet.
double separation(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return std::max(cross(b - a, c - a) * cross(b - a, d - a), cross(d - c, a - c) * cross(d - c, b - c));
}

}  // namespace

FilledArea filledBy(std::span<const Contour> contours, FillRule rule) {
    ScaledClipper clipper(boxRound(contours));
    for (const Contour& contour : contours) clipper.add(contour, ClipperLib::ptSubject);
    return clipper.run(ClipperLib::ctUnion,
                       rule == FillRule::EvenOdd ? ClipperLib::pftEvenOdd : ClipperLib::pftNonZero);
}

FilledArea combined(const FilledArea& first, const FilledArea& second, Combination how) {
    ScaledClipper clipper(boxRound(first).with(boxRound(second)));
    clipper.add(first, ClipperLib::ptSubject);
    clipper.add(second, ClipperLib::ptClip);
    if (how == Combination::Either) return clipper.run(ClipperLib::ctUnion, ClipperLib::pftPositive);
    return clipper.run(how == Combination::Both ? ClipperLib::ctIntersection : ClipperLib::ctDifference,
                       ClipperLib::pftPositive);
}

std::vector<Contour> contoursOf(const FilledArea& pieces) {
    std::vector<Contour> contours;
    for (const FilledPiece& piece : pieces) contours.insert(contours.end(), piece.begin(), piece.end());
    return contours;
}

Box boxRound(std::span<const Contour> contours) {
    Box box;
    for (const Contour& contour : contours) {
        for (const Vec2 vertex : contour) box = box.with(vertex);
    }
    return box;
}

Box boxRound(const FilledArea& pieces) {
    Box box;
    for (const FilledPiece& piece : pieces) box = box.with(boxRound(piece));
    return box;
}

double coveredArea(const FilledArea& pieces) {
    double area = 0;
    for (const FilledPiece& piece : pieces) {
        for (const Contour& contour : piece)
            area += std::abs(signedAreaWithin(contour)) * (&contour == piece.data() ? 1 : -1);
    }
    return area;
}

ContourIndex::ContourIndex(std::span<const Contour> contours)
    : edges_(segmentsAlong(contours)), tree_(boxesRound(edges_)) {}

bool ContourIndex::surrounds(Vec2 point, std::size_t& steps) const {
    bool isInside = false;
    tree_.any({point, {std::numeric_limits<double>::max(), point.z}}, [&](std::size_t edge) {
        ++steps;
        const auto [a, b] = edges_[edge];
        if ((a.z > point.z) != (b.z > point.z) && (cross(b - a, point - a) > 0) == (b.z > a.z))
            isInside = !isInside;
        return false;
    });
    return isInside;
}

std::size_t ContourIndex::crossings(Vec2 from, Vec2 to, std::size_t& steps) const {
    std::size_t count = 0;
    tree_.any(Box::of(from, to), [&](std::size_t edge) {
        ++steps;
        if (separation(from, to, edges_[edge].first, edges_[edge].second) < 0) ++count;
        return false;
    });
    return count;
}

bool ContourIndex::meets(Vec2 from, Vec2 to, std::size_t& steps) const {
    return tree_.any(Box::of(from, to), [&](std::size_t edge) {
        ++steps;
        return separation(from, to, edges_[edge].first, edges_[edge].second) <= 0;
    });
}

}  // namespace baker
