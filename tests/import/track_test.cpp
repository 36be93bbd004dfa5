#include "source/import/track.hpp"

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("a track reads the same however it was saved") {
    for (const char* text : {"1.5,-2\n30,4\n", "\uFEFFx,z\r\n1.5, -2\r\n\r\n30,4", "X;Z\r1,5;-2\r30;4\r;\r",
                             "# log\n1.5\t-2\n3e1\t+4\n", " 1.5  -2\n30 4\n",
                             "\"time\",\"z\",\"ship\",\"x\"\n0,-2,\"Rose, the\",1.5\n1,\"4\",C:\\a,30\n"}) {
        const Track track = readTrack(text);
        CHECK_MESSAGE(textOf(track.points) == "[[1.5, -2], [30, 4]]", text, track.fault);
    }
}

TEST_CASE("a log with times and ships is sorted by both") {
    const Track track = readTrack(
        "Ship;X;Z;Time;Heading;Radius\nRose;1;2;0,5;90;4\n7;0;0;0;0;3\nRose;3;4;0;45,5;4\nRose;9;9;0;0;4\n");
    REQUIRE(track.ships.size() == 2);
    const ShipLog& rose = track.ships[0];
    CHECK((rose.name == "Rose" && rose.radius == 4));
    REQUIRE(rose.fixes.size() == 2);
    CHECK((rose.fixes[0].at == Vec2{3, 4} && rose.fixes[0].heading == 45.5 && rose.fixes[1].time == 0.5));
}

TEST_CASE("a column that holds no numbers is the game's own") {
    for (const char* text : {"time,ship,x,z\n12:00,a,1,2\n", "time,x,z\n0,1,2\n"}) {
        const Track track = readTrack(text);
        CHECK((track.points.size() == 1 && track.ships.empty()));
    }
    CHECK_FALSE(readTrack("time,ship,x,z,heading\n0,a,1,2,NE\n").ships.at(0).fixes.at(0).heading);
    CHECK(readTrack("time,ship,x,z\n0,a,1,2\nsoon,a,1,2\n").fault.starts_with(R"(3: the time is "soon")"));
    CHECK(readTrack("time,ship,x,z,radius\n0,a,1,2,-1\n").fault.starts_with("2: the radius is"));
}

TEST_CASE("a faulty track names its line and cause") {
    CHECK(readTrack("1,2,3\n").fault.starts_with("1: it has 3 columns; give two"));
    CHECK(readTrack("x,z\n\n1,2\n3\n").fault == "4: it has 1 column, but the first line has 2");
    CHECK(readTrack("1,2\n3,nan\n").fault == "2: \"nan\" is not a number");
    CHECK(readTrack("1,2\n#REF!,4\n").fault.starts_with("2: "));
    CHECK(has(readTrack("lat,lon\n1,2\n").fault, "a header must name"));
    CHECK(has(readTrack("1,2e9\n").fault, "500,000 m"));
    CHECK(has(readTrack(std::string("1\0,\0", 4)).fault, "UTF-16"));
}

TEST_CASE("a number that may have a mark between its thousands is ambiguous, unless others settle it") {
    for (const char* text : {"x\tz\n1,250\t30\n", "x z\n30 -1,250\n", "5;6\n12,500;7\n", "0.5\t6\n1,250\t7\n",
                             "0.5\t6,5\n1,250\t7\n", "5;6\n1.250;7,5\n"}) {
        const std::string fault = readTrack(text).fault;
        CHECK_MESSAGE((fault.starts_with("2: ") && has(fault, "ambiguous")), text);
    }
    CHECK(has(readTrack("1,250\t30\n").fault, "1.25 or 1250"));
    for (const char* text : {"1,250\t0,500\n", "1,250;0,5\n", "1.250\t0.500\n", "1.250,.5\n", "1,25 \t0,5\n"})
        CHECK_MESSAGE(textOf(readTrack(text).points) == "[[1.25, 0.5]]", text);
    CHECK(textOf(readTrack("1,250\n").points) == "[[1, 250]]");
}

TEST_CASE_FIXTURE(Sandbox, "preview exits as validate would, and writes over no input") {
    write("warns.json", mapText(squareIsland(R"("harborWidth": 9)")));
    write("log.csv", "x,z\n1\n");
    CHECK(run("landbake preview warns.json -o a.html").status == 0);
    CHECK(run("landbake preview warns.json -o b.html --strict").status == 1);
    CHECK(read("a.html") == read("b.html"));
    const Ran faulty = run("landbake preview warns.json -o c.html --track log.csv");
    CHECK(faulty.status == 1);
    CHECK(has(faulty.err, "log.csv:2: "));
    for (const std::string flags :
         {"gone.json -o c.html", "gone.json -o c.html --watch", "warns.json -o warns.json",
          "warns.json -o log.csv --track log.csv", "warns.json -o c.html --route a"})
        CHECK_MESSAGE(run("landbake preview " + flags).status == 2, flags);
    CHECK(contents(".").size() == 4);
}

}  // namespace baker::test
