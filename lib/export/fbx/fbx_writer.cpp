#include "export/fbx/fbx_writer.hpp"

#include <fmt/format.h>

#include <numbers>

#include "export/fbx/fbx_stream.hpp"

namespace baker {
namespace {

/// Four numbers at each corner.
struct FbxColors {
    std::string_view name;
    std::vector<double> values;
};

/// A mesh's parts as FBX has them: one list of points, and for the rest a value at each corner or face.
struct FbxGeometry {
    std::vector<double> points, normals, uvs;
    std::vector<FbxColors> colorLayers;
    std::vector<std::int32_t> corners, uvIndices, materials;
};

std::vector<double> cornerColorsOf(const SceneMesh& mesh) {
    std::vector<double> colors;
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
        for (const std::uint32_t index : mesh.parts[part].indices)
            std::ranges::copy(vertexColorOf(mesh, part, index), std::back_inserter(colors));
    }
    return colors;
}

std::vector<double> cornerWeightsOf(const SceneMesh& mesh) {
    std::vector<double> weights;
    for (const IndexedMesh& part : mesh.parts) {
        for (const std::uint32_t index : part.indices) {
            for (const std::uint8_t weight :
                 writtenWeightsOf(part.blends.empty() ? Blend{} : part.blends[index]))
                weights.push_back(weight / 255.0);
        }
    }
    return weights;
}

/// Vertex colours come before blend weights, since most readers take only the first layer.
std::vector<FbxColors> colorLayersOf(const SceneMesh& mesh) {
    std::vector<FbxColors> layers;
    if (hasVertexColors(mesh)) layers.push_back({"", cornerColorsOf(mesh)});
    if (std::ranges::any_of(mesh.parts, [](const IndexedMesh& part) { return !part.blends.empty(); }))
        layers.push_back({layers.empty() ? "" : "Blend", cornerWeightsOf(mesh)});
    return layers;
}

/// A collider needs none, but Unity warns of each mesh that lacks them.
void addFlatNormals(const IndexedMesh& part, std::vector<double>& normals) {
    for (std::size_t i = 0; i < part.indices.size(); i += 3) {
        const Vec3 area = areaNormalOf(triangleAt(part, i));
        const Float3 normal = area == Vec3{} ? Float3{0, 1, 0} : toFloats(unit(area));
        for (int corner = 0; corner < 3; ++corner)
            normals.insert(normals.end(), normal.begin(), normal.end());
    }
}

FbxGeometry geometryOf(const SceneMesh& mesh) {
    FbxGeometry geometry{.colorLayers = colorLayersOf(mesh)};
    std::map<Float3, std::int32_t> points;
    for (const IndexedMesh& part : mesh.parts) {
        const auto firstUv = static_cast<std::int32_t>(geometry.uvs.size() / 2);
        for (const auto& [u, v] : part.uvs)
            geometry.uvs.insert(geometry.uvs.end(), {double{u}, 1 - double{v}});
        for (const std::uint32_t index : part.indices) {
            const Float3& position = part.positions[index];
            const auto [point, isNew] =
                points.try_emplace(position, static_cast<std::int32_t>(points.size()));
            if (isNew) geometry.points.insert(geometry.points.end(), position.begin(), position.end());
            // A face's last corner is marked by having its bits flipped.
            geometry.corners.push_back(geometry.corners.size() % 3 == 2 ? ~point->second : point->second);
            if (part.material.empty()) continue;
            geometry.normals.insert(geometry.normals.end(), part.normals[index].begin(),
                                    part.normals[index].end());
            geometry.uvIndices.push_back(firstUv + static_cast<std::int32_t>(index));
        }
        if (part.material.empty()) addFlatNormals(part, geometry.normals);
        geometry.materials.resize(geometry.normals.size() / 9,
                                  static_cast<std::int32_t>(&part - mesh.parts.data()));
    }
    return geometry;
}

/// Rounding hides the last digits, in which C libraries differ.
double degreesTo(Vec2 forward) {
    return std::round(std::atan2(forward.x, forward.z) * 180e6 / std::numbers::pi) / 1e6;
}

class FbxWriter {
public:
    FbxWriter(const Scene& scene, bool hasSrgbColors, const TexturePaths& pathOf)
        : scene_(scene), hasSrgbColors_(hasSrgbColors), pathOf_(pathOf) {}

