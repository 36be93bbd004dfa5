// Growing by a polygon of whole millimetres moves no point off the grid, so the curves that go into the
// union are exact. Rounded offsets along true normals can swap places, and leave cracks down to the shore.
#include "geometry/offset.hpp"

#include <array>
#include <stdexcept>

#include "base/parallel.hpp"
#include "geometry/clipper_paths.hpp"

namespace baker {
namespace {

using ClipperLib::Path;
using ClipperLib::Paths;
using landbake::detail::turn;

/// A curve crosses itself about as often as the square of its edges where the kernel is large, so long
/// loops are grown a piece at a time.
constexpr std::size_t edgesPerPiece = 64;

/// The corner of the kernel that lies farthest to the right of an edge.
std::size_t outermost(const Ring& kernel, Point way) {
    std::size_t k = 0;
    while (cross(kernel[k] - before(kernel, k), way) < 0 || cross(way, after(kernel, k) - kernel[k]) <= 0) {
        ++k;
    }
    return k;
}

/// A curve that winds round the loop's inside, round the strip that each edge sweeps, and round the fan at
/// each convex vertex.
Path sweptCurve(const Ring& loop, const Ring& kernel) {
    Path curve;
    std::size_t k = outermost(kernel, loop.front() - loop.back());
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Point vertex = loop[i];
        const auto add = [&](Point shift) { curve.emplace_back(vertex.x + shift.x, vertex.z + shift.z); };
        const std::size_t next = outermost(kernel, after(loop, i) - vertex);
        add(kernel[k]);
        if (k != next && turn(before(loop, i), vertex, after(loop, i)) < 0) {
            add({});
            add(kernel[k = next]);
        }
        while (k != next) add(kernel[k = (k + 1) % kernel.size()]);
    }
    return curve;
}

Box boxOf(const Path& path) {
    Box box;
    for (const ClipperLib::IntPoint& p : path)
        box = box.with(Vec2{static_cast<double>(p.X), static_cast<double>(p.Y)});
    return box;
}

Box boxOf(const Paths& paths) {
    Box box;
    for (const Path& path : paths) box = box.with(boxOf(path));
    return box;
}

struct Piece {
    Paths curves;
    Vec2 place;
    std::size_t number = 0;
};

void addPieces(const std::vector<Ring>& shape, const Ring& kernel, std::vector<Piece>& pieces) {
    const auto add = [&](Paths curves) {
        const Box box = boxOf(curves);
        pieces.push_back({std::move(curves), box.centre(), pieces.size()});
    };
    std::size_t edges = 0;
    for (const Ring& loop : shape) edges += loop.size();
    Paths whole;
    if (edges <= edgesPerPiece) {
        for (const Ring& loop : shape) whole.push_back(sweptCurve(loop, kernel));
        return add(std::move(whole));
    }
    for (const Ring& loop : shape) {
        whole.push_back(toPath(loop));
        for (std::size_t first = 0; first < loop.size(); first += edgesPerPiece) {
            // There and back is a loop with no inside.
            const std::size_t last = std::min(first + edgesPerPiece, loop.size());
            Ring chain;
            for (std::size_t i = first; i < last; ++i) chain.push_back(loop[i]);
            for (std::size_t i = last; i > first; --i) chain.push_back(loop[i % loop.size()]);
            add({sweptCurve(chain, kernel)});
        }
    }
    add(std::move(whole));
}

Paths woundBy(const Paths& curves) {
    ClipperLib::Clipper clipper;
    Paths outlines;
    if (!clipper.AddPaths(curves, ClipperLib::ptSubject, true)) return outlines;
    if (!clipper.Execute(ClipperLib::ctUnion, outlines, ClipperLib::pftPositive, ClipperLib::pftPositive))
        throw std::logic_error("Clipper could not unite the grown islands");
    return outlines;
}

/// Unites each half of the map by itself, so that buried curves are gone before they meet many others.
Paths unite(std::span<Piece> pieces) {
    if (pieces.size() == 1) return woundBy(pieces[0].curves);
    Box spread;
    for (const Piece& piece : pieces) spread = spread.with(piece.place);
    const bool isWide = spread.size().x > spread.size().z;
    std::ranges::sort(pieces, {},
                      [&](const Piece& p) { return std::pair(isWide ? p.place.x : p.place.z, p.number); });
    const std::array parts = {pieces.first(pieces.size() / 2), pieces.subspan(pieces.size() / 2)};
    std::vector<Paths> halves = madeForEach(2, [&](std::size_t half) { return unite(parts[half]); });

    // A loop away from the other half stays as it is, and so does every loop within it.
    const std::array<Box, 2> boxes = {boxOf(halves[0]), boxOf(halves[1])};
    Paths settled;
    Paths near;
    for (std::size_t half = 0; half < 2; ++half) {
        for (Path& path : halves[half])
            (boxOf(path).meets(boxes[1 - half]) ? near : settled).push_back(std::move(path));
    }
    for (Path& path : woundBy(near)) settled.push_back(std::move(path));
    return settled;
}

}  // namespace

std::vector<Ring> grownUnion(std::span<const std::vector<Ring>> shapes, const Ring& kernel) {
    std::vector<Piece> pieces;
    for (const std::vector<Ring>& shape : shapes) addPieces(shape, kernel, pieces);
    std::vector<Ring> loops;
    for (const Path& path : pieces.empty() ? Paths{} : unite(pieces)) loops.push_back(toRing(path));
    return loops;
}

}  // namespace baker
