// The tool's limits. Those of single numbers, such as coordinates, are in the schema.
#pragma once

#include <cstddef>

namespace baker::limit {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t trackBytes = std::size_t{32} << 20U;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t islands = 100'000;
inline constexpr std::size_t harbors = 10'000;
inline constexpr std::size_t islandVertices = 10'000;
/// Metres. Within it, a float holds a mesh to a millimetre.
inline constexpr std::size_t islandSpan = 32'000;
inline constexpr std::size_t idBytes = 128;
inline constexpr std::size_t prefabs = 1'000;
inline constexpr std::size_t prefabTriangles = 1'000'000;
inline constexpr std::size_t patrolCells = 4'000'000;

}  // namespace baker::limit
