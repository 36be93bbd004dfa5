// Which shapes of a drawing are land, which are water, and which only adorn them.
#include "source/import/svg.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "source/import/budget.hpp"
#include "source/import/curves.hpp"
#include "source/import/svg_labels.hpp"
#include "source/import/svg_painter.hpp"
#include "source/import/svg_values.hpp"
#include "source/import/xml.hpp"
#include "source/map/placeholder.hpp"

namespace baker {
namespace {

std::string stemOfFigure(const Figure& figure) { return stemOfLabel(figure.properties->value("name", "")); }

bool hasWaterName(const Figure& figure) {
    constexpr std::string_view words[] = {"background", "lagoon", "lagoons", "lake", "lakes", "ocean",
                                          "oceans",     "river",  "rivers",  "sea",  "seas",  "water"};
    return std::ranges::find(words, stemOfFigure(figure)) != std::end(words);
}

bool isBlue(const Figure& figure) {
    const std::uint32_t color = colorIn(figure.fill).value_or(0);
    const std::uint32_t blue = color & 255U;
    return blue > (color >> 16U) + 40 && blue >= (color >> 8U & 255U);
}

/// The built-in type that a circle is labelled with.
std::optional<std::string_view> anchorTypeOf(const Figure& figure) {
    for (const Placeholder& placeholder : placeholders) {
        if (figure.isRound && stemOfFigure(figure) == lowerCase(placeholder.type)) return placeholder.type;
    }
    return std::nullopt;
}

class LandFinder {
public:
    LandFinder(Painting painting, SvgBudget& budget, Remarks& remarks)
        : figures_(std::move(painting.figures)),
          boxes_(boxesOfFigures(figures_)),
          tree_(boxes_),
          page_(painting.page),
          indices_(figures_.size()),
          isLand_(figures_.size()),
          cuts_(figures_.size()),
          budget_(budget),
          remarks_(remarks) {}

    Drawing find() && {
        findBackgrounds();
        for (std::size_t i = 0; i < figures_.size(); ++i) {
            if (!backgrounds_.contains(i)) judge(i);
        }
        for (std::size_t i = 0; i < figures_.size(); ++i) {
            if (isLand_[i]) addLand(i);
        }
        return std::move(drawing_);
    }

private:
    static std::vector<Box> boxesOfFigures(const std::vector<Figure>& figures) {
        std::vector<Box> boxes;
        boxes.reserve(figures.size());
        for (const Figure& figure : figures) boxes.push_back(boxRound(figure.area));
        return boxes;
    }

    bool isLabelledWater(const Figure& figure) const {
        return (figure.isLabelled || groupsNameWater_) && hasWaterName(figure);
    }

    /// A rectangle that was drawn by eye may fall a little short.
    bool fillsPage(std::size_t i, const Box& page) {
        const FilledArea& area = figures_[i].area;
        if (area[0].size() > 1 || boxes_[i].within(page).area() < 0.9 * page.area()) return false;
        if (coveredArea(area) >= 0.97 * boxes_[i].area()) return true;
        const Box seen = page.within(boxes_[i]);
        const FilledArea sheet{{{seen.min, {seen.max.x, seen.min.z}, seen.max, {seen.min.x, seen.max.z}}}};
        return coveredArea(budget_.combine(area, sheet, Combination::Both, figures_[i].element)) >=
               0.99 * page.area();
    }

    /// Shapes that fill the page, with something else drawn there. Also finds the sea's colour.
    void findBackgrounds() {
        Box all;
        for (const Box& box : boxes_) all = all.with(box);
        for (std::size_t i = 0; i < figures_.size(); ++i) {
            if (stemOfFigure(figures_[i]) != "land" && fillsPage(i, page_.isEmpty() ? all : page_))
                backgrounds_.insert(i);
        }
        const std::set<std::size_t> large = backgrounds_;
        std::erase_if(backgrounds_, [&](std::size_t i) {
            return !anyNear(i, [&](std::size_t other) { return !large.contains(other); });
        });
        for (std::size_t i = 0; i < figures_.size(); ++i)
            groupsNameWater_ = groupsNameWater_ || (!backgrounds_.contains(i) && !hasWaterName(figures_[i]));
        bool hasBegun = false;
        for (std::size_t i = 0; i < figures_.size(); ++i) {
            const Figure& figure = figures_[i];
            const bool isBackground = backgrounds_.contains(i);
            if (isBackground)
                say(i,
                    "skipped {}: it fills the page, so it is taken for the sea; label it \"land\" if it is "
                    "not");
            if (!hasBegun && !figure.fill.empty() && (isBackground || isLabelledWater(figure)))
                seaFill_ = figure.fill;
            hasBegun = hasBegun || !(isBackground || isLabelledWater(figure));
        }
    }