    std::string write(std::string_view bakeId) && {
        out_.putIdentity(fmt::format("landbake " LANDBAKE_VERSION ", bake {}", bakeId));
        putSettings();
        putDefinitions();
        out_.open("Objects");
        for (const SceneMesh& mesh : scene_.meshes) geometries_.push_back(putGeometry(mesh));
        for (const SceneNode& node : scene_.nodes) putModel(node, rootId);
        out_.close();
        out_.open("Connections");
        for (const auto& [child, parent, property] : links_)
            property.empty() ? out_.leaf("C", "OO", child, parent)
                             : out_.leaf("C", "OP", child, parent, property);
        out_.close();
        return std::move(out_).finish();
    }

private:
    using Id = std::int64_t;
    static constexpr Id rootId = 0;

    struct Link {
        Id child, parent;
        std::string_view property;
    };

    Id openObject(std::string_view type, const std::string& name, std::string_view kind) {
        out_.open(type, ++lastId_, fmt::format("{}{}\x01{}", name, '\0', type), kind);
        return lastId_;
    }

    void putSettings() {
        out_.open("GlobalSettings");
        out_.leaf("Version", 1000);
        out_.open("Properties70");
        for (const auto& [name, value] : {std::pair{"UpAxis", 1},
                                          {"UpAxisSign", 1},
                                          {"FrontAxis", 2},
                                          {"FrontAxisSign", 1},
                                          {"CoordAxis", 0},
                                          {"CoordAxisSign", 1}})
            out_.leaf("P", name, "int", "Integer", "", value);
        // Centimetres to a unit.
        for (const char* name : {"UnitScaleFactor", "OriginalUnitScaleFactor"})
            out_.leaf("P", name, "double", "Number", "", 100.0);
        out_.close();
        out_.close();
        out_.open("Documents");
        out_.leaf("Count", 1);
        out_.open("Document", ++lastId_, "Land", "Scene");
        out_.leaf("RootNode", rootId);
        out_.close();
        out_.close();
        out_.open("References");
        out_.close();
    }

    /// Readers take the counts as hints, and the types as what to look for.
    void putDefinitions() {
        constexpr std::array types = {"GlobalSettings", "NodeAttribute", "Geometry",
                                      "Model",          "Material",      "Texture"};
        out_.open("Definitions");
        out_.leaf("Version", 100);
        out_.leaf("Count", static_cast<std::int32_t>(types.size()));
        for (const char* type : types) {
            out_.open("ObjectType", type);
            out_.leaf("Count", 1);
            out_.close();
        }
        out_.close();
    }

    void openLayerElement(std::string_view type, std::string_view mapping, std::string_view reference,
                          std::string_view name = "", std::int32_t layer = 0) {
        out_.open(type, layer);
        out_.leaf("Version", 101);
        out_.leaf("Name", name);
        out_.leaf("MappingInformationType", mapping);
        out_.leaf("ReferenceInformationType", reference);
    }

    void putLayers(const FbxGeometry& geometry) {
        openLayerElement("LayerElementNormal", "ByPolygonVertex", "Direct");
        out_.leaf("Normals", geometry.normals);
        out_.close();
        // Unreal warns of a mesh with no smoothing groups, even where it has normals.
        openLayerElement("LayerElementSmoothing", "ByPolygon", "Direct");
        out_.leaf("Smoothing", std::vector<std::int32_t>(geometry.materials.size(), 1));
        out_.close();
        std::vector<const char*> types = {"LayerElementNormal", "LayerElementSmoothing"};
        if (!geometry.uvs.empty()) {
            openLayerElement(types.emplace_back("LayerElementUV"), "ByPolygonVertex", "IndexToDirect",
                             "UVMap");
            out_.leaf("UV", geometry.uvs);
            out_.leaf("UVIndex", geometry.uvIndices);
            out_.close();
            openLayerElement(types.emplace_back("LayerElementMaterial"), "ByPolygon", "IndexToDirect");
            out_.leaf("Materials", geometry.materials);
            out_.close();
        }
        std::int32_t layers = 0;
        for (const auto& [name, values] : geometry.colorLayers) {
            openLayerElement("LayerElementColor", "ByPolygonVertex", "Direct", name, layers++);
            out_.leaf("Colors", values);
            out_.close();
        }
        if (layers > 0) types.push_back("LayerElementColor");
        putLayer(0, types);
        if (layers > 1) putLayer(1, {"LayerElementColor"});
    }

    void putLayer(std::int32_t layer, const std::vector<const char*>& types) {
        out_.open("Layer", layer);
        out_.leaf("Version", 100);
        for (const char* type : types) {
            out_.open("LayerElement");
            out_.leaf("Type", type);
            out_.leaf("TypedIndex", layer);
            out_.close();
        }
        out_.close();
    }

