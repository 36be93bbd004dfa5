#pragma once

#include "source/models/model_input.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// One drawing of a node's mesh.
struct MeshPlacement {
    std::size_t node;
    Affine transform;  ///< To the model's own coordinates.
};

std::size_t instanceCountOf(const ModelNode& node);

/// One of a node's instances, relative to the node.
Affine instanceOf(const ModelNode& node, std::size_t index);

/// Puts meshes into the model's own coordinates, in their rest pose, with every attribute but those of skins.
class MeshMerger {
public:
    MeshMerger(const Prefab& prefab, ModelBudget& budget);

    /// The placements of a node's mesh: one for each of its instances. The node must have a mesh.
    std::vector<MeshPlacement> placementsOf(std::size_t node) const;

    /// Primitives with the same materials and attributes become one.
    ModelMesh merged(std::span<const MeshPlacement> placements);

private:
    struct Batch {
        Primitive primitive;  ///< With no attributes yet.
        std::map<std::string, Attribute> attributes;
    };
    /// A primitive with only the vertices that it uses.
    struct Piece {
        Primitive primitive;
        std::size_t kind;  ///< Pieces of one kind can share a batch.
    };

    const Piece& pieceOf(const Primitive& primitive);
    std::vector<Affine> skinnedTransformsOf(const Primitive& primitive, std::size_t skin) const;
    void append(Batch& batch, const Primitive& piece, const MeshPlacement& placement);

    const Prefab& prefab_;
    ModelBudget& budget_;
    std::vector<Affine> inModel_;  ///< For each node.
    std::map<const Primitive*, Piece> pieces_;
    std::map<std::string, std::size_t> kinds_;
};

}  // namespace baker
