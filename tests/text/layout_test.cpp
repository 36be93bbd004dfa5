#include "texts.hpp"

namespace baker::test {
namespace {

const std::string crampedTown = "[" + squareIsland(R"("cityId": "c", "harborEdge": 0, "anchors": [
    {"edge": 0, "type": "Dock"}, {"edge": 1, "type": "Lighthouse"}])") +
                                "," + islandText("b", "Reef", rectangle(400, 0, 500, 100)) + "]";

}  // namespace

TEST_CASE("the layout has a line for each member and each vertex") {
    CHECK(formatted(R"(/* Top. */ {"Islands":[ // All.


  {"id":"a", /* Why? */ "polygon":[[0,0.50],[1, // x
2]],


  "allow" : ["trap","overlap"],"holes":[ ]}
  // The end.
]} // Done.)") == R"(/* Top. */
{
  "Islands": [ // All.
    {
      "id": "a",
      /* Why? */
      "polygon": [
        [0, 0.50],
        [
          1, // x
          2
        ]
      ],

      "allow": ["trap", "overlap"],
      "holes": []
    }
    // The end.
  ]
} // Done.
)");
    CHECK(formatted("\uFEFF{\"islands\":\r\n[]}") == "\uFEFF{\r\n  \"islands\": []\r\n}\r\n");
    CHECK_THROWS_AS(formatted("[1,]"), EditRefused);
}

TEST_CASE("the layout changes no baked byte") {
    for (const char* name : {"samples/every-field.jsonc", "samples/LandPolygons.json"}) {
        const std::string text = projectFile(name);
        const Sandbox box;
        box.write("map.json", text);
        for (const char* file : {"images/ripples.png", "images/ripples_normal.png", "images/glints.png",
                                 "images/knoll.png", "images/woods.png"})
            box.write(file, projectFile(std::string("samples/") + file));
        REQUIRE(
            box.run("landbake bake map.json -o old && landbake fmt map.json && landbake bake map.json -o new")
                .status == 0);
        CHECK(box.read("map.json") != text);
        for (const char* file : {"/map.land", "/map.glb"})
            CHECK((box.read(std::string("old") + file) == box.read(std::string("new") + file)));
    }
}

TEST_CASE_FIXTURE(Sandbox, "changes to different things merge in git") {
    const std::string base = formatted(crampedTown);
    using Edit = std::function<std::string(const std::string&)>;
    const auto set = [](const char* pointer, const char* value) -> Edit {
        return [=](const std::string& text) { return withSet(text, pointer, value); };
    };
    const auto add = [](const char* pointer, const char* value) -> Edit {
        return [=](const std::string& text) { return withAdded(text, pointer, value); };
    };
    const std::vector<std::pair<Edit, Edit>> pairs = {
        {set("/islands/0/polygon/0/0", "-5"), set("/islands/0/polygon/2/1", "210")},
        {set("/islands/0/anchors/0/type", "\"CityHouse\""), set("/islands/0/anchors/1/edge", "2")},
        {set("/islands/0/anchors/1/edge", "2"),
         add("/islands/0/anchors/-", R"({"edge": 3, "type": "Dock"})")},
        {set("/islands/1/polygon/3/0", "390"),
         add("/islands/-", R"({"id": "c", "size": "Big", "polygon": []})")},
        {add("/islands/-", R"({"id": "c", "size": "Big"})"),
         add("/islands/1", R"({"id": "d", "size": "Big"})")}};
    write("base", base);
    for (const auto& [ours, theirs] : pairs) {
        write("ours", ours(base));
        write("theirs", theirs(base));
        CHECK(run("git merge-file -p ours base theirs").out == theirs(ours(base)));
    }
}

TEST_CASE_FIXTURE(Sandbox,
                  "fmt changes a file once, through a link and with its permissions, and --check never") {
    write("real.json", crampedTown);
    REQUIRE(run("chmod 640 real.json && ln -s real.json map.json").status == 0);
    const Ran checked = run("landbake fmt --check map.json");
    CHECK(
        (checked.status == 1 && checked.out.starts_with("map.json:1: ") && read("real.json") == crampedTown));
    CHECK(run("landbake fmt map.json && test -L map.json && stat -c %a real.json").out == "640\n");
    CHECK(read("real.json") == formatted(crampedTown));
    const std::string file = run("stat -c %i real.json").out;
    const Ran again = run("landbake fmt map.json && landbake fmt --check map.json && stat -c %i real.json");
    CHECK((again.out == file && again.err.empty()));
}

TEST_CASE_FIXTURE(Sandbox, "fmt leaves a file that is broken or read-only, and goes on to the next") {
    write("broken.json", "[1,]");
    write("locked.json", crampedTown);
    write("map.json", crampedTown);
    const Ran broken = run("landbake fmt broken.json map.json");
    CHECK((broken.status == 1 && has(broken.err, "broken.json:1:3: error[syntax]")));
    CHECK((read("broken.json") == "[1,]" && read("map.json") != crampedTown));
    const Ran locked = run("chmod 444 locked.json && landbake fmt locked.json");
    CHECK((locked.status == 2 && has(locked.err, "read-only") && read("locked.json") == crampedTown));
    CHECK(has(run("cat map.json | landbake fmt /dev/stdin").err, "it is a pipe"));
}

TEST_CASE_FIXTURE(Sandbox, "fmt --positions leaves no edge number, and moves nothing") {
    write("old.json", crampedTown);
    write("map.json", formatted(crampedTown));
    CHECK(run("landbake fmt --check --positions map.json").status == 1);
    CHECK(
        run("landbake fmt --positions map.json && landbake diff old.json map.json --fail-on change").status ==
        0);
    CHECK_FALSE(has(read("map.json"), "dge\""));
    CHECK(run("landbake fmt --check --positions map.json").status == 0);
}

TEST_CASE_FIXTURE(Sandbox, "diff --fix puts back what slid, in a map's own file only") {
    const std::string before =
        "\uFEFF// Mine.\n" + swapped(crampedTown, "\"harborEdge\": 0", "\"HarborEdge\": null");
    const std::string after = withAdded(before, "/islands/0/polygon/0", "[-20, 100]");
    write("old.json", before);
    write("map.json", after);
    CHECK(has(run("cat map.json | landbake diff old.json /dev/stdin --fix").err, "it is a pipe"));
    const Ran baked = run("landbake bake map.json -o out && landbake diff old.json out/map.land --fix");
    CHECK((baked.status == 2 && has(baked.err, "is a .land file")));

    const Ran fixed = run("cat old.json | landbake diff /dev/stdin map.json --fix --fail-on slide");
    CHECK((fixed.status == 0 && has(fixed.err, "put back: the Dock") && !has(fixed.out, "slid")));
    CHECK(read("map.json") == swapped(swapped(swapped(after, "null", "1"), "\"edge\": 1", "\"edge\": 2"),
                                      "\"edge\": 0", "\"edge\": 1"));
}

}  // namespace baker::test
