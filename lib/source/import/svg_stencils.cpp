#include "source/import/svg_stencils.hpp"

#include <utility>

#include "source/import/svg_paints.hpp"

namespace baker {
namespace {

/// Whether the area is an upright rectangle that holds the box.
bool isRectangleRound(const FilledArea& area, const Box& box) {
    if (area.size() != 1 || area[0].size() != 1 || area[0][0].size() != 4) return false;
    const Box own = boxRound(area);
    const Box both = own.with(box);
    return both.min == own.min && both.max == own.max &&
           coveredArea(area) >= own.size().x * own.size().z * (1 - 1e-9);
}

}  // namespace

PlaneTransform unitBoxOf(const std::vector<Figure>& figures, const PlaneTransform& frame) {
    const double area = cross(frame.xAxis, frame.zAxis);
    Box box;
    for (const Figure& figure : figures) {
        for (const FilledPiece& piece : figure.area) {
            for (const Vec2 vertex : piece.front())
                box = box.with(Vec2{cross(vertex - frame.origin, frame.zAxis) / area,
                                    cross(frame.xAxis, vertex - frame.origin) / area});
        }
    }
    return PlaneTransform::shift(box.min) * PlaneTransform::stretch(box.size());
}

FilledArea shownBy(std::vector<Figure> cutters, bool isByLight, SvgBudget& budget, pugi::xml_node at) {
    std::erase_if(cutters, [](const Figure& cutter) { return cutter.fill.empty(); });
    const auto hides = [&](std::size_t i) { return isByLight && isDarkPaint(cutters[i].fill); };
    if (cutters.size() == 1 && !hides(0)) return std::move(cutters[0].area);
    FilledArea shown;
    FilledArea run;
    for (std::size_t i = 0; i < cutters.size(); ++i) {
        run.insert(run.end(), cutters[i].area.begin(), cutters[i].area.end());
        if (i + 1 < cutters.size() && hides(i + 1) == hides(i)) continue;
        shown = budget.combine(shown, std::exchange(run, {}),
                               hides(i) ? Combination::FirstOnly : Combination::Either, at);
    }
    return shown;
}

void cutTo(const FilledArea& shown, Figure& figure, SvgBudget& budget) {
    if (!isRectangleRound(shown, boxRound(figure.area)))
        figure.area = budget.combine(figure.area, shown, Combination::Both, figure.element);
}

}  // namespace baker
