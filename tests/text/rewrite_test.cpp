#include "base/text.hpp"
#include "texts.hpp"

namespace baker::test {
namespace {

const std::string typedMap = R"(// The home waters.
{"ISLANDS": [
  // ---- West ----

  // Where the player starts.
  {"id": "home", "Size": "small", "cityId": null, "mine": [1.50],
   "Polygon": [
     [0, 0], // The cape.
     [400.0, /* east */ 0],
     [400, -4e2],
     [0, -400] // Last.
   ],
   "anchors": [{"edge": 2, "type": "Dock"}, // Deep.
               {"edge": 1, "t": 0.25, "type": "Lighthouse"}], // Lit.
   "properties": {"rum": 6.0, "Rum": null}},
  {"id":"rock","size":"Reef","polygon":[[900,0],[950,0],[900,50]]} // Wet.
]}
)";

void checkChange(const std::string& edited, const std::string& old, const std::string& with) {
    CHECK(edited == swapped(typedMap, old, with));
}

}  // namespace

TEST_CASE("a value is replaced in place, and all else keeps its bytes") {
    checkChange(withSet(typedMap, "/islands/0/polygon/1/1", "12.3456"), "*/ 0]", "*/ 12.346]");
    checkChange(withSet(typedMap, "/islands/0/size", R"("Big")"), R"("small")", R"("Big")");
    checkChange(withSet(typedMap, "/islands/0/cityId", R"("港")"), R"("cityId": null)", R"("cityId": "港")");
    checkChange(withSet(typedMap, "/islands/0/id", R"("away")"), R"("home")", R"("away")");
    checkChange(withSet(typedMap, "/islands/0/properties/Rum", "2.0"), R"("Rum": null)", R"("Rum": 2.0)");
    CHECK(withSet(typedMap, "/islands/0/polygon/2", "[400.0, -400]") == typedMap);
    CHECK(withSet(typedMap, "/islands/0/holes", "null") == typedMap);
}

TEST_CASE("new text follows its neighbours, and the schema's order") {
    checkChange(withAdded(typedMap, "/islands/0/polygon/1", "[200, 9]"), "cape.\n",
                "cape.\n     [200, 9],\n");
    checkChange(withAdded(typedMap, "/islands/0/polygon/-", "[-9, 9]"), "] // Last.",
                "], // Last.\n     [-9, 9]");
    checkChange(withAdded(typedMap, "/islands/1/polygon/0", "[1, 2]"), "[[900,0]", "[[1,2],[900,0]");
    checkChange(withSet(typedMap, "/islands/0/anchors/0/t", "1.0"), R"(2, "type")", R"(2, "t": 1, "type")");
    checkChange(
        withAdded(typedMap, "/islands/-", R"({"polygon": [[1, 2], [3, 4]], "size": "Big", "id": "b"})"),
        "} // Wet.", "}, // Wet.\n  {\"id\":\"b\",\"size\":\"Big\",\"polygon\":[[1,2],[3,4]]}");

    const std::string tabbed = "\uFEFF{\r\n\t\"islands\": [1]\r\n}";
    CHECK(withSet(tabbed, "/regions", R"([{"id": "r"}])") ==
          swapped(tabbed, "{\r\n", "{\r\n\t\"regions\": [\r\n\t\t{\"id\": \"r\"}\r\n\t],\r\n"));
    CHECK(withSet("[{\"allow\": [\n 1, 2,\n 3\n]}]", "/islands/0/allow", "[1, 2, 3, 4, 5]") ==
          "[{\"allow\": [\n 1, 2,\n 3, 4,\n 5\n]}]");
}

TEST_CASE("a new member of an object of several lines has its own, unless it goes between two on one") {
    const std::string map = "[{\n  \"id\": \"a\", \"polygon\": [],\n  \"holes\": []\n}]";
    CHECK(withSet(map, "/islands/0/properties", "{}") == swapped(map, "[]\n", "[],\n  \"properties\": {}\n"));
    CHECK(withSet(map, "/islands/0/size", R"("Big")") == swapped(map, R"("a",)", R"("a", "size": "Big",)"));
}

TEST_CASE("what is removed takes its own comments, and no others") {
    checkChange(withRemoved(typedMap, "/islands/0/polygon/0"), "     [0, 0], // The cape.\n", "");
    checkChange(withRemoved(typedMap, "/islands/0/polygon/3"), ",\n     [0, -400] // Last.", "");
    checkChange(withRemoved(typedMap, "/islands/0/anchors/0"),
                "{\"edge\": 2, \"type\": \"Dock\"}, // Deep.\n               ", "");
    CHECK(withRemoved(typedMap, "/islands/0") == typedMap.substr(0, typedMap.find("  // Where")) +
                                                     typedMap.substr(typedMap.find("  {\"id\":\"rock")));
    // The bracket must not land in the comment.
    CHECK(
        has(withRemoved(typedMap, "/islands/0/anchors/1"), "\"Dock\"} // Deep.\n               ], // Lit."));
    CHECK_FALSE(has(withSet(typedMap, "/islands/1", R"({"id": "new", "polygon": []})"), "Wet"));
}

TEST_CASE("comments stay with things that change places, or whose neighbours go") {
    const std::string turned =
        rewritten(typedMap, [](Json& map) { std::swap(map["islands"][0], map["islands"][1]); });
    CHECK(has(turned, "[900,50]]}, // Wet."));
    CHECK(turned.find("Wet") < turned.find("// Where the player starts.\n  {\"id\": \"home\""));
    CHECK_FALSE(
        has(withSet(typedMap, "/islands/0/anchors", R"([{"edge": 0, "type": "Lighthouse"}])"), "Deep"));
    CHECK(has(withSet(typedMap, "/islands/0/polygon", "[[400, 0], [800, 0], [800, -400], [400, -400]]"),
              "[400, 0], // The cape."));
}

TEST_CASE("a bare array becomes an object only when it must") {
    const std::string bare = "/* Mine. */ [{\"id\": \"a\"}]\n";
    CHECK(withSet(bare, "/islands/0/id", "\"b\"") == swapped(bare, "\"a\"", "\"b\""));
    CHECK(withSet(bare, "/features", "[]") ==
          "/* Mine. */ {\n  \"features\": [],\n  \"islands\": [{\"id\": \"a\"}]\n}\n");
}

TEST_CASE("of a key that is given twice, the one that counts is changed, and both are removed") {
    const std::string twice = R"([{"id": "a", "ID": "b", "id": "c", "size": "Big"}])";
    CHECK(withSet(twice, "/islands/0/id", "\"d\"") == swapped(twice, "\"c\"", "\"d\""));
    CHECK(withRemoved(twice, "/islands/0/id") == R"([{"size": "Big"}])");
}

TEST_CASE("an edit is refused for a text with no document, and for a number that JSON lacks") {
    for (const char* text : {"", "[1,]", "7"}) {
        CHECK_FALSE(documentOf(text));
        CHECK_THROWS_AS(rewritten(text, [](Json&) {}), EditRefused);
    }
    CHECK_THROWS_AS(rewritten(typedMap, [](Json& map) { map["islands"][0]["polygon"][0][0] = HUGE_VAL; }),
                    EditRefused);
}

}  // namespace baker::test
