#include "base/files.hpp"
#include "base/limits.hpp"
#include "edit/edited_map.hpp"
#include "source/edit/positions.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

EditedMap sampleMap(const char* name) {
    return EditedMap(
        readFile(std::filesystem::path(SOURCE_DIR) / "samples" / name, limit::fileBytes).value());
}

Json pairOf(Vec2 point) { return {point.x, point.z}; }

/// An edit of one island, about a point of its shore.
Json randomEdit(Dice& dice, const MapIsland& island) {
    const Ring& outline = island.outline();
    const std::size_t edge = dice.below(outline.size());
    const double reach = length(Box::of(outline).size()) / 6;
    const auto shift = [&] { return Vec2{dice.between(-reach, reach), dice.between(-reach, reach)}; };
    const Vec2 spot = pointAt(outline, {edge, dice.between(0.1, 0.9)});
    const Json things = {island.pointer};
    const std::string ring = island.pointer + "/polygon";
    const Json vertices = Json::array({{{"ring", ring}, {"index", edge}, {"to", pairOf(spot + shift())}}});
    const Json water = {pairOf(spot + shift()), pairOf(spot + shift()), pairOf(spot + shift()),
                        pairOf(spot + shift())};
    const std::vector<Json> edits = {
        {{"op", "insertVertex"}, {"ring", ring}, {"after", edge}, {"at", pairOf(spot)}},
        {{"op", "transform"},
         {"things", things},
         {"turn", dice.between(-180, 180)},
         {"move", pairOf(shift())}},
        {{"op", "transform"}, {"things", things}, {"scale", dice.scale(0.7, 1.4)}},
        {{"op", "copy"}, {"things", things}, {"move", pairOf(shift())}},
        {{"op", "moveVertices"}, {"vertices", vertices}},
        {{"op", "removeVertices"}, {"vertices", vertices}},
        {{"op", "cut"},
         {"things", things},
         {"line", {pairOf(spot), pairOf(spot + shift() * 6)}},
         {"gap", reach / 9}},
        {{"op", "lagoon"}, {"island", island.pointer}, {"polygon", water}},
        {{"op", "join"}, {"things", {island.pointer, fmt::format("/islands/{}", dice.below(3))}}},
        {{"op", "roughen"}, {"things", things}, {"seed", dice.below(99)}, {"detail", reach / 3}},
        {{"op", "harbor"}, {"island", island.pointer}, {"at", pairOf(spot)}},
        {{"op", "add"}, {"kind", "city"}, {"island", island.pointer}, {"at", pairOf(spot)}},
        {{"op", "add"},
         {"kind", "beach"},
         {"island", island.pointer},
         {"from", pairOf(spot)},
         {"to", water[0]}},
        {{"op", "add"},
         {"kind", "anchor"},
         {"type", "Lighthouse"},
         {"island", island.pointer},
         {"at", water[0]}}};
    return edits[dice.below(edits.size())];
}

std::vector<Mooring> allMooringsOf(const Map& map) {
    std::vector<Mooring> all;
    for (const MapIsland& island : map.islands)
        std::ranges::copy(mooringsOf(island), std::back_inserter(all));
    return all;
}

std::size_t mooringsLost(const Map& was, const Map& now) {
    const std::vector<Mooring> found = allMooringsOf(now);
    return static_cast<std::size_t>(std::ranges::count_if(allMooringsOf(was), [&](const Mooring& old) {
        return std::ranges::none_of(found, [&](const Mooring& mooring) {
            return isWithinCentimetres(mooring.spot, old.spot) && (mooring.isOnBeach || !old.isOnBeach);
        });
    }));
}

void checkEdit(const Json& edit, const EditOutcome& outcome, const Map& was, const MapFile& now) {
    const std::string op = edit["op"];
    // Only these can make a shore cross itself.
    for (const Diagnostic& error : errorsAmong(now.report()))
        CHECK_MESSAGE(op.ends_with("Vertices"), error.message);
    if (now.map().islands.size() < was.islands.size() && op != "join") return;
    CHECK(allMooringsOf(now.map()).size() >= allMooringsOf(was).size());
    const bool movesThem = op.ends_with("Vertices") || op == "transform" || op == "harbor";
    if (!movesThem) CHECK(mooringsLost(was, now.map()) <= outcome.remarks.size());
    if (op != "transform" && op != "moveVertices") return;
    CHECK(std::ranges::equal(allMooringsOf(was), allMooringsOf(now.map()), {}, &Mooring::isOnBeach,
                             &Mooring::isOnBeach));
}

TEST_CASE("random edits leave the samples sound, and their anchors in place") {
    std::size_t made = 0;
    for (unsigned seed = 0; seed < seaCount(10); ++seed) {
        Dice dice(seed);
        EditedMap map = sampleMap(std::array{"LandPolygons.json", "coasts.json", "highlands.json",
                                             "port.json", "every-field.jsonc"}[seed % 5]);
        if (seed % 2 == 1) placeByPosition(map.document);
        Map was = map.read().map();
        for (int step = 0; step < 40; ++step) {
            const Json edit = randomEdit(dice, was.islands[dice.below(was.islands.size())]);
            INFO("seed ", seed, ", step ", step, ": ", edit.dump());
            EditedMap next = map;
            EditOutcome outcome;
            try {
                outcome = applyEdit(next.document, edit);
            } catch (const EditRefused& refusal) {
                CHECK(!has(refusal.what(), "wrong type"));
                continue;
            }
            const MapFile now = next.read();
            checkEdit(edit, outcome, was, now);
            CHECK(documentOf(next.document.dump())->dump() == next.document.dump());
            if (!errorsAmong(now.report()).empty()) continue;
            map = std::move(next);
            was = now.map();
            ++made;
        }
    }
    CHECK(made > 250);
}

/// Replaces one value, at any depth, with one that is likely to be wrong.
void spoil(Json& value, Dice& dice) {
    static const Json wrong =
        Json::parse(R"([null, true, -1, 1e300, 0.5, "", "x", [], [[]], [0], {}, [{}], [[0,0],[0,0],[0,0]]])");
    if (!value.is_structured() || value.empty() || dice.below(4) == 0) {
        value = wrong[dice.below(wrong.size())];
        return;
    }
    spoil(*std::next(value.begin(), static_cast<std::ptrdiff_t>(dice.below(value.size()))), dice);
}

TEST_CASE("wrong values in a map or an edit are refused or passed over") {
    const EditedMap sample = sampleMap("every-field.jsonc");
    const Map read = sample.read().map();
    std::size_t refused = 0;
    const unsigned tries = seaCount(600);
    for (unsigned seed = 0; seed < tries; ++seed) {
        Dice dice(seed);
        Json document = sample.document;
        const MapIsland& island = read.islands[dice.below(read.islands.size())];
        Json edit = randomEdit(dice, island);
        spoil(seed % 3 == 0 ? edit : document[Json::json_pointer(island.pointer)], dice);
        INFO("seed ", seed, ": ", edit.dump());
        if (seed % 7 == 0) CHECK_NOTHROW(placeByPosition(document));
        try {
            applyEdit(document, edit);
        } catch (const EditRefused&) {
            ++refused;
        }
    }
    CHECK(refused > tries / 5);
    CHECK(refused < tries * 4 / 5);
}

}  // namespace
}  // namespace baker::test