    void judge(std::size_t i) {
        const Figure& figure = figures_[i];
        if (const std::optional<std::string_view> type = anchorTypeOf(figure)) return addMarker(i, *type);
        if (isLabelledWater(figure)) return addWater(i, "its label");
        const bool hasSeaFill = figure.fill == seaFill_;
        const bool isOnLand = (hasSeaFill || !figure.isLabelled) && liesOnLand(i);
        // White land on a page with no background is land, so the colour counts only over other land.
        if (hasSeaFill && (isOnLand || (!figure.isStroked && !figure.isLabelled)) &&
            overlapsLandOfOtherFill(i))
            return addWater(i, "having the sea's colour");
        if (!figure.isLabelled && isBlue(figure) && isPlacedLikeWater(i, isOnLand))
            return addWater(i, "being blue");
        if (isOnLand && !figure.isLabelled)
            return say(
                i,
                "skipped {}: it lies wholly on other land; label it to keep it, or \"lake\" to cut it out");
        if (figure.fill.empty() && !figure.isLabelled && outlinesFilledShape(i))
            return say(i, "skipped {}: it is a line round a filled shape; label it to keep it");
        isLand_[i] = true;
        if (!page_.isEmpty() && !page_.meets(boxes_[i])) say(i, "kept {}, though it lies off the page");
    }

    /// Whether the test holds for any other figure whose box meets this one's.
    template <class Test>
    bool anyNear(std::size_t i, Test test) {
        return tree_.any(boxes_[i], [&](std::size_t other) {
            budget_.addSteps(2, figures_[i].element);
            return other != i && test(other);
        });
    }

    const ContourIndex& indexOf(std::size_t i) {
        if (!indices_[i]) indices_[i] = std::make_unique<ContourIndex>(contoursOf(figures_[i].area));
        return *indices_[i];
    }

    /// How many outlines or holes of one figure start inside another.
    std::size_t startsInside(std::size_t i, std::size_t other) {
        std::size_t count = 0;
        for (const FilledPiece& piece : figures_[i].area) {
            for (const Contour& contour : piece) {
                std::size_t steps = 1;
                if (boxes_[other].meets({contour[0], contour[0]}) &&
                    indexOf(other).surrounds(contour[0], steps))
                    ++count;
                budget_.addSteps(steps, figures_[i].element);
            }
        }
        return count;
    }

    bool edgesMeet(std::size_t i, std::size_t other) {
        for (const FilledPiece& piece : figures_[i].area) {
            for (const Contour& contour : piece) {
                std::size_t steps = 4 * contour.size();
                bool meets = false;
                for (std::size_t v = 0; v < contour.size() && !meets; ++v)
                    meets = indexOf(other).meets(contour[v], after(contour, v), steps);
                budget_.addSteps(steps, figures_[i].element);
                if (meets) return true;
            }
        }
        return false;
    }

    bool overlap(std::size_t i, std::size_t other) {
        return startsInside(i, other) > 0 || edgesMeet(i, other) || startsInside(other, i) > 0;
    }

    bool liesWithin(std::size_t i, std::size_t other) {
        const double own = boxes_[i].area();
        if (boxes_[i].within(boxes_[other]).area() < own * (1 - 1e-6)) return false;
        const FilledArea& area = figures_[i].area;
        if (edgesMeet(i, other)) {
            const FilledArea outside =
                budget_.combine(area, figures_[other].area, Combination::FirstOnly, figures_[i].element);
            return coveredArea(outside) < coveredArea(area) * 1e-3;
        }
        std::size_t contours = 0;
        for (const FilledPiece& piece : area) contours += piece.size();
        return startsInside(i, other) == contours && startsInside(other, i) == 0;
    }

    /// An island in a painted lake does not.
    bool liesOnLand(std::size_t i) {
        return anyNear(i, [&](std::size_t other) {
            return isLand_[other] && liesWithin(i, other) && !anyNear(i, [&](std::size_t water) {
                       return water > other && waters_.contains(water) && liesWithin(i, water);
                   });
        });
    }

