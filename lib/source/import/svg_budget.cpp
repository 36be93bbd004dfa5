#include "source/import/svg_budget.hpp"

#include <fmt/format.h>

#include <cstring>

#include "base/wording.hpp"
#include "source/import/xml.hpp"

namespace baker {
namespace {

constexpr std::size_t mostSvgCopies = 500'000;
constexpr std::size_t mostSvgCopiedBytes = 64'000'000;
constexpr std::size_t mostSvgPoints = 4'000'000;
constexpr std::size_t mostSvgSteps = 200'000'000;
/// In one shape. Filling takes a time that grows faster than this count.
constexpr std::size_t mostSvgCrossings = 10'000;
/// About what it costs to index and to fill a vertex or a crossing.
constexpr std::size_t stepsOfFilledVertex = 16;

void spend(std::size_t& count, std::size_t more, std::size_t most, std::string_view things, const char* hint,
           pugi::xml_node at) {
    count += more;
    if (count <= most) return;
    throw ImportFault{{code::limit,
                       {pointerTo(at)},
                       fmt::format("the drawing passes the limit of {} {}", grouped(most), things),
                       hint}};
}

/// Filling sweeps a line over the contours, and visits each edge at each height of a vertex that it spans.
std::size_t sweepStepsOf(std::span<const Contour> contours) {
    std::vector<double> heights;
    for (const Contour& contour : contours) {
        for (const Vec2 vertex : contour) heights.push_back(vertex.z);
    }
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    std::size_t visits = 0;
    for (const Contour& contour : contours) {
        for (std::size_t i = 0; i < contour.size(); ++i) {
            visits +=
                static_cast<std::size_t>(std::abs(std::ranges::lower_bound(heights, contour[i].z) -
                                                  std::ranges::lower_bound(heights, after(contour, i).z)));
        }
    }
    return visits / 2;
}

}  // namespace

void SvgBudget::addCopy(pugi::xml_node element, pugi::xml_node at) {
    constexpr const char* hint = "use fewer clones, clip paths and masks, or fewer within each other";
    std::size_t bytes = 0;
    for (const pugi::xml_attribute attribute : element.attributes())
        bytes += std::strlen(attribute.name()) + std::strlen(attribute.value());
    for (const pugi::xml_node child : element.children())
        bytes += 1 + std::strlen(child.name()) + std::strlen(child.child_value());
    spend(copies_, 1, mostSvgCopies, "copies of elements", hint, at);
    spend(copiedBytes_, bytes, mostSvgCopiedBytes, "bytes in copies of elements", hint, at);
}

void SvgBudget::addPoints(std::size_t points, pugi::xml_node at) {
    spend(points_, points, mostSvgPoints, "points along its lines and curves",
          "simplify its paths, or give a larger --scale, at which curves need fewer", at);
}

std::size_t SvgBudget::pointsLeft() const { return mostSvgPoints - points_; }

void SvgBudget::addSteps(std::size_t steps, pugi::xml_node at) {
    spend(steps_, steps, mostSvgSteps, "steps to style, clip and overlay its shapes",
          "hide or delete all that is not a coast", at);
}

std::size_t SvgBudget::countCrossings(std::span<const Contour> contours, pugi::xml_node at) {
    addSteps(sweepStepsOf(contours), at);
    const ContourIndex index(contours);
    std::size_t twice = 0;
    for (const Contour& contour : contours) {
        for (std::size_t i = 0; i < contour.size(); ++i) {
            std::size_t steps = stepsOfFilledVertex;
            const std::size_t found = index.crossings(contour[i], after(contour, i), steps);
            addSteps(steps + found * stepsOfFilledVertex, at);
            twice += found;
            if (twice <= 2 * mostSvgCrossings) continue;
            throw ImportFault{{code::limit,
                               {pointerTo(at)},
                               fmt::format("the edges here cross more than the limit of {} times",
                                           grouped(mostSvgCrossings)),
                               "hide or delete this shape, or make a union of it in the editor"}};
        }
    }
    return twice / 2;
}

FilledArea SvgBudget::fill(std::vector<Contour> contours, FillRule rule, pugi::xml_node at) {
    const bool isSimple = countCrossings(contours, at) == 0 && contours.size() == 1;
    if (!isSimple) return filledBy(contours, rule);
    // A plain outline keeps its vertices and their order, unless it only touches itself and the rule matters.
    FilledArea plain{std::move(contours)};
    FilledArea filled = filledBy(plain.front(), rule);
    const bool isSame = filled.size() == 1 && filled[0].size() == 1 &&
                        std::abs(coveredArea(filled) - coveredArea(plain)) <= coveredArea(plain) * 1e-6;
    return isSame ? std::move(plain) : std::move(filled);
}

FilledArea SvgBudget::combine(const FilledArea& first, const FilledArea& second, Combination how,
                              pugi::xml_node at) {
    std::vector<Contour> contours = contoursOf(first);
    for (Contour& contour : contoursOf(second)) contours.push_back(std::move(contour));
    countCrossings(contours, at);
    return combined(first, second, how);
}

}  // namespace baker
