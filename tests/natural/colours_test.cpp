// How a natural coast looks with no shader: its materials, vertex colours and textures.
#include <numeric>

#include "bake/natural/grain.hpp"
#include "natural/natural_maps.hpp"

namespace baker::test {
namespace {

struct Shade {
    Float3 position, normal;
    Vec3 color;  ///< As a viewer multiplies it out, with a texture's mean.
    std::string material;
};

std::vector<Shade> shadesOf(const Build& built, std::size_t island = 0) {
    std::vector<Shade> shades;
    for (const IndexedMesh& part : built.meshes.islands[island].surface) {
        const Color factor = toLinear(built.meshes.materials.at(part.material).color);
        for (std::size_t i = 0; i < part.positions.size(); ++i) {
            const Tint tint = part.tints.at(i);
            shades.push_back(
                {part.positions[i], part.normals[i],
                 Vec3{factor[0] * tint[0], factor[1] * tint[1], factor[2] * tint[2]} * (meanOfGrain / 255),
                 part.material});
        }
    }
    return shades;
}

Vec3 meanColorOf(const std::vector<Shade>& shades, const std::string& material,
                 Interval heights = {0, Box::far}) {
    Vec3 sum;
    double count = 0;
    for (const Shade& shade : shades) {
        if (shade.material != material || !heights.has(shade.position[1])) continue;
        sum = sum + shade.color;
        ++count;
    }
    REQUIRE(count > 0);
    return sum * (1 / count);
}

}  // namespace

TEST_CASE("grass is green, sand pale, and rock darker where it is wet") {
    const std::vector<Shade> shades = shadesOf(builtSoundly(withCoast(mapText(bayIsland()))));
    const Vec3 grass = meanColorOf(shades, "LandGrass");
    CHECK(grass.y > 1.5 * std::max(grass.x, grass.z));
    CHECK(meanColorOf(shades, "LandSand", {0.5, 1}).x > 2 * meanColorOf(shades, "LandRock").x);
    CHECK(meanColorOf(shades, "LandRock", {0, 0.5}).x < 0.65 * meanColorOf(shades, "LandRock", {5, 99}).x);
}

TEST_CASE("where smooth ground changes its material, it keeps its colour") {
    const Build built = builtSoundly(withCoast(mapText(bayIsland(R"("terrain": "mountains")"))));
    std::map<std::pair<Float3, Float3>, Shade> seen;
    std::size_t borders = 0;
    std::size_t steps = 0;
    for (const Shade& shade : shadesOf(built)) {
        const Shade& other = seen.try_emplace({shade.position, shade.normal}, shade).first->second;
        if (other.material == shade.material) continue;
        ++borders;
        steps += length(other.color - shade.color) > 0.05;
    }
    CHECK(borders > 1000);
    CHECK(steps < 0.03 * borders);
}

TEST_CASE("blend weights add up, and include sand") {
    const Build built = builtSoundly(withCoast(mapText(bayIsland())));
    std::size_t partlySand = 0;
    for (const IndexedMesh& part : built.meshes.islands[0].surface) {
        CHECK(part.blends.size() == part.positions.size());
        CHECK(std::ranges::all_of(
            part.blends, [](Blend blend) { return std::reduce(blend.begin(), blend.end(), 0) == 255; }));
        partlySand +=
            std::ranges::count_if(part.blends, [](Blend blend) { return blend[4] > 0 && blend[4] < 255; });
    }
    CHECK(partlySand > 20);
}

TEST_CASE("each style has its own look, on one map too") {
    const Build built = builtSoundly(
        withCoast(mapText(squareIsland() + "," +
                          islandText("b", "Big", rectangle(400, 0, 600, 200), R"("coast": "arctic")")),
                  R"("tropical")"));
    CHECK(meanColorOf(shadesOf(built, 1), "LandSnow-arctic").z >
          3 * meanColorOf(shadesOf(built, 1), "LandRock-arctic").z);
    CHECK(meanColorOf(shadesOf(built, 0), "LandSand").x >
          1.5 * meanColorOf(shadesOf(built, 1), "LandSand-arctic", {0, 1}).x);
    CHECK(built.world().ground({500, 100})->material == "LandSnow");
    CHECK(built.world().ground({100, 100})->material == "LandGrass");
}

TEST_CASE("the textures that the bake makes are small, and tile with no seam") {
    for (const Grain grain : {Grain::Rock, Grain::Sand, Grain::Grass}) {
        const GrainImage image = imageOf(grain);
        // Between two rows, and between the two columns of the same numbers.
        const auto stepBetween = [&](std::size_t a, std::size_t b) {
            int sum = 0;
            for (std::size_t i = 0; i < image.side; ++i)
                sum += std::abs(image.pixels[a * image.side + i] - image.pixels[b * image.side + i]) +
                       std::abs(image.pixels[i * image.side + a] - image.pixels[i * image.side + b]);
            return sum;
        };
        int largest = 0;
        for (std::size_t i = 1; i < image.side; ++i) largest = std::max(largest, stepBetween(i - 1, i));
        CHECK(stepBetween(image.side - 1, 0) <= largest);
        CHECK(stepBetween(0, image.side / 2) > largest);
    }
    const Build built = builtSoundly(withCoast(mapText(squareIsland())));
    for (const char* material : {"LandRock", "LandSand", "LandGrass"})
        CHECK(built.meshes.materials.at(material).textures[Material::BaseColor]->bytes.size() < 150'000);
}

}  // namespace baker::test