    /// For a blue figure: a lake on land that is not blue, a ripple on water, or the shallows under an
    /// island.
    bool isPlacedLikeWater(std::size_t i, bool isOnLand) {
        if (isOnLand)
            return !anyNear(i, [&](std::size_t other) { return isLand_[other] && isBlue(figures_[other]); });
        return anyNear(i, [&](std::size_t other) {
            if (other < i) return waters_.contains(other) && liesWithin(i, other);
            const Figure& above = figures_[other];
            return !above.fill.empty() && !isBlue(above) && above.fill != seaFill_ &&
                   !isLabelledWater(above) && boxes_[other].area() > boxes_[i].area() / 4 &&
                   liesWithin(other, i);
        });
    }

    bool overlapsLandOfOtherFill(std::size_t i) {
        return anyNear(i, [&](std::size_t other) {
            return isLand_[other] && figures_[other].fill != seaFill_ && overlap(i, other);
        });
    }

    /// Such as a depth line, or a coast's stroke that was saved apart from its fill.
    bool outlinesFilledShape(std::size_t i) {
        return anyNear(i, [&](std::size_t other) {
            const Figure& filled = figures_[other];
            return !filled.fill.empty() && !backgrounds_.contains(other) && !isLabelledWater(filled) &&
                   boxes_[other].area() > boxes_[i].area() / 4 &&
                   boxes_[other].within(boxes_[i]).area() > 0.9 * boxes_[other].area() && overlap(i, other);
        });
    }

    void addWater(std::size_t i, std::string_view sign) {
        bool cutsLand = false;
        anyNear(i, [&](std::size_t other) {
            if (!isLand_[other] || !overlap(i, other)) return false;
            cuts_[other].push_back(i);
            cutsLand = true;
            return false;
        });
        waters_.insert(i);
        const std::string phrase = svgPhraseFor(figures_[i].element);
        remarks_.push_back(
            {cutsLand ? fmt::format("cut {} out of the land under it: it is water, by {}", phrase, sign)
                      : fmt::format("skipped {}: it is water, by {}", phrase, sign),
             {pointerTo(figures_[i].element)}});
    }

    void addMarker(std::size_t i, std::string_view type) {
        Json properties = *figures_[i].properties;
        properties.erase("name");
        properties["type"] = type;
        const std::string pointer = pointerTo(figures_[i].element);
        points_.addPoint(pointer, properties);
        drawing_.markers.push_back(
            {pointer, std::move(properties), {boxes_[i].centre().x, -boxes_[i].centre().z}});
    }

    /// Shapes that follow each other and have their name from one group are one feature.
    void addLand(std::size_t i) {
        const Figure& figure = figures_[i];
        FilledArea water;
        for (const std::size_t cut : cuts_[i])
            water.insert(water.end(), figures_[cut].area.begin(), figures_[cut].area.end());
        FilledArea land = water.empty()
                              ? figure.area
                              : budget_.combine(figure.area, water, Combination::FirstOnly, figure.element);
        if (land.empty()) return say(i, "skipped {}: water is painted over all of it");
        const std::string pointer = pointerTo(figure.element);
        if (figure.properties.get() != lastProperties_ || !figure.properties->contains("name"))
            drawing_.features.push_back({pointer, *figure.properties, {}});
        lastProperties_ = figure.properties.get();
        for (FilledPiece& piece : land) {
            for (Contour& contour : piece) turnUpright(contour);
            drawing_.features.back().shapes.push_back({pointer, {std::move(piece)}});
        }
    }

    void say(std::size_t i, fmt::format_string<std::string> message) {
        remarks_.push_back(
            {fmt::format(message, svgPhraseFor(figures_[i].element)), {pointerTo(figures_[i].element)}});
    }

    std::vector<Figure> figures_;
    std::vector<Box> boxes_;
    BoxTree tree_;
    Box page_;
    std::string seaFill_ = "#ffffff";
    /// Not where that would leave no land, as when a frame called "Sea" holds the whole drawing.
    bool groupsNameWater_ = false;
    std::vector<std::unique_ptr<ContourIndex>> indices_;
    std::vector<bool> isLand_;  ///< False until the figure is judged, so true only of those below.
    std::vector<std::vector<std::size_t>> cuts_;  ///< For each figure, the water that is painted over it.
    std::set<std::size_t> backgrounds_, waters_;
    const Json* lastProperties_ = nullptr;
    SvgBudget& budget_;
    ImportBudget points_;
    Remarks& remarks_;
    Drawing drawing_;
};

}  // namespace

Drawing readSvg(pugi::xml_node root, const ImportOptions& options, Remarks& remarks) {
    SvgBudget budget;
    return LandFinder(paintSvg(root, options.scale, budget, remarks), budget, remarks).find();
}

}  // namespace baker
