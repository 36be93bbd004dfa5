// The tool's limits. Those of single numbers, such as coordinates, are in the schema.
#pragma once

#include <cstddef>

namespace baker::limit {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t trackBytes = std::size_t{32} << 20U;
inline constexpr std::size_t trackColumns = 1'000;
inline constexpr std::size_t nesting = 64;
/// Keys count too. One takes up to 100 bytes of memory, from as few as 2 of the file.
inline constexpr std::size_t jsonValues = 16'000'000;
inline constexpr std::size_t objectKeys = 100'000;
/// Every problem below a key holds a copy of its pointer.
inline constexpr std::size_t pointerBytes = 1'024;
inline constexpr std::size_t textBytes = std::size_t{1} << 20U;
/// The properties of all islands, anchors and features together, as JSON with no spaces.
inline constexpr std::size_t propertiesBytes = std::size_t{32} << 20U;
inline constexpr std::size_t problems = 200'000;
/// In a file to import. A shape that is skipped counts, so there may be more than islands.
inline constexpr std::size_t importedShapes = 200'000;
inline constexpr std::size_t importedPoints = 10'000;
inline constexpr std::size_t islands = 100'000;
inline constexpr std::size_t harbors = 10'000;
inline constexpr std::size_t islandVertices = 10'000;
/// The most that those vertices can make.
inline constexpr std::size_t islandHoles = islandVertices / 3 - 1;
/// Each is held against every edge of its island.
inline constexpr std::size_t islandAnchors = 10'000;
/// Metres. Within it, a float holds a mesh to a millimetre.
inline constexpr std::size_t islandSpan = 32'000;
inline constexpr std::size_t idBytes = 128;
inline constexpr std::size_t features = 20'000, regions = 1'000;
/// The vertices, waypoints and items of all features together.
inline constexpr std::size_t featureParts = 500'000;
inline constexpr std::size_t regionVertices = 20'000;
inline constexpr std::size_t prefabs = 1'000;
/// The triangles of one level of detail, or of all colliders together. Each instance counts, and so does a
/// line or a point.
inline constexpr std::size_t prefabTriangles = 1'000'000;
inline constexpr std::size_t prefabNodes = 50'000;
/// Assimp and the engines' importers recurse on nested nodes.
inline constexpr std::size_t prefabNesting = 256;
inline constexpr std::size_t prefabColliders = 1'000, prefabLevels = 8, prefabUvSets = 16;
inline constexpr std::size_t prefabJsonValues = 4'000'000;
/// One model's files, and all that is decoded or copied from them.
inline constexpr std::size_t prefabBytes = std::size_t{1} << 30U;
/// The text of the nodes that one scene copies from models to its landmarks. Colliders get as much again.
inline constexpr std::size_t landmarkBytes = std::size_t{64} << 20U;
inline constexpr std::size_t patrolCells = 4'000'000;
/// The patrol cells of all harbours together. 10,000 harbours with the default grid have 26,010,000.
inline constexpr std::size_t allPatrolCells = 100'000'000;
inline constexpr std::size_t buildings = 256, veinMaterials = 256;
/// For one island, and for all together. Each counts over the box round an island.
inline constexpr std::size_t reliefSamples = 4'200'000, allReliefSamples = 32'000'000;
inline constexpr std::size_t formationSamples = 32'000'000, allFormationSamples = 128'000'000;
inline constexpr std::size_t gridCells = 16'000'000, allGridCells = 64'000'000;
/// Steps of `coast.detail` along all natural shores. Each makes about 35 triangles.
inline constexpr std::size_t coastStations = 400'000;
inline constexpr std::size_t scatterSquares = 4'000'000;
/// Of one height map or mask, and of all of a map's. Terrain tools save a power of two, or one more, a side.
inline constexpr std::size_t imagePixels = std::size_t{8193} * 8193, allImagePixels = 1'000'000'000;

/// Pairs of islands, and of edges of two islands, whose bounding boxes meet. A pile costs their square.
inline constexpr std::size_t contacts = 20'000'000;

/// Places where the outlines and margins of barriers and hazards cross, for one ship size.
inline constexpr std::size_t gateCrossings = 200'000;

/// Rules that the search for traps may try.
inline constexpr std::size_t trapSteps = 300'000'000;
/// Rules and purchases that the search for an order of purchases may try.
inline constexpr std::size_t spendingSteps = 5'000'000;
/// Moves that the walkthrough may weigh, and frames that it may play.
inline constexpr std::size_t walkthroughWork = 50'000'000;

}  // namespace baker::limit