    Id putGeometry(const SceneMesh& mesh) {
        const FbxGeometry geometry = geometryOf(mesh);
        const Id id = openObject("Geometry", mesh.name, "Mesh");
        out_.leaf("GeometryVersion", 124);
        out_.leaf("Vertices", geometry.points);
        out_.leaf("PolygonVertexIndex", geometry.corners);
        putLayers(geometry);
        out_.close();
        return id;
    }

    Id textureId(const Texture& texture) {
        if (textures_.contains(&texture)) return textures_[&texture];
        const std::string path = pathOf_(texture);
        const Id id = openObject("Texture", path.substr(path.rfind('/') + 1), "");
        out_.leaf("Type", "TextureVideoClip");
        out_.leaf("Version", 202);
        for (const char* record : {"FileName", "RelativeFilename"}) out_.leaf(record, path);
        out_.close();
        return textures_[&texture] = id;
    }

    Id materialId(const std::string& name) {
        if (materials_.contains(name)) return materials_[name];
        constexpr std::array<std::string_view, Material::SlotCount> slots = {"DiffuseColor", "NormalMap",
                                                                             "EmissiveColor"};
        const Material& material = scene_.materials.at(name);
        const Id id = openObject("Material", name, "");
        out_.leaf("Version", 102);
        out_.leaf("ShadingModel", "phong");
        out_.open("Properties70");
        for (const auto& [property, color] : {std::pair{"DiffuseColor", material.color},
                                              {"EmissiveColor", material.emissive},
                                              {"SpecularColor", {}}}) {
            const auto [red, green, blue] = hasSrgbColors_ ? color : toLinear(color);
            out_.leaf("P", property, "Color", "", "A", red, green, blue);
        }
        out_.leaf("P", "Shininess", "Number", "", "A",
                  100 * (1 - material.roughness) * (1 - material.roughness));
        out_.leaf("P", "Opacity", "Number", "", "A", material.opacity);
        out_.close();
        out_.close();
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            if (material.textures[slot])
                links_.push_back({textureId(*material.textures[slot]), id, slots[slot]});
        }
        return materials_[name] = id;
    }

    Id putAttribute(const std::string& name, std::string_view kind) {
        const Id id = openObject("NodeAttribute", name, kind);
        if (kind == "Null") out_.leaf("TypeFlags", kind);
        out_.close();
        return id;
    }

    void putModel(const SceneNode& node, Id parent) {
        const auto& [at, forward, scale] = node.placement;
        const std::string_view kind = node.mesh ? "Mesh" : node.isLodGroup ? "LodGroup" : "Null";
        const Id id = openObject("Model", node.name, kind);
        out_.leaf("Version", 232);
        out_.open("Properties70");
        out_.leaf("P", "Lcl Translation", "Lcl Translation", "", "A", at.x, at.y, at.z);
        out_.leaf("P", "Lcl Rotation", "Lcl Rotation", "", "A", 0.0, degreesTo(forward), 0.0);
        if (scale != 1) out_.leaf("P", "Lcl Scaling", "Lcl Scaling", "", "A", scale, scale, scale);
        out_.leaf("P", "DefaultAttributeIndex", "int", "Integer", "", 0);
        if (!node.extras.empty()) out_.leaf("P", "extras", "KString", "", "U", node.extras);
        out_.close();
        out_.close();

        links_.push_back({id, parent});
        links_.push_back({node.mesh ? geometries_[*node.mesh] : putAttribute(node.name, kind), id});
        for (std::size_t i = 0; node.mesh && i < scene_.meshes[*node.mesh].parts.size(); ++i) {
            const std::string& material = scene_.meshes[*node.mesh].parts[i].material;
            if (!material.empty()) links_.push_back({materialId(material), id});
        }
        for (const SceneNode& child : node.children) putModel(child, id);
    }

    const Scene& scene_;
    bool hasSrgbColors_;
    const TexturePaths& pathOf_;
    FbxStream out_;
    Id lastId_ = 1'000'000;
    std::vector<Id> geometries_;
    std::map<std::string, Id> materials_;
    std::map<const Texture*, Id> textures_;
    std::vector<Link> links_;
};

}  // namespace

std::string writeFbx(const Scene& scene, std::string_view bakeId, bool hasSrgbColors,
                     const TexturePaths& pathOf) {
    return FbxWriter(scene, hasSrgbColors, pathOf).write(bakeId);
}

}  // namespace baker
