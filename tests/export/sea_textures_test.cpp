#include <png.h>
#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

/// A picture, looked up by the map's coordinates through the manifest's bounds.
template <class Pixel>
class Picture {
public:
    Picture(const std::string& png, const nlohmann::json& entry, std::uint32_t format)
        : topLeft_{entry["bounds"]["topLeft"][0], entry["bounds"]["topLeft"][1]},
          bottomRight_{entry["bounds"]["bottomRight"][0], entry["bounds"]["bottomRight"][1]} {
        REQUIRE(png_image_begin_read_from_memory(&image_, png.data(), png.size()) != 0);
        REQUIRE(image_.format == format);
        pixels_.resize(std::size_t{image_.width} * image_.height);
        REQUIRE(png_image_finish_read(&image_, nullptr, pixels_.data(), 0, nullptr) != 0);
    }

    Pixel at(Vec2 point) const {
        const auto column =
            static_cast<std::size_t>((point.x - topLeft_.x) / (bottomRight_.x - topLeft_.x) * image_.width);
        const auto row =
            static_cast<std::size_t>((point.z - topLeft_.z) / (bottomRight_.z - topLeft_.z) * image_.height);
        return pixels_.at(row * image_.width + column);
    }

    /// Calls `visit(centre, pixel, isOnBorder)` for each.
    template <class Visit>
    void forEachPixel(const Visit& visit) const {
        const Vec2 size = bottomRight_ - topLeft_;
        for (std::uint32_t y = 0; y < image_.height; ++y) {
            for (std::uint32_t x = 0; x < image_.width; ++x)
                visit(topLeft_ + Vec2{size.x * (x + 0.5) / image_.width, size.z * (y + 0.5) / image_.height},
                      pixels_[y * image_.width + x],
                      x % (image_.width - 1) == 0 || y % (image_.height - 1) == 0);
        }
    }

    std::string_view bytes() const {
        return {reinterpret_cast<const char*>(pixels_.data()), pixels_.size() * sizeof(Pixel)};
    }

private:
    Vec2 topLeft_, bottomRight_;
    png_image image_{.version = PNG_IMAGE_VERSION};
    std::vector<Pixel> pixels_;
};

std::string shoalsMap(const std::string& handedness) {
    return mapText(islandText("a", "Small", rectangle(0, 0, 90, 60)) + "," +
                       islandText("b", "Reef", rectangle(150, 200, 180, 220)),
                   R"({"coast": {"seabed": {"depth": 33}}, "handedness": ")" + handedness + "\"}");
}

nlohmann::json entryIn(const std::string& manifest, const std::string& file) {
    const nlohmann::json outputs = nlohmann::json::parse(manifest)["outputs"];
    const auto entry =
        std::find_if(outputs.begin(), outputs.end(), [&](const auto& it) { return it["file"] == file; });
    REQUIRE(entry != outputs.end());
    return *entry;
}

}  // namespace

TEST_CASE_FIXTURE(Sandbox, "the sea's textures lie where the manifest says, for either handedness") {
    using Rgb = std::array<std::uint8_t, 3>;
    for (const std::string handedness : {"left", "right"}) {
        write("map.json", mapText(squareIsland(R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}])") +
                                      "," + islandText("b", "Reef", rectangle(400, 300, 450, 350)),
                                  R"({"handedness": ")" + handedness + "\"}"));
        REQUIRE(
            run("landbake export map.json -o out --minimap 512 --shore-map 1024 --shore-range 40").status ==
            0);
        const nlohmann::json outputs = nlohmann::json::parse(read("out/map.manifest.json"))["outputs"];
        const Picture<Rgb> minimap(read("out/map.minimap.png"), outputs.at(2), PNG_FORMAT_RGB);
        CHECK(minimap.at({425, 325}) == Rgb{0x33, 0x47, 0x2f});
        CHECK(minimap.at({425, 100}) == Rgb{0x10, 0x28, 0x3c});
        CHECK(minimap.at({100, 18}) == Rgb{0x4d, 0xcc, 0xff});
        CHECK_FALSE(has(read("out/map.shore.png"), "gAMA"));
        const Picture<std::uint16_t> shore(read("out/map.shore.png"), outputs.at(3), PNG_FORMAT_LINEAR_Y);
        for (const auto& [point, distance] : {std::pair{Vec2{100, -25}, 25},
                                              {{100, 190}, -10},
                                              {{100, 100}, -40},
                                              {{453, 354}, 5},
                                              {{300, 50}, 40}})
            CHECK(std::abs((shore.at(point) / 32767.5 - 1) * outputs[3]["range"].get<double>() - distance) <
                  0.5);
    }
    CHECK(run("echo [] >map.json; landbake export map.json -o out --shore-map 16 && ls out").out ==
          "map.glb\nmap.land\nmap.manifest.json\nmap.shore.png\n");
}

TEST_CASE_FIXTURE(Sandbox, "the depth map has the depth at each pixel, and the bounds of the shore map") {
    for (const std::string handedness : {"left", "right"}) {
        write("map.json", shoalsMap(handedness));
        REQUIRE(
            run("landbake export map.json -o out --depth-map 200 --shore-map 200 --shore-range 5").status ==
            0);
        const nlohmann::json entry = entryIn(read("out/map.manifest.json"), "map.depth.png");
        CHECK(entry["bounds"] == entryIn(read("out/map.manifest.json"), "map.shore.png")["bounds"]);
        const double range = entry["range"];
        const OpenLand land(read("out/map.land"));
        double worst = 0;
        double shallowestBorder = range;
        int shallows = 0;
        Picture<std::uint16_t>(read("out/map.depth.png"), entry, PNG_FORMAT_LINEAR_Y)
            .forEachPixel([&](Vec2 centre, std::uint16_t pixel, bool isOnBorder) {
                const double depth = pixel * range / 65535;
                worst = std::max(worst, std::abs(depth - *land.world->depth(centre)));
                if (isOnBorder) shallowestBorder = std::min(shallowestBorder, depth);
                shallows += depth > 0 && depth < 20 ? 1 : 0;
            });
        CHECK(worst < range / 65535);
        CHECK(shallowestBorder > 32.9);
        CHECK(shallows > 200);
    }
}

TEST_CASE_FIXTURE(Sandbox,
                  "the depth map is a DDS file for Godot, and is checked and replaced like any output") {
    write("map.json", shoalsMap("left"));
    const std::string call = "landbake export map.json -o out --depth-map ";
    REQUIRE(run(call + "64").status == 0);
    CHECK(run(call + "64 --check").status == 0);
    CHECK(run(call + "32 --check").status == 1);
    REQUIRE(run("landbake export map.json -o godot --engine godot --depth-map 64").status == 0);
    const Picture<std::uint16_t> png(read("out/map.depth.png"),
                                     entryIn(read("out/map.manifest.json"), "map.depth.png"),
                                     PNG_FORMAT_LINEAR_Y);
    CHECK(read("godot/map.depth.dds").substr(128) == png.bytes());
    CHECK(run("rm out/map.manifest.json && " + call + "32").status == 0);

    write("plain.json", mapText(squareIsland()));
    const Ran refused = run("landbake export plain.json -o none --depth-map 64");
    CHECK(refused.status == 1);
    CHECK(has(refused.err, "plain.json: --depth-map needs a seabed"));
    CHECK_FALSE(std::filesystem::exists(*this / "none/plain.land"));
}

}  // namespace baker::test
