#include "source/models/merging.hpp"

#include <fmt/format.h>

#include "source/models/vertices.hpp"

namespace baker {
namespace {

std::string kindOf(const Primitive& primitive) {
    std::string kind = fmt::format("{} {}", primitive.corners, primitive.material.value_or(SIZE_MAX));
    for (const auto& [variant, material] : primitive.variantMaterials)
        kind += fmt::format(" {}={}", variant, material);
    for (const auto& [name, values] : primitive.attributes) {
        if (!isSkinAttribute(name))
            kind += fmt::format(" {} {} {} {} {}", name.size(), name, values->width, values->componentType,
                                values->isNormalized);
    }
    return kind;
}

/// `values` has the attribute's elements.
void addMorphs(std::span<float> values, const std::string& name, const Primitive& primitive,
               std::span<const double> weights) {
    const std::size_t width = primitive.attributes.at(name)->width;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const auto target = primitive.morphTargets[i].find(name);
        if (weights[i] == 0 || target == primitive.morphTargets[i].end()) continue;
        const Attribute& change = *target->second;
        for (std::size_t j = 0; j < change.values.size(); ++j) {
            if (j % change.width < width)
                values[j / change.width * width + j % change.width] +=
                    static_cast<float>(weights[i]) * change.values[j];
        }
    }
}

void transformElement(std::span<float> element, std::string_view name, const Affine& transform) {
    const Vec3 given = vec3At<float>(element);
    const bool isPoint = name == "POSITION";
    const Vec3 moved = isPoint            ? transform.ofPoint(given)
                       : name == "NORMAL" ? transform.ofNormal(given)
                                          : transform.ofDirection(given);
    // Adding 0 turns -0 into 0, which has other bits and would not weld.
    std::ranges::copy(toFloats(moved + Vec3()), element.begin());
    if (!isPoint) makeUnit(element.first(3));
    if (name == "TANGENT" && transform.mirrors()) element[3] = -element[3];
}

}  // namespace

std::size_t instanceCountOf(const ModelNode& node) {
    return node.instances.empty() ? 1 : node.instances.begin()->second->count();
}

Affine instanceOf(const ModelNode& node, std::size_t index) {
    const auto valueOf = [&](const char* name, std::span<const float> fallback) {
        const auto values = node.instances.find(name);
        return values == node.instances.end() ? fallback : values->second->at(index);
    };
    static constexpr std::array<float, 4> none = {0, 0, 0, 1};
    static constexpr std::array<float, 3> ones = {1, 1, 1};
    const std::span<const float> turn = valueOf("ROTATION", none);
    return affineOf(vec3At(valueOf("TRANSLATION", none)), vec3At(turn), double{turn[3]},
                    vec3At(valueOf("SCALE", ones)));
}

MeshMerger::MeshMerger(const Prefab& prefab, ModelBudget& budget) : prefab_(prefab), budget_(budget) {
    for (const ModelNode& node : prefab.nodes)
        inModel_.push_back(node.parent ? inModel_[*node.parent] * node.local : node.local);
}

std::vector<MeshPlacement> MeshMerger::placementsOf(std::size_t node) const {
    const ModelNode& given = prefab_.nodes[node];
    std::vector<MeshPlacement> placements(instanceCountOf(given));
    for (std::size_t i = 0; i < placements.size(); ++i)
        placements[i] = {node, inModel_[node] * instanceOf(given, i)};
    return placements;
}

const MeshMerger::Piece& MeshMerger::pieceOf(const Primitive& primitive) {
    if (const auto known = pieces_.find(&primitive); known != pieces_.end()) return known->second;
    budget_.spend(std::min(primitive.indices.size(), primitive.positions().count()),
                  bytesPerVertex(primitive));
    Piece piece{primitive, kinds_.try_emplace(kindOf(primitive), kinds_.size()).first->second};
    compact(piece.primitive);
    return pieces_[&primitive] = std::move(piece);
}

