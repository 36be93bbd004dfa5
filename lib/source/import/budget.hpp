#pragma once

#include <string>

#include "source/import/drawing.hpp"

namespace baker {

/// Counts what an import makes as it goes, because a few bytes of a file can ask for much memory. Each call
/// throws `ImportFault` past a limit, at that pointer.
class ImportBudget {
public:
    void addShape(const std::string& pointer, const Json& properties);
    void addSkipped(const std::string& pointer);
    void addPoint(const std::string& pointer, const Json& properties);
    void addIsland(const std::string& pointer, const Json& properties);
    /// Counts those of objects, since each instance of a template has all of its vertices.
    void addVertices(const std::string& pointer, std::size_t count);
    /// Counts the things that a search by place has found. In a pile, each search finds them all.
    void addSearch(const std::string& pointer, std::size_t found);
    /// Counts places where the shores of two polygons cross.
    void addCrossings(const std::string& pointer, std::size_t count);

private:
    void addProperties(const std::string& pointer, const Json& properties);

    std::size_t shapes_ = 0, points_ = 0, islands_ = 0, propertiesBytes_ = 0;
    std::size_t vertices_ = 0, searched_ = 0, crossings_ = 0;
};

/// Repair takes a time that grows faster than this count.
inline constexpr std::size_t mostSelfCrossings = 10'000;

/// Throws `ImportFault` past that count. `name` is what the message calls the polygon.
void checkSelfCrossings(std::size_t count, const std::string& name, const std::string& pointer);

/// Throws `ImportFault` where it would take too long to repair, join or cut these polygons.
void checkSweepSteps(std::span<const Polygon> polygons, const std::string& name, const std::string& pointer);

/// Throws `ImportFault` for a position so far out that arithmetic on it could overflow.
void checkWithinAnyScale(Vec2 position, const std::string& pointer);

}  // namespace baker
