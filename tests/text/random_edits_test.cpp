// Seeded random changes to maps that are saved in awkward ways.
#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "support/dice.hpp"
#include "texts.hpp"

namespace baker::test {
namespace {

class Scrambler {
public:
    explicit Scrambler(unsigned seed) : dice_(seed), lineEnd_(seed % 3 == 0 ? "\r\n" : "\n") {}

    std::size_t below(std::size_t count) { return dice_.below(count); }

    Json point() { return {below(9000), static_cast<double>(below(9000)) / 8}; }

    Json island() {
        Json made = {{"id", fmt::format("isle/{}", ++count_)}, {"size", "Big"}, {"polygon", Json::array()}};
        for (std::size_t i = below(5); i > 0; --i) made["polygon"].push_back(point());
        for (std::size_t i = below(3); i > 0; --i)
            made["anchors"].push_back({{"at", point()}, {"type", "Dock"}});
        if (below(2) == 0) made["properties"] = {{"a", nullptr}, {"A", "// \"]"}, {"b~", {{"c", 0.5}}}};
        return made;
    }

    std::string fileOf(const Json& map) {
        return (below(4) == 0 ? "\uFEFF" : "") + blank() +
               written(below(3) == 0 ? map["islands"] : map, true) + blank();
    }

    void change(Json& map) {
        Json& islands = map["islands"];
        Json& one = islands[below(islands.size())];
        switch (below(9)) {
            case 0: return insertInto(islands, island());
            case 1: return insertInto(one["polygon"], point());
            case 2: return insertInto(one["anchors"], {{"edge", below(3)}, {"type", "Lighthouse"}});
            case 3: return removeFrom(one["polygon"]);
            case 4: return islands.size() > 1 ? removeFrom(islands) : void();
            case 5: return std::swap(one, islands[0]);
            case 6: one.erase(below(2) == 0 ? "anchors" : "size"); return;
            case 7: one[below(2) == 0 ? "cityId" : "id"] = fmt::format("name {}", ++count_); return;
            default: (below(2) == 0 ? map["settings"] : one)["patrol"]["radius"] = below(99);
        }
    }

private:
    void insertInto(Json& array, const Json& element) {
        if (array.is_null()) array = Json::array();
        array.insert(array.begin() + static_cast<std::ptrdiff_t>(below(array.size() + 1)), element);
    }

    void removeFrom(Json& array) {
        if (!array.empty()) array.erase(below(array.size()));
    }

    std::string blank() {
        std::string text;
        while (below(3) == 0) {
            const std::array<std::string, 6> kinds = {
                " ",
                lineEnd_,
                lineEnd_ + "\t",
                lineEnd_ + lineEnd_,
                fmt::format("// <{}> \xE9 \"[{}", ++count_, lineEnd_),
                fmt::format("/* <{}> ,{}// */", ++count_, below(4) == 0 ? lineEnd_ : "")};
            text += kinds.at(below(kinds.size()));
        }
        return text;
    }

    std::string written(const Json& value, bool hasKnownKeys) {
        if (value.is_primitive())
            return value.dump() + (value.is_number_integer() && below(4) == 0 ? ".0" : "");
        std::vector<std::string> items;
        if (hasKnownKeys && value.contains("id")) items.emplace_back(R"("CITYID": null, "unknown": [])");
        for (const auto& item : value.items()) {
            std::string text = blank();
            if (value.is_object()) {
                std::string key = item.key();
                if (hasKnownKeys && below(3) == 0) key[0] = static_cast<char>(std::toupper(key[0]));
                text += Json(key).dump() + blank();
                text += ":" + blank();
            }
            text += written(item.value(), hasKnownKeys && item.key() != "properties");
            items.push_back(text + blank());
        }
        return fmt::format("{}{}{}{}", value.is_object() ? '{' : '[', fmt::join(items, ","), blank(),
                           value.is_object() ? '}' : ']');
    }

    Dice dice_;
    std::string lineEnd_;
    int count_ = 0;
};

std::multiset<std::string> commentNumbersIn(const std::string& text) {
    std::multiset<std::string> numbers;
    for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1))
        numbers.insert(text.substr(at, text.find('>', at) - at));
    return numbers;
}

/// The text of each island.
std::vector<std::string> islandTextsOf(const std::string& text) {
    const FileText file(text);
    std::string_view list = file.value;
    if (list.starts_with('{')) {
        for (const ItemText& member : containerOf(file.value).items) {
            if (lowerCase(member.name()) == "islands") list = member.value;
        }
    }
    std::vector<std::string> texts;
    for (const ItemText& island : containerOf(list).items) texts.emplace_back(island.value);
    return texts;
}

}  // namespace

TEST_CASE("random changes give the changed document, and leave the bytes of what they do not touch") {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        Scrambler scrambler(seed);
        const Json before = {{"islands", {scrambler.island(), scrambler.island(), scrambler.island()}}};
        const std::string text = scrambler.fileOf(before);
        Json after = before;
        for (std::size_t i = scrambler.below(4); i < 4; ++i) scrambler.change(after);
        const std::string edited = rewritten(text, [&](Json& map) { map = after; });
        INFO("seed ", seed, "\n", text, "\n----\n", edited);
        REQUIRE(documentOf(text).value() == before);
        REQUIRE(documentOf(edited).value_or(Json()) == after);
        REQUIRE(std::ranges::includes(commentNumbersIn(text), commentNumbersIn(edited)));
        const std::vector<std::string> islands = islandTextsOf(text);
        for (std::size_t i = 0; i < islands.size(); ++i) {
            if (std::count(after["islands"].begin(), after["islands"].end(), before["islands"][i]) > 0)
                REQUIRE(has(edited, islands[i]));
        }
        if (has(text, "\r\n")) REQUIRE_FALSE(has(escaped(edited, {{"\r\n", ""}}), "\n"));
    }
}

TEST_CASE("a new value and an added vertex change no other byte, however the map is saved") {
    for (unsigned seed = 0; seed < 500; ++seed) {
        Scrambler scrambler(seed);
        const std::string text = scrambler.fileOf({{"islands", {scrambler.island(), scrambler.island()}}});
        INFO("seed ", seed, "\n", text);
        REQUIRE(swapped(withSet(text, "/islands/1/size", "\"Reef\""), "Reef", "Big") == text);
        REQUIRE(commentNumbersIn(withAdded(text, "/islands/1/polygon/0", "[1, 2]")) ==
                commentNumbersIn(text));
    }
}

TEST_CASE("the layout keeps the document and every comment, is its own layout, and outlasts edits") {
    for (unsigned seed = 0; seed < 1000; ++seed) {
        Scrambler scrambler(seed);
        Json map = {{"islands", {scrambler.island(), scrambler.island()}}};
        const std::string text = scrambler.fileOf(map);
        const std::string laid = formatted(text);
        INFO("seed ", seed, "\n", text);
        REQUIRE(documentOf(laid).value_or(Json()) == map);
        REQUIRE(commentNumbersIn(laid) == commentNumbersIn(text));
        REQUIRE(formatted(laid) == laid);
        scrambler.change(map);
        const std::string edited = rewritten(laid, [&](Json& document) { document = map; });
        REQUIRE(formatted(edited) == edited);
    }
}

}  // namespace baker::test
