#include "fleet/regatta.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("a short run of landbake sail passes the judge of its tracks") {
    const Sandbox box;
    for (const std::string map : {"LandPolygons", "aegean"}) {
        CAPTURE(map);
        const Sea sea(projectFile("samples/" + map + ".json"));
        box.write("sea.land", *sea.built().land.bytes);
        const Ran ran =
            box.run("landbake sail sea.land --ships 60 --minutes 15 --seed 1 --track " + map + ".csv");
        CHECK_MESSAGE(ran.status == 0, ran.out, ran.err);

        judge::Tracks tracks = judge::readTracks(box.read(map + ".csv"));
        judge::setUsualSpeeds(tracks);
        REQUIRE(tracks.size() == 60);
        for (const judge::Track& track : tracks) REQUIRE(track.fixes.size() == 15 * 60 + 1);
        CHECK(judge::describe(judge::groundings(tracks, judge::shoresOf(*sea))) == "");
        CHECK(judge::describe(judge::stuckShips(tracks)) == "");
        CHECK(judge::describe(judge::collisions(tracks)) == "");
        CHECK(judge::describe(judge::impossibleMoves(tracks)) == "");
    }
}

}  // namespace baker::test