/// For each vertex. In glTF a skinned mesh is placed by its joints, and not by its node.
std::vector<Affine> MeshMerger::skinnedTransformsOf(const Primitive& primitive, std::size_t skin) const {
    const auto& [name, joints, inverseBinds] = prefab_.skins[skin];
    const Attributes& attributes = primitive.attributes;
    if (!attributes.contains("JOINTS_0"))
        throw ModelError("makes no sense: a node has a skin, but its mesh has no JOINTS_0");
    std::vector<Affine> sums(primitive.positions().count(), Affine{{}, {}, {}, {}});
    for (std::size_t set = 0; attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
        const std::vector<float>& places = attributes.at(fmt::format("JOINTS_{}", set))->values;
        const std::vector<float>& weights = attributes.at(fmt::format("WEIGHTS_{}", set))->values;
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i] < 0 || places[i] >= static_cast<float>(joints.size()))
                throw ModelError(fmt::format("makes no sense: a vertex has joint {}, but its skin has {}",
                                             places[i], joints.size()));
            const auto joint = static_cast<std::size_t>(places[i]);
            const Affine pose =
                inModel_[joints[joint]] * (inverseBinds ? affineOfMatrix(inverseBinds->at(joint)) : Affine());
            const double weight{weights[i]};
            Affine& sum = sums[i / 4];
            sum = {sum.x + pose.x * weight, sum.y + pose.y * weight, sum.z + pose.z * weight,
                   sum.origin + pose.origin * weight};
        }
    }
    return sums;
}

void MeshMerger::append(Batch& batch, const Primitive& piece, const MeshPlacement& placement) {
    const ModelNode& node = prefab_.nodes[placement.node];
    const std::size_t count = piece.positions().count();
    budget_.spend(count, bytesPerVertex(piece));
    const std::vector<Affine> transforms =
        node.skin ? skinnedTransformsOf(piece, *node.skin) : std::vector{placement.transform};
    const auto first = static_cast<std::uint32_t>(batch.attributes["POSITION"].count());
    const bool isFlipped = piece.corners == 3 && transforms[0].mirrors();
    for (std::size_t i = 0; i < piece.indices.size(); ++i)
        batch.primitive.indices.push_back(first + piece.indices[isFlipped ? i - i % 3 + (3 - i % 3) % 3 : i]);
    for (const auto& [name, given] : piece.attributes) {
        if (isSkinAttribute(name)) continue;
        Attribute& all = batch.attributes[name];
        all = {given->width, std::move(all.values), given->componentType, given->isNormalized,
               given->isGenerated};
        all.values.insert(all.values.end(), given->values.begin(), given->values.end());
        const std::span<float> added = std::span(all.values).last(given->values.size());
        addMorphs(added, name, piece,
                  node.morphWeights.empty() ? prefab_.meshes[*node.mesh].morphWeights : node.morphWeights);
        const bool isSpatial = name == "POSITION" || name == "NORMAL" || name == "TANGENT";
        for (std::size_t i = 0; isSpatial && i < count; ++i)
            transformElement(added.subspan(i * all.width, all.width), name, transforms[node.skin ? i : 0]);
    }
}

ModelMesh MeshMerger::merged(std::span<const MeshPlacement> placements) {
    std::map<std::size_t, Batch> batches;
    for (const MeshPlacement& placement : placements) {
        for (const Primitive& primitive : prefab_.meshes[*prefab_.nodes[placement.node].mesh].primitives) {
            const Piece& piece = pieceOf(primitive);
            const auto [batch, isNew] = batches.try_emplace(piece.kind);
            if (isNew)
                batch->second.primitive = {.corners = primitive.corners,
                                           .material = primitive.material,
                                           .variantMaterials = primitive.variantMaterials};
            append(batch->second, piece.primitive, placement);
        }
    }
    ModelMesh mesh;
    for (auto& [kind, batch] : batches) {
        for (auto& [name, attribute] : batch.attributes) {
            if (!std::ranges::all_of(attribute.values, [](float value) { return std::isfinite(value); }))
                throw ModelError("has a vertex that is no number");
            batch.primitive.attributes[name] = shared(std::move(attribute));
        }
        weldVertices(mesh.primitives.emplace_back(std::move(batch.primitive)));
    }
    return mesh;
}

}  // namespace baker
