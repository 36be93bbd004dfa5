#include <landbake/world.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

namespace format = landbake::detail;
using landbake::Status;
using landbake::Trust;
using landbake::World;

const std::string& smallLand() {
    static const std::string bytes = bakedFile(
        mapText(
            squareIsland(
                R"("cityId": "c", "safeZoneRadius": 33, "properties": {"gold": 3}, "patrol": {"radius": 40},
                                "holes": [[[90, 90], [110, 90], [100, 110]]],
                                "anchors": [{"edge": 2, "type": "Lighthouse"}, {"edge": 0, "type": "Dock", "properties": {"n": 1}}])") +
                "," + islandText("b", "Reef", "[[-499999.999, 0], [-499990, 9], [-499990, 0]]"),
            R"({"hull": {"bottom": -4}, "impact": {"faction": "Rocks"}, "routes": {"clearances": [8, 2]}})"),
        ".land");
    return bytes;
}

std::span<const std::byte> bytesOf(const std::string& text) { return std::as_bytes(std::span(text)); }

Status statusOf(const std::string& file, Trust trust = Trust::Verify) {
    return World::fromBytes(bytesOf(file), trust).status;
}

template <class Record>
Record& recordAt(std::string& file, std::size_t offset) {
    return *reinterpret_cast<Record*>(&file[offset]);
}

format::SectionEntry& entryOf(std::string& file, const char* tag) {
    return recordAt<format::SectionEntry>(file, file.find(tag, sizeof(format::Header)));
}

template <class Record>
Record& firstOf(std::string& file, const char* tag) {
    return recordAt<Record>(file, entryOf(file, tag).offset);
}

std::string resealed(std::string file) {
    recordAt<format::Header>(file, 0).checksum = format::checksumOf(bytesOf(file));
    return file;
}

}  // namespace

TEST_CASE("the views give back what was baked") {
    const auto world = World::fromBytes(bytesOf(smallLand()));
    REQUIRE(world);
    CHECK(world->formatVersion() == 2);
    REQUIRE(world->islands().size() == 2);
    const landbake::Island island = world->islands()[0];
    CHECK(island.id() == "a");
    CHECK(island.size() == IslandSize::Big);
    CHECK(island.properties() == R"({"gold":3})");
    CHECK(island.polygon()[2] == Vec2{200, 200});
    CHECK(island.holes()[0][2] == Vec2{100, 110});
    CHECK(island.hulls()[0].minY() == -4);
    CHECK(island.hulls()[0].maxY() == 8);
    CHECK(island.anchors()[0].position() == Vec3{100, 8, 170});
    CHECK(world->islands()[1].cityId().empty());
    CHECK(world->islands()[1].index() == 1);
    CHECK(world->islands()[1].polygon()[0] == Vec2{-499999.999, 0});

    REQUIRE(world->harbors().size() == 1);
    const landbake::Harbor harbor = world->harbors()[0];
    CHECK(harbor.cityId() == "c");
    CHECK(harbor.dock().position() == Vec3{100, 0.6, 18});
    CHECK(harbor.dock().properties() == R"({"n":1})");
    CHECK(harbor.safeZoneRadius() == 33);
    CHECK(harbor.spawn() == Vec2{100, -14});
    CHECK(harbor.turrets()[1] == Vec2{100, -32});
    // Within 40 m of the dock: one cell 40 m out, and seven 32 m out.
    const landbake::PatrolGrid grid = harbor.patrol();
    CHECK(grid.origin() == Vec2{76, -22});
    CHECK(std::pair(grid.columns(), grid.rows()) == std::pair<std::size_t, std::size_t>(7, 2));
    CHECK((grid.isOpen(3, 0) && !grid.isOpen(2, 0) && grid.isOpen(0, 1) && !grid.isOpen(7, 0)));

    const landbake::Settings settings = world->settings();
    CHECK(settings.faction() == "Rocks");
    CHECK(settings.clearances()[1] == 2);
    CHECK(settings.impact().baseDamage == 10);
    CHECK(settings.steering().probe == 30);
    CHECK(settings.wander().attempts == 10);
}

TEST_CASE("text is read in place, and views outlive a move of their world") {
    auto opened = World::fromBytes(bytesOf(smallLand()));
    const landbake::Island island = opened->islands()[0];
    const World moved = std::move(opened.value);
    CHECK(island.id().data() > smallLand().data());
    CHECK(island.id().data() < smallLand().data() + smallLand().size());
}

TEST_CASE("a file opens from a path, and keeps answering when it is replaced") {
    const Sandbox box;
    box.write("岛.land", smallLand());
    const auto world = World::open((box / "岛.land").c_str());
    REQUIRE(world);
    box.write("new", "other bytes");
    std::filesystem::rename(box / "new", box / "岛.land");
    CHECK(world->harbors()[0].cityId() == "c");

    box.write("empty.land", "");
    CHECK(World::open((box / "empty.land").c_str()).status == Status::CutShort);
    CHECK(World::open((box / "missing.land").c_str()).status == Status::Unreadable);
    CHECK(World::open((box / "").c_str()).status == Status::Unreadable);
}

TEST_CASE("a refusal says what the file is instead") {
    CHECK(statusOf(mapText(squareIsland())) == Status::NotLand);
    CHECK(statusOf("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n") ==
          Status::LfsPointer);
    CHECK(statusOf(smallLand() + "12345678") == Status::Damaged);
    std::string newer = smallLand();
    recordAt<format::Header>(newer, 0).formatVersion = 3;
    CHECK(statusOf(newer) == Status::NewerFormat);
    const std::string shifted = " " + smallLand();
    CHECK(World::fromBytes(bytesOf(shifted).subspan(1)).status == Status::Misaligned);
}

