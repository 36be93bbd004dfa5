#include "export/obj/obj_writer.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"

namespace baker {
namespace {

/// A space would end a name, and a # its line. A name with neither is kept, and no other is given it.
class ObjNames {
public:
    void reserve(const std::string& name) { taken_.insert(name); }

    const std::string& of(const std::string& name) {
        const auto [known, isNew] = given_.try_emplace(name, escaped(name, {{" ", "_"}, {"#", "_"}}));
        std::string& safe = known->second;
        if (!isNew || safe == name) return safe;
        const std::string stem = safe;
        while (!taken_.insert(safe).second) safe = fmt::format("{}~{}", stem, ++clashes_[stem] + 1);
        return safe;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, std::string> given_;
    std::map<std::string, std::size_t> clashes_;
};

class ObjWriter {
public:
    explicit ObjWriter(const Scene& scene) : scene_(scene) {
        reserveNames(scene.nodes);
        for (const auto& [name, material] : scene.materials) materialNames.reserve(name);
    }

    void addNode(const SceneNode& node, const NodePlacement& parent) {
        const NodePlacement placement{
            placedBy(parent, node.placement.translation),
            planOf(turnedBy(parent, {node.placement.forward.x, 0, node.placement.forward.z})),
            node.placement.scale};
        if (node.mesh) {
            text += fmt::format("o {}\n", nodeNames_.of(node.name));
            const SceneMesh& mesh = scene_.meshes[*node.mesh];
            for (std::size_t i = 0; i < mesh.parts.size(); ++i) addPart(mesh, i, placement);
        }
        for (const SceneNode& child : node.children) addNode(child, placement);
    }

    std::string text;
    std::set<std::string> materials;
    ObjNames materialNames;

private:
    void reserveNames(std::span<const SceneNode> nodes) {
        for (const SceneNode& node : nodes) {
            nodeNames_.reserve(node.name);
            reserveNames(node.children);
        }
    }

    void addPart(const SceneMesh& mesh, std::size_t number, const NodePlacement& placement) {
        const IndexedMesh& part = mesh.parts[number];
        const auto out = std::back_inserter(text);
        for (std::size_t i = 0; i < part.positions.size(); ++i) {
            const Vec3 point = placedBy(placement, toDoubles(part.positions[i]));
            const Vec3 normal = turnedBy(placement, toDoubles(part.normals[i]));
            fmt::format_to(out, "v {:.4f} {:.4f} {:.4f}", point.x, point.y, point.z);
            // A reader that finds colours on some vertices expects them on all.
            if (hasColors_) {
                const std::array<float, 4> color = vertexColorOf(mesh, number, i);
                fmt::format_to(out, " {:.4g} {:.4g} {:.4g}", color[0], color[1], color[2]);
            }
            fmt::format_to(out, "\nvn {:.4f} {:.4f} {:.4f}\nvt {:.5f} {:.5f}\n", normal.x, normal.y, normal.z,
                           part.uvs[i][0], 1 - part.uvs[i][1]);
        }
        fmt::format_to(out, "usemtl {}\n", materialNames.of(*materials.insert(part.material).first));
        for (std::size_t i = 0; i < part.indices.size(); i += 3)
            fmt::format_to(out, "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", next_ + part.indices[i],
                           next_ + part.indices[i + 1], next_ + part.indices[i + 2]);
        next_ += part.positions.size();
    }

    const Scene& scene_;
    bool hasColors_ = std::ranges::any_of(scene_.meshes, hasVertexColors);
    ObjNames nodeNames_;
    std::size_t next_ = 1;  ///< The number of the next vertex.
};

std::string mtlEntry(const std::string& name, const Material& material, const TexturePaths& pathOf) {
    constexpr std::array<std::string_view, Material::SlotCount> slots = {"map_Kd", "map_Bump", "map_Ke"};
    std::string text =
        fmt::format("newmtl {}\nKd {:.4f}\nKe {:.4f}\nKs 0 0 0\nd {}\nPr {}\nPm {}\n", name,
                    fmt::join(toLinear(material.color), " "), fmt::join(toLinear(material.emissive), " "),
                    material.opacity, material.roughness, material.metallic);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (material.textures[slot])
            text += fmt::format("{} {}\n", slots[slot], pathOf(*material.textures[slot]));
    }
    return text + "\n";
}

}  // namespace

ObjFile writeObj(const Scene& scene, std::string_view bakeId, const std::string& mtlName,
                 const TexturePaths& pathOf) {
    const std::string heading = fmt::format("# landbake " LANDBAKE_VERSION ", bake {}\n", bakeId);
    ObjWriter writer(scene);
    writer.text = fmt::format("{}mtllib {}\n", heading, mtlName);
    for (const SceneNode& node : scene.nodes) writer.addNode(node, {});
    ObjFile file{std::move(writer.text), heading};
    for (const std::string& name : writer.materials)
        file.mtl += mtlEntry(writer.materialNames.of(name), scene.materials.at(name), pathOf);
    return file;
}

}  // namespace baker
