#include "support/seas.hpp"

#include <fmt/format.h>

#include <numbers>

namespace baker::test {
namespace {

std::string reefsText(const std::vector<std::string>& polygons, const std::string& clearances) {
    std::string islands;
    for (std::size_t i = 0; i < polygons.size(); ++i)
        islands += (i == 0 ? "" : ",\n") + islandText(std::to_string(i), "Reef", polygons[i]);
    return mapText(islands, R"({"routes": {"clearances": )" + clearances + "}}");
}

}  // namespace

Sea::Sea(const std::string& text) : built_(build(text)) {
    REQUIRE_MESSAGE(countOf(Severity::Error, built_.diagnostics) == 0, codesOf(built_));
    auto opened = landbake::World::fromBytes(std::as_bytes(std::span(*built_.land.bytes)));
    REQUIRE(opened);
    world_ = std::move(opened.value);
}

Sea::Sea(const std::vector<std::string>& polygons, const std::string& clearances)
    : Sea(reefsText(polygons, clearances)) {}

std::vector<Vec2> Sea::route(Vec2 from, Vec2 to, std::optional<double> clearance) const {
    const landbake::Route found = *world_.route(scratch_, from, to, clearance);
    return {found.points.begin(), found.points.end()};
}

landbake::Status Sea::routeStatus(Vec2 from, Vec2 to, std::optional<double> clearance) const {
    return world_.route(scratch_, from, to, clearance).status;
}

double lengthOf(const std::vector<Vec2>& points) {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) total += length(points[i] - points[i - 1]);
    return total;
}

Frame frameFor(unsigned seed, double unit) {
    const double far = 500'000 - 16 * unit;
    const std::vector<Vec2> corners = {
        {-8 * unit, -8 * unit}, {-500'000, -500'000}, {far, far}, {-500'000, far}, {far, -500'000}};
    return {corners[seed % corners.size()], unit};
}

std::string latticeMap(Dice& dice, const Frame& frame, int islands, const std::string& clearances) {
    std::vector<std::string> polygons;
    for (int i = 0; i < islands; ++i) {
        const int width = dice.count(1, 7);
        const int depth = dice.count(1, 7);
        const int x = dice.count(0, 16 - width);
        const int z = dice.count(0, 16 - depth);
        const auto box = [&](int inset) {
            return std::vector{frame.at(x + inset, z + inset), frame.at(x + width - inset, z + inset),
                               frame.at(x + width - inset, z + depth - inset),
                               frame.at(x + inset, z + depth - inset)};
        };
        std::vector<Vec2> outline = box(0);
        const int kind = dice.count(0, 3);
        if (kind == 0) outline.erase(outline.begin() + dice.count(0, 3));
        if (kind == 1 && width > 1) outline.insert(outline.begin() + 1, frame.at(x + 1, z));
        if (dice.count(0, 1) == 0) std::ranges::reverse(outline);
        const bool isAtoll = kind == 2 && width > 2 && depth > 2;
        polygons.push_back(textOf(outline) + (isAtoll ? ", \"holes\": [" + textOf(box(1)) + "]" : ""));
    }
    return reefsText(polygons, clearances);
}

std::string raggedMap(Dice& dice, const Frame& frame, int islands, int vertices,
                      const std::string& clearances) {
    std::vector<std::string> polygons;
    for (int i = 0; i < islands; ++i) {
        const double radius = dice.between(0.5, 4);
        const Vec2 centre{dice.between(radius, 16 - radius), dice.between(radius, 16 - radius)};
        std::vector<Vec2> outline;
        for (int k = 0; k < vertices; ++k) {
            const double angle = 2 * std::numbers::pi * (k + dice.between(0, 0.6)) / vertices;
            const double reach = radius * dice.between(0.3, 1);
            outline.push_back(
                frame.at(centre.x + reach * std::cos(angle), centre.z + reach * std::sin(angle)));
        }
        polygons.push_back(textOf(outline));
    }
    return reefsText(polygons, clearances);
}

unsigned seaCount(unsigned usual) {
    const char* times = std::getenv("LANDBAKE_SEAS");
    return usual * (times == nullptr ? 1 : unsigned(std::stoul(times)));
}

}  // namespace baker::test