TEST_CASE("every truncation and every flipped byte is refused") {
    for (std::size_t i = 0; i < smallLand().size(); ++i) {
        CAPTURE(i);
        CHECK(statusOf(smallLand().substr(0, i)) == Status::CutShort);
        std::string flipped = smallLand();
        for (const int bits : {1, 2, 4, 8, 16, 32, 64, 128, 255}) {
            flipped[i] = static_cast<char>(smallLand()[i] ^ bits);
            CHECK(statusOf(flipped) != Status::Ok);
        }
    }
}

TEST_CASE("a bad index is refused even under a good checksum") {
    std::string file = smallLand();
    REQUIRE(statusOf(resealed(file)) == Status::Ok);
    SUBCASE("section count") { entryOf(file, "PNTS").count = UINT64_MAX / 8 + 2; }
    SUBCASE("section offset") { entryOf(file, "PNTS").offset += 4; }
    SUBCASE("text") { firstOf<format::IslandRecord>(file, "ISLE").id = {UINT32_MAX, 2}; }
    SUBCASE("text with no NUL") { firstOf<format::SettingsRecord>(file, "SETT").faction.count -= 1; }
    SUBCASE("no outline") { firstOf<format::IslandRecord>(file, "ISLE").rings.count = 0; }
    SUBCASE("size") { firstOf<format::IslandRecord>(file, "ISLE").size = static_cast<IslandSize>(4); }
    SUBCASE("hull") { firstOf<format::HullRecord>(file, "HULL").corners.first = 1000; }
    SUBCASE("dock") { firstOf<format::HarborRecord>(file, "HARB").dock = 2; }
    SUBCASE("patrol") { firstOf<format::HarborRecord>(file, "HARB").patrol.rows = 10; }
    SUBCASE("coordinate") { firstOf<Point>(file, "PNTS").x = INT32_MIN; }
    SUBCASE("rings that share points") { firstOf<format::Range>(file, "RING").count += 1; }
    SUBCASE("islands that share rings") { firstOf<format::IslandRecord>(file, "ISLE").rings.count += 1; }
    SUBCASE("islands that share hulls") { firstOf<format::IslandRecord>(file, "ISLE").hulls.count += 1; }
    SUBCASE("a cape's tangents") { firstOf<format::CapeRecord>(file, "CAPE").firstTangent = 1000; }
    SUBCASE("a cape's neighbour") { firstOf<format::CapeRecord>(file, "CAPE").after = 1000; }
    SUBCASE("a cape's triangle") { firstOf<format::CapeRecord>(file, "CAPE").outward = 1000; }
    SUBCASE("a tangent's cape") {
        firstOf<format::Tangent>(file, "WTAN") = format::Tangent::of(1000, false, 0);
    }
    SUBCASE("a triangle's corner") { firstOf<format::TriangleRecord>(file, "WTRI").corners[1] = 1000; }
    SUBCASE("a triangle that is its own neighbour") {
        firstOf<format::TriangleRecord>(file, "WTRI").across[0] = format::Link::of(format::Link::Open, 0, 0);
    }
    SUBCASE("too many landmarks") { firstOf<format::SurveyRecord>(file, "WSRV").landmarks += 1; }
    SUBCASE("too few landmarks") { firstOf<format::SurveyRecord>(file, "WSRV").landmarks -= 1; }
    SUBCASE("distances with no unit") { firstOf<format::SurveyRecord>(file, "WSRV").unit = 0; }
    SUBCASE("two surveys") { entryOf(file, "WSRV").count = 2; }
    SUBCASE("distances cut short") { entryOf(file, "WDST").count -= 1; }
    SUBCASE("no distances") { entryOf(file, "WDST").count = 0; }
    SUBCASE("rows with no squares") {
        firstOf<format::GridRecord>(file, "GRID").columns = 0;
        entryOf(file, "SQRS").count = 0;
    }
    SUBCASE("not a number") { firstOf<double>(file, "CLRS") = std::nan(""); }
    CHECK(statusOf(resealed(file)) == Status::Damaged);
}

TEST_CASE("a ship size that no fleet would take is refused") {
    std::string file = bakedFile(
        mapText("", R"({"fleet": {"ships": [{"radius": 2, "speed": 5, "turnRadius": 9}]}})"), ".land");
    REQUIRE(statusOf(resealed(file)) == Status::Ok);
    auto& ship = firstOf<format::ShipRecord>(file, "SHIP");
    SUBCASE("no hull") { ship.radius = 0; }
    SUBCASE("two hulls") { ship.length = ship.beam = 3; }
    SUBCASE("no speed") { ship.speed = std::nan(""); }
    CHECK(statusOf(resealed(file)) == Status::Damaged);
}

TEST_CASE("a trusted open skips the checksum") {
    std::string file = smallLand();
    recordAt<format::Header>(file, 0).checksum += 1;
    CHECK(statusOf(file, Trust::Trusted) == Status::Ok);
    CHECK(statusOf(file.substr(0, 200), Trust::Trusted) == Status::CutShort);
}

TEST_CASE("a section that the reader does not know is skipped") {
    std::string file = smallLand();
    entryOf(file, "HARB").tag = {'N', 'E', 'W', '!'};
    file = resealed(file);
    const auto world = World::fromBytes(bytesOf(file));
    REQUIRE(world);
    CHECK(world->harbors().empty());
    CHECK(world->islands().size() == 2);
}

}  // namespace baker::test
