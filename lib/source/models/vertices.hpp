// Work on the vertices of one primitive, whatever attributes they have.
#pragma once

#include "source/models/model_input.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// Leaves one that is nearly of unit length as it is. One with no length gets its last axis.
void makeUnit(std::span<float> vector);

/// With its morph targets.
std::size_t bytesPerVertex(const Primitive& primitive);

/// Drops unused vertices, and puts the rest in the order of their use.
void compact(Primitive& primitive);

/// Joins equal vertices, and orders them for the GPU's caches. There are no morph targets.
void weldVertices(Primitive& primitive);

/// Gives each corner of a triangle a vertex of its own, with the triangle's normal.
void addFlatNormals(Primitive& triangles);

/// For triangles with normals and those UVs. Each face counts by its angle at the vertex. A vertex on the
/// seam of mirrored UVs is split, and the corners keep their order.
void addTangents(Primitive& primitive, std::size_t uvSet);

/// Adds the UVs, normals and tangents that its materials need, where it lacks them.
void completeForMaterials(Primitive& primitive, std::span<const ModelMaterial> materials,
                          ModelBudget& budget);

/// Makes each vertex's skin weights add up to 1, and gives joint 0 to those that are 0.
void normalizeSkinWeights(Primitive& primitive, ModelBudget& budget);

std::string uvSetName(std::size_t set);

}  // namespace baker
