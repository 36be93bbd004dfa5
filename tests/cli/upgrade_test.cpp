#include <nlohmann/json.hpp>

#include <cstring>

#include "bake/link/pack.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

using landbake::detail::Header;
using landbake::detail::SectionEntry;

std::string ofVersion1(const std::string& name) { return projectFile("tests/v1/files/" + name); }

std::map<std::string, std::string> sectionsIn(const std::string& file) {
    std::map<std::string, std::string> sections;
    const Unpacked unpacked = unpack(file).value();
    for (const RawSection& section : unpacked.sections) sections.emplace(section.tag, section.bytes);
    return sections;
}

std::size_t entryAt(const std::string& file, const char* tag) { return file.find(tag, sizeof(Header)); }

std::size_t sectionAt(const std::string& file, const char* tag) {
    return reinterpret_cast<const SectionEntry&>(file[entryAt(file, tag)]).offset;
}

/// With another word at a place, and a checksum that agrees.
std::string withWord(std::string file, std::size_t place, std::uint32_t word) {
    std::memcpy(&file[place], &word, sizeof word);
    reinterpret_cast<Header&>(file[0]).checksum =
        landbake::detail::checksumOf(std::as_bytes(std::span(file)));
    return file;
}

struct WithOldLand : Sandbox {
    WithOldLand() { write("world.land", old); }

    const std::string old = ofVersion1("world.land");
};

}  // namespace

TEST_CASE_FIXTURE(WithOldLand, "the runtime refuses version 1, and names the command") {
    for (const landbake::Trust trust : {landbake::Trust::Verify, landbake::Trust::Trusted}) {
        for (const std::string name : {"bay", "homestead", "two-towns", "unknown-section", "world"})
            CHECK(OpenLand(ofVersion1(name + ".land"), trust).world.status == landbake::Status::OlderFormat);
    }
    CHECK(isError(landbake::Status::OlderFormat));
    CHECK(has(describe(landbake::Status::OlderFormat), "`landbake upgrade`"));
}

TEST_CASE_FIXTURE(Sandbox, "an upgrade has the water and the shore of a bake, and keeps all else") {
    for (const std::string name : {"bay", "homestead", "two-towns", "world"}) {
        INFO(name);
        const std::string old = ofVersion1(name + ".land");
        write("m.land", old);
        const Ran ran = run("landbake upgrade m.land");
        CHECK(ran.status == 0);
        CHECK(ran.out == "m.land: upgraded from version 1 to 2\n");
        const std::string upgraded = read("m.land");
        REQUIRE(OpenLand(upgraded).world);
        CHECK(unpack(upgraded)->bakeId == unpack(old)->bakeId);

        auto expected = sectionsIn(old);
        for (const char* tag : {"WATR", "WCOR", "GWTR", "GFST", "GATE"}) expected.erase(tag);
        const auto baked = sectionsIn(bakedFile(ofVersion1(name + ".json"), ".land"));
        for (const char* tag : {"SCEL", "SLST", "WPNT", "WTAN", "WTRI", "WBOX"})
            expected[tag] = baked.at(tag);
        // These files are from before the player's section.
        expected["PLYR"] = "";
        expected.insert(baked.begin(), baked.end());
        CHECK((sectionsIn(upgraded) == expected));
    }
}

TEST_CASE_FIXTURE(Sandbox, "an upgrade keeps a section that it does not know") {
    write("m.land", ofVersion1("unknown-section.land"));
    const std::string unknown = sectionsIn(read("m.land")).at("????");
    REQUIRE(unknown.size() == 16);
    REQUIRE(run("landbake upgrade m.land").status == 0);
    CHECK(sectionsIn(read("m.land")).at("????") == unknown);
}

TEST_CASE_FIXTURE(WithOldLand, "upgrade follows a link, and leaves a current file untouched") {
    REQUIRE(run("ln -s world.land link.land && landbake upgrade link.land").status == 0);
    CHECK(std::filesystem::is_symlink(*this / "link.land"));
    CHECK(OpenLand(read("world.land")).world);

    const std::string identity = run("stat -c '%i %y' world.land").out;
    const Ran again = run("landbake upgrade world.land");
    CHECK(again.status == 0);
    CHECK(again.out == "world.land: already version 2, so left as it is\n");
    CHECK(run("stat -c '%i %y' world.land").out == identity);
}

