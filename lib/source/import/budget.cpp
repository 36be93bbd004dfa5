#include "source/import/budget.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "geometry/repair.hpp"

namespace baker {
namespace {

/// Each search may find this many for nothing, so that only crowding counts, and not the size of the file.
constexpr std::size_t freeFinds = 32;
constexpr std::size_t mostObjectVertices = 10'000'000;
/// Joining polygons takes a time that grows faster than this count.
constexpr std::size_t mostShoreCrossings = 200'000;
/// A few seconds' work.
constexpr std::size_t mostSweepSteps = 500'000'000;

ImportFault piledUp(std::size_t most, std::string_view things, const std::string& pointer) {
    return {{code::limit,
             {pointer},
             fmt::format("polygons are piled up here, past the limit of {} {}", grouped(most), things),
             "pick one layer of them with --where, or dissolve them in a GIS"}};
}

void checkCount(std::size_t count, std::size_t most, std::string_view things, const std::string& pointer) {
    if (count <= most) return;
    throw ImportFault{{code::limit,
                       {pointer},
                       fmt::format("the file has more than the limit of {} {}", grouped(most), things),
                       "remove those that the map does not need, or split it into several"}};
}

}  // namespace

void ImportBudget::addShape(const std::string& pointer, const Json& properties) {
    checkCount(++shapes_, limit::importedShapes, "shapes", pointer);
    addProperties(pointer, properties);
}

void ImportBudget::addSkipped(const std::string& pointer) {
    checkCount(++shapes_, limit::importedShapes, "shapes, with those that are skipped", pointer);
}

void ImportBudget::addPoint(const std::string& pointer, const Json& properties) {
    checkCount(++points_, limit::importedPoints, "points", pointer);
    addProperties(pointer, properties);
}

void ImportBudget::addIsland(const std::string& pointer, const Json& properties) {
    checkCount(++islands_, limit::islands, "islands", pointer);
    addProperties(pointer, properties);
}

void ImportBudget::addVertices(const std::string& pointer, std::size_t count) {
    checkCount(vertices_ += count, mostObjectVertices, "vertices in its objects", pointer);
}

void ImportBudget::addSearch(const std::string& pointer, std::size_t found) {
    searched_ += found - std::min(found, freeFinds);
    if (searched_ > limit::contacts) throw piledUp(limit::contacts, "pairs of edges that lie close", pointer);
}

void ImportBudget::addCrossings(const std::string& pointer, std::size_t count) {
    crossings_ += count;
    if (crossings_ > mostShoreCrossings)
        throw piledUp(mostShoreCrossings, "crossings of their shores", pointer);
}

void ImportBudget::addProperties(const std::string& pointer, const Json& properties) {
    propertiesBytes_ += properties.dump().size();
    if (propertiesBytes_ <= limit::propertiesBytes) return;
    throw ImportFault{
        {code::limit,
         {pointer},
         fmt::format("with those of this shape, the map's properties would pass the limit of {} MiB",
                     limit::propertiesBytes >> 20U),
         "remove those that the game does not need; each island of a feature gets all of them"}};
}

void checkSelfCrossings(std::size_t count, const std::string& name, const std::string& pointer) {
    if (count <= mostSelfCrossings) return;
    throw ImportFault{{code::limit,
                       {pointer},
                       fmt::format("{} crosses itself more than {} times, which is past repair", name,
                                   grouped(mostSelfCrossings)),
                       "list its vertices in the order that you would sail round them"}};
}

void checkSweepSteps(std::span<const Polygon> polygons, const std::string& name, const std::string& pointer) {
    if (sweepStepsFor(polygons) <= mostSweepSteps) return;
    throw ImportFault{
        {code::limit,
         {pointer},
         fmt::format("{} is too jagged to cut, join or repair: that would pass the limit of {} steps", name,
                     grouped(mostSweepSteps)),
         "simplify it in the program that made it"}};
}

void checkWithinAnyScale(Vec2 position, const std::string& pointer) {
    if (length(position) < 1e15) return;
    throw ImportFault{
        {code::limit, {pointer}, "this lies too far out for any scale", "look for a mistyped number"}};
}

}  // namespace baker
