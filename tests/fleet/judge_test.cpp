// The judge finds the faults that are planted here, and none in tracks that come near them.
#include <numbers>

#include "fleet/regatta.hpp"

namespace baker::test {
namespace {

/// A radius of 3 m and a turning radius of 15 m, with a fix each second. `bend` is 1 over its circle's
/// radius.
judge::Track planted(Vec2 from, double degrees, double speed, int seconds, double bend = 0) {
    judge::Track track{.radius = 3, .turnRadius = 15, .topSpeed = 10};
    for (int time = 0; time <= seconds; ++time) {
        const double way = speed * time;
        const double heading = degrees + way * bend * 180 / std::numbers::pi;
        const Vec2 offset =
            bend == 0 ? bearing(degrees) * way : (bearing(degrees + 90) - bearing(heading + 90)) * (1 / bend);
        track.fixes.push_back({double(time), from + offset, std::fmod(heading + 720, 360), speed});
    }
    return track;
}

judge::Track withKeel(judge::Track track, double keel) {
    track.keel = keel;
    return track;
}

std::vector<Vec2> boxRing(double west, double south, double east, double north) {
    return {{west, south}, {east, south}, {east, north}, {west, north}};
}

std::string firstImpossibility(const judge::Track& track) {
    const judge::Faults faults = judge::impossibleMoves({track});
    return faults.empty() ? "" : faults[0].what;
}

}  // namespace

TEST_CASE("the judge finds hulls on land") {
    const judge::Shores atoll = {{boxRing(0, 0, 200, 200), boxRing(50, 50, 150, 150)}};
    const auto count = [&](const judge::Track& track) { return judge::groundings({track}, atoll).size(); };
    CHECK(count(planted({-3.01, -50}, 0, 10, 30)) == 0);
    CHECK(count(planted({-2.99, -50}, 0, 10, 30)) == 1);
    CHECK(count(planted({25, 25}, 0, 0, 5)) == 1);
    CHECK(count(planted({25, 25}, 0, 0, 0)) == 1);
    CHECK(count(planted({100, 100}, 0, 1, 30)) == 0);
    CHECK(count(planted({-50, 100}, 90, 10, 30)) == 2);
    CHECK(count(withKeel(planted({-20, 100}, 0, 0, 1), 40)) == 0);
    CHECK(count(withKeel(planted({-20, 100}, 90, 0, 1), 40)) == 1);
    CHECK(count(withKeel(planted({-20, 100}, 270, 0, 1), 40)) == 1);
    CHECK(judge::describe(judge::groundings({planted({-50, 25}, 90, 10, 8)}, atoll)) ==
          "ship 0 touches land at [-10.0, 25.0] after 4.0 s\n");
}

TEST_CASE("the judge counts land where two islands overlap") {
    CHECK(judge::groundings({planted({75, 50}, 0, 0, 1)},
                            {{boxRing(0, 0, 100, 100)}, {boxRing(50, 0, 150, 100)}})
              .size() == 1);
}

TEST_CASE("the judge finds a grounding between two fixes, along the ship's arc") {
    CHECK(judge::groundings({planted({0, 0}, 0, 10, 1)}, {{boxRing(-50, 4.9, 50, 5.1)}}).size() == 1);
    // A rock at the middle of a turn of 15 m, whose chord runs 0.83 m within it.
    const auto countWithRockAt = [](double reach) {
        const Vec2 rock = Vec2{15, 0} + bearing(270 + 180 / (3 * std::numbers::pi)) * reach;
        return judge::groundings({planted({}, 0, 10, 1, 1.0 / 15)},
                                 {{boxRing(rock.x, rock.z, rock.x + 0.01, rock.z + 0.01)}})
            .size();
    };
    CHECK(countWithRockAt(11.9) == 0);
    CHECK(countWithRockAt(12.1) == 1);
    CHECK(countWithRockAt(17.9) == 1);
    CHECK(countWithRockAt(18.1) == 0);
}

TEST_CASE("the judge finds collisions, between fixes too, and counts each once") {
    const judge::Track north = planted({0, -55}, 0, 10, 12);
    const auto count = [&](const judge::Track& other) { return judge::collisions({north, other}).size(); };
    CHECK(count(planted({5.99, 55}, 180, 10, 12)) == 1);
    CHECK(count(planted({6.01, 55}, 180, 10, 12)) == 0);
    CHECK(count(planted({-55, 0}, 90, 10, 12)) == 1);
    CHECK(count(planted({-65, 0}, 90, 10, 12)) == 0);
    CHECK(count(planted({5, -55}, 0, 10, 12)) == 1);
    CHECK(count(withKeel(planted({20, 0}, 0, 0, 12), 40)) == 0);
    CHECK(count(withKeel(planted({20, 0}, 90, 0, 12), 40)) == 1);
    CHECK(count(withKeel(planted({20, 0}, 270, 0, 12), 40)) == 1);
}

TEST_CASE("the judge finds a ship that lies still or circles in any five minutes") {
    const auto count = [](const judge::Track& track) { return judge::stuckShips({track}).size(); };
    CHECK(count(planted({}, 0, 10, 900, 1.0 / 15)) == 1);
    CHECK(count(planted({}, 0, 10, 900, 1.0 / 20)) == 0);
    CHECK(count(planted({}, 0, 0.12, 900)) == 1);
    CHECK(count(planted({}, 0, 0.13, 900)) == 0);
    // It lies still from 170 s on, and is within 37.5 m for 3 s more after that.
    for (const int pause : {296, 297}) {
        judge::Track track = planted({}, 0, 10, 900);
        for (judge::Fix& fix : track.fixes)
            fix.position.z -= 10 * std::clamp<double>(fix.time - 170, 0, pause);
        CHECK(count(track) == (pause == 297 ? 1 : 0));
    }
}

TEST_CASE("the judge finds moves that no ship could make") {
    CHECK(firstImpossibility(planted({}, 0, 10, 30, 1.0 / 15)) == "");
    CHECK(firstImpossibility(planted({}, 0, -4, 30, -1.0 / 15)) == "");
    CHECK(firstImpossibility(planted({}, 0, 10, 30, 1.0 / 14)) == "turns too tightly");
    CHECK(firstImpossibility(planted({}, 0, 10.1, 30)) == "is over its speed");
    const auto with = [](double speed, const std::function<void(judge::Fix&)>& change) {
        judge::Track track = planted({}, 0, speed, 5);
        change(track.fixes.back());
        return firstImpossibility(track);
    };
    CHECK(with(10, [](auto& fix) { fix.position.z += 0.5; }) == "goes farther than its speed takes it");
    CHECK(with(10, [](auto& fix) { fix.position.z -= 5; }) == "goes less far than its speed takes it");
    CHECK(with(10, [](auto& fix) { fix.speed = 0; }) == "changes speed too fast");
    CHECK(with(0, [](auto& fix) { fix.heading = 20; }) == "turns too tightly");
    CHECK(with(0, [](auto& fix) { fix.position.x = 1; }) == "slides sideways");
}

TEST_CASE("the judge reads a CSV of tracks, and refuses one with a row that is missing or malformed") {
    const std::string head = "time,ship,x,z,heading,speed,radius,turnRadius\n";
    const std::string start = head + "0,4,1.5,-2,90,8,6,25\n0,9,50,60,0,0,3,15\n";
    judge::Tracks tracks = judge::readTracks(start + "1,4,9.5,-2,91,7,6,25\n");
    judge::setUsualSpeeds(tracks);
    REQUIRE(tracks.size() == 2);
    CHECK(std::tuple(tracks[0].ship, tracks[0].radius, tracks[0].turnRadius, tracks[0].topSpeed) ==
          std::tuple(4U, 6, 25, 8));
    const judge::Fix last = tracks[0].fixes.at(1);
    CHECK(std::tuple(last.time, last.position, last.heading, last.speed) ==
          std::tuple(1, Vec2{9.5, -2}, 91, 7));

    CHECK_THROWS(judge::readTracks("time,ship,x,z\n"));
    for (const char* row : {"2,4,9,-2,90,8,6,25", "0,4,9,-2,90,8,6,25", "1,4,9,-2,90,8,6",
                            "1,4,9,-2,90,8,6,25,0", "1,4,nan,-2,90,8,6,25", "1,4,9,-2,90,8,5,25"})
        CHECK_THROWS(judge::readTracks(start + row));
}

}  // namespace baker::test