TEST_CASE_FIXTURE(WithOldLand, "a bad file is refused with its reason, and does not stop the others") {
    std::string flipped = old;
    flipped[sectionAt(old, "GATE")] ^= 1;
    const std::vector<std::pair<std::string, std::string>> cases = {
        {flipped, "damaged"},
        {old.substr(0, 4000), "cut short"},
        {"{}", "not a .land"},
        {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
        {ofVersion1("newer.land"), "newer"},
        {withWord(old, sectionAt(old, "RING"), 1'000'000), "damaged"},
        {withWord(old, sectionAt(old, "PNTS"), 900'000'000), "damaged"},
        {withWord(old, sectionAt(old, "SCEL"), 1'000'000 << 2U | 2U), "damaged"},
        {withWord(old, sectionAt(old, "SLST"), 1'000 << 2U | 1U), "damaged"},
        {withWord(old, entryAt(old, "EDGE") + offsetof(SectionEntry, recordSize), 4), "damaged"},
        {withWord(old, entryAt(old, "TEXT") + offsetof(SectionEntry, count), 1'000'000), "damaged"}};
    for (const auto& [bytes, reason] : cases) {
        write("bad.land", bytes);
        write("world.land", old);
        const Ran ran = run("landbake upgrade bad.land world.land");
        CHECK(ran.status == 1);
        CHECK_MESSAGE((has(ran.err, "bad.land: ") && has(ran.err, reason)), ran.err);
        CHECK((read("bad.land") == bytes));
        CHECK(OpenLand(read("world.land")).world);
    }
    const Ran ran = run("landbake upgrade missing.land . bad.land world.land");
    CHECK(ran.status == 2);
    CHECK(has(ran.err, "missing.land: the file is missing"));
    CHECK(has(ran.out, "world.land: already"));
}

TEST_CASE("the verifier refuses shore groups and squares that lead astray") {
    using landbake::detail::ShoreGroup;
    const std::string file = bakedFile(ofVersion1("world.json"), ".land");
    const OpenLand land(file);
    const Land& index = tablesOf(*land.world).land;
    const auto edges = static_cast<std::uint32_t>(index.edges.size());
    const auto shores = static_cast<std::uint32_t>(edges + index.stretches.size());
    const auto opensWith = [&](const char* tag, std::size_t word, std::uint32_t value) {
        return static_cast<bool>(OpenLand(withWord(file, sectionAt(file, tag) + 4 * word, value)).world);
    };
    for (const char* tag : {"SLST", "SCEL"}) {
        const std::size_t last = sectionsIn(file).at(tag).size() / 4 - 1;
        CHECK(opensWith(tag, last, ShoreGroup::of(edges - 2, 0b11, true).bits));
        CHECK(opensWith(tag, last, ShoreGroup::of(shores - 1, 0b1, true).bits));
        CHECK_FALSE(opensWith(tag, last, ShoreGroup::of(edges - 1, 0b11, true).bits));
        CHECK_FALSE(opensWith(tag, last, ShoreGroup::of(shores, 0b1, true).bits));
    }
    CHECK_FALSE(opensWith("SLST", index.shoreLists.size() - 1, ShoreGroup::of(0, 0b1, false).bits));
    CHECK_FALSE(opensWith("SSQR", 0, index.shoreCells[0].bits));
    CHECK_FALSE(opensWith("SGRD", 2, index.shoreGrid[0].columns + 1));
    CHECK_FALSE(opensWith("SGRD", 4, 32));
}

TEST_CASE_FIXTURE(WithOldLand, "query, inspect and diff read version 1 as it is") {
    REQUIRE(run("cp world.land new.land && landbake upgrade new.land").status == 0);
    write("questions", ofVersion1("questions.jsonl"));
    const Ran answers = run("landbake query world.land < questions");
    CHECK(answers.status == 0);
    CHECK(answers.out == run("landbake query new.land < questions").out);

    const Ran inspected = run("landbake inspect world.land --json");
    CHECK(has(inspected.err, "`landbake upgrade`"));
    nlohmann::json held = nlohmann::json::parse(inspected.out);
    CHECK(std::exchange(held["formatVersion"], 2) == 1);
    CHECK(held == nlohmann::json::parse(run("landbake inspect new.land --json").out));

    CHECK(run("cat world.land | landbake diff /dev/stdin new.land --fail-on change").status == 0);
    CHECK((read("world.land") == old));
}

TEST_CASE_FIXTURE(WithOldLand, "a folder of version 1 is stale until it is baked, which needs no --force") {
    write("world.json", ofVersion1("world.json"));
    write("world.manifest.json", ofVersion1("world.manifest.json"));
    for (const std::string first : {"true", "landbake upgrade world.land"}) {
        const Ran ran = run(first + " && landbake bake world.json -o . --check");
        CHECK(ran.status == 1);
        CHECK(has(ran.out, "baked in version 1 of the .land format"));
    }
    CHECK(read("world.manifest.json") == ofVersion1("world.manifest.json"));
    CHECK(run("landbake bake world.json -o . && landbake bake world.json -o . --check").status == 0);
}

}  // namespace baker::test
