#include "source/reader/read_coast.hpp"

#include <nlohmann/json.hpp>

#include "base/angles.hpp"

namespace baker {
namespace {

/// The keys of `coast.colors`, in the order of `CoastPlan::pigments`.
constexpr std::array<std::pair<const char*, const char*>, 4> coloredMaterials = {
    {{"grass", landMaterial::grass},
     {"rock", landMaterial::rock},
     {"snow", landMaterial::snow},
     {"sand", landMaterial::sand}}};

/// An object that names no style keeps the inherited one, unless that is plain.
std::string styleOf(const Field& coast, const std::string& inherited) {
    if (!coast.isGiven()) return inherited;
    std::string named = coast->is_string() ? coast.over("") : coast["style"].over("natural");
    if (named != "natural") return named;
    return inherited == "plain" ? "temperate" : inherited;
}

CliffPlan toCliffs(const Json& v, double topHeight) {
    return {.bayHeight = v["bayHeight"].get<double>() * topHeight,
            .headlandHeight = v["headlandHeight"].get<double>() * topHeight,
            .baySlope = v["baySlope"],
            .headlandSlope = v["headlandSlope"],
            .ledgeWidth = v["ledgeWidth"],
            .buttressWidth = v["buttressWidth"],
            .buttressDepth = v["buttressDepth"],
            .boulders = v["boulders"],
            .boulderSize = v["boulderSize"]};
}

SeabedPlan toSeabed(const Json& v, double hullBottom) {
    return {.depth = std::max(v["depth"].get<double>(), -hullBottom),
            .shelfDepth = v["shelfDepth"],
            .shelfWidth = v["shelfWidth"],
            .dropWidth = v["dropWidth"],
            .lagoonDepth = v["lagoonDepth"]};
}

std::vector<Pigment> pigmentsOf(const Json& colors, const MapSettings& shared) {
    std::vector<Pigment> pigments;
    pigments.reserve(coloredMaterials.size() + shared.veinMaterials.size());
    for (const auto& [key, material] : coloredMaterials)
        pigments.push_back({material, toLinear(toColor(colors[key]))});
    for (const std::string& vein : shared.veinMaterials)
        pigments.push_back({vein, toLinear(shared.materials.at(vein).color)});
    return pigments;
}

Grain grainOf(const std::string& material) {
    if (material == landMaterial::grass) return Grain::Grass;
    return material == landMaterial::sand || material == landMaterial::snow ? Grain::Sand : Grain::Rock;
}

/// A texture of the user's own brings its colours, and stands in for the bake's.
Material naturalForm(Material material, const Pigment& pigment) {
    if (!material.textureFiles[Material::BaseColor].path.empty()) return material;
    std::ranges::transform(ceilingOf(pigment.color), material.color.begin(),
                           [](double channel) { return toSrgb(channel / meanOfGrain); });
    material.grain = grainOf(pigment.material);
    return material;
}

}  // namespace

std::optional<CoastPlan> readCoast(const MapIsland& island, const Field& entry, const Field& settings,
                                   const MapSettings& shared) {
    const Field ofMap = settings["coast"];
    const Field own = entry["coast"];
    if (!ofMap.isSound() || !own.isSound()) return std::nullopt;
    const std::string mapStyle = styleOf(ofMap, "plain");
    const std::string style = styleOf(own, mapStyle);
    if (style == "plain") return std::nullopt;

    Json values = presetOf("coast", style);
    for (const auto& [key, material] : coloredMaterials)
        values["colors"][key] = settings["materials"][material]["color"].over(values["colors"][key]);
    values = own.over(ofMap.over(std::move(values)));
    CoastPlan plan{.seed = values["seed"],
                   .detail = values["detail"],
                   .toWindward = directionAt(values["windward"]),
                   .beachShare = values["beachShare"],
                   .downsHeight = values["downsHeight"].get<double>() * island.profile.topHeight,
                   .wetHeight = values["wetHeight"],
                   .cliffs = toCliffs(values["cliffs"], island.profile.topHeight),
                   .seabed = toSeabed(values["seabed"], shared.hullBottom),
                   .pier = {values["pier"]["reach"], values["pier"]["width"]},
                   .snowLine = values["snowLine"],
                   .pigments = pigmentsOf(values["colors"], shared)};

    if (own["colors"].isGiven()) plan.materialSuffix = "-of-" + island.id;
    if (!own["colors"].isGiven() && style != mapStyle) plan.materialSuffix = "-" + style;
    return plan;
}

void addCoastMaterials(const std::vector<MapIsland>& islands, MapSettings& settings) {
    Materials natural;
    for (const MapIsland& island : islands) {
        if (!island.coast) continue;
        for (const Pigment& pigment : island.coast->pigments)
            natural.try_emplace(pigment.material + island.coast->materialSuffix,
                                naturalForm(settings.materials.at(pigment.material), pigment));
    }
    natural.merge(settings.materials);
    settings.materials = std::move(natural);
}

}  // namespace baker
