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

private:
    Vec2 topLeft_, bottomRight_;
    png_image image_{.version = PNG_IMAGE_VERSION};
    std::vector<Pixel> pixels_;
};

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

}  // namespace baker::test
