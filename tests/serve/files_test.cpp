// What the editor's server does to files.
#include <future>
#include <thread>

#include "serve/served_maps.hpp"
#include "support/dice.hpp"

namespace baker::test {
namespace {

namespace fs = std::filesystem;

Answer saved(const RunningEditor& editor, const std::string& map, const json& over,
             const std::string& bytes) {
    return editor.call("save", {{"map", map}, {"over", over}}, bytes);
}

json revisionOf(const RunningEditor& editor, const std::string& map) {
    return editor.call("open", {{"map", map}}).line["revision"];
}

std::vector<std::string> mapNamesOf(const RunningEditor& editor) {
    std::vector<std::string> names;
    const Answer project = editor.call("project");
    for (const json& map : project.line["maps"]) names.push_back(map["name"]);
    return names;
}

}  // namespace

TEST_CASE_FIXTURE(ServedMap, "a map opens and saves as its very bytes, and keeps its permissions") {
    const Answer opened = editor.call("open", {{"map", "map.json"}});
    CHECK(opened.bytes == savedMap);
    const json listed = {{"name", "map.json"}, {"revision", opened.line["revision"]}};
    CHECK(editor.call("project").line["maps"] == json::array({listed}));

    fs::permissions(*this / "map.json", fs::perms(0640));
    const std::string broken = savedMap + std::string("\0{", 2);
    const Answer answer = saved(editor, "map.json", opened.line["revision"], broken);
    CHECK(answer.status == 200);
    CHECK(answer.line["revision"] == revision());
    CHECK(contents("") == std::map<std::string, std::string>{{"map.json", broken}});
    CHECK(fs::status(*this / "map.json").permissions() == fs::perms(0640));

    fs::permissions(*this / "map.json", fs::perms(0440));
    CHECK(has(saved(editor, "map.json", revision(), savedMap).error(), "read-only"));
    CHECK(read("map.json") == broken);
}

TEST_CASE_FIXTURE(ServedMap, "a save never replaces bytes that the page has not seen") {
    const std::string first = revision();
    const std::string theirs = withFirst(savedMap, "\r\n", "\n");
    write("map.json", theirs);
    for (const std::string& over : {first, std::string()}) {
        const Answer conflict = saved(editor, "map.json", over, "[]");
        CHECK(conflict.status == 409);
        CHECK(conflict.line["revision"] == revision());
    }
    CHECK(editor.call("save", {{"map", "map.json"}}, "[]").status == 400);
    CHECK(contents("") == std::map<std::string, std::string>{{"map.json", theirs}});

    fs::remove(*this / "map.json");
    CHECK(saved(editor, "map.json", first, "[]").line["revision"] == "");
    CHECK(saved(editor, "map.json", "", "[]").status == 200);
    CHECK(read("map.json") == "[]");
}

TEST_CASE_FIXTURE(ServedMap, "of saves over one revision, from two servers at once, one gets through") {
    const RunningEditor second(*this, "map.json --no-open");
    const std::string over = revision();
    std::vector<std::future<Answer>> saves;
    for (std::size_t i = 0; i < 8; ++i) {
        saves.push_back(std::async(std::launch::async, [&, i] {
            return saved(i % 2 == 0 ? editor : second, "map.json", over, std::to_string(i));
        }));
    }
    for (std::future<Answer>& save : saves) save.wait();
    for (std::size_t i = 0; i < saves.size(); ++i)
        CHECK(saves[i].get().status == (read("map.json") == std::to_string(i) ? 200 : 409));
    CHECK(revision() != over);
}

TEST_CASE_FIXTURE(Sandbox, "a save follows a link") {
    write("shared/map.json", savedMap);
    fs::create_symlink("shared/map.json", *this / "map.json");
    const RunningEditor editor(*this, "map.json --no-open");
    CHECK(saved(editor, "map.json", revisionOf(editor, "map.json"), "[]").status == 200);
    CHECK(fs::is_symlink(*this / "map.json"));
    CHECK(read("shared/map.json") == "[]");
}

TEST_CASE_FIXTURE(Sandbox, "a missing map opens empty, and is written by the first save") {
    const RunningEditor editor(*this, "新/海.json --no-open");
    const Answer opened = editor.call("open", {{"map", "海.json"}});
    CHECK(opened.line["revision"] == "");
    CHECK(editor.call("chart", {{"map", "海.json"}}, opened.bytes).line["problems"] == json::array());
    CHECK(!fs::exists(*this / "新"));
    CHECK(saved(editor, "海.json", "", opened.bytes).status == 200);
    CHECK(run("landbake fmt --check 新/海.json").status == 0);
}

TEST_CASE_FIXTURE(Sandbox, "a server that is killed in a save leaves the old file or the new") {
    const auto version = [](int number) {
        return std::to_string(number) + std::string(2'000'000, ' ') + ".";
    };
    write("map.json", version(0));
    write(".landbake-01234567.tmp", "litter");
    Dice dice(21);
    int confirmed = 0;
    for (int life = 0; life < 16; ++life) {
        RunningEditor editor(*this, "map.json --no-open");
        CHECK(contents("").size() == 1);
        Answer answer = editor.call("open", {{"map", "map.json"}});
        confirmed = std::stoi(answer.bytes);
        std::thread saver([&] {
            while ((answer = saved(editor, "map.json", answer.line["revision"], version(confirmed + 1)))
                       .status == 200)
                ++confirmed;
        });
        std::this_thread::sleep_for(std::chrono::microseconds(dice.count(0, 60'000)));
        editor.kill();
        saver.join();
        CHECK(answer.status == 0);
        const std::string left = read("map.json");
        CHECK(bool(left == version(confirmed) || left == version(confirmed + 1)));
    }
}

TEST_CASE_FIXTURE(Sandbox, "the list of maps follows the project's folder, and an open map stays in it") {
    write("landbake.json", R"({"maps": ["maps"]})");
    for (const char* name : {"maps/a.json", "maps/b.json", "maps/c.json"}) write(name, savedMap);
    const RunningEditor editor(*this, "--no-open");
    CHECK(editor.call("project").line["first"] == "maps/a.json");
    const json revision = revisionOf(editor, "maps/b.json");
    REQUIRE(run("rm maps/b.json maps/c.json && cp maps/a.json maps/d.json && touch maps/notes.txt").status ==
            0);
    CHECK(mapNamesOf(editor) == std::vector<std::string>{"maps/a.json", "maps/b.json", "maps/d.json"});
    CHECK(revisionOf(editor, "maps/d.json") == revision);
    CHECK(saved(editor, "maps/b.json", "", savedMap).status == 200);
    CHECK(editor.call("create", {{"name", "e"}}).line == json{{"map", "maps/e.json"}});
    REQUIRE(run("rm -r maps").status == 0);
    CHECK(editor.call("project").status == 200);
}

TEST_CASE_FIXTURE(Sandbox, "no file outside the project is read or written through a link that appears") {
    std::string arguments = "--no-open --world";
    SUBCASE("in a project") { write("repo/landbake.json", R"({"maps": ["maps"]})"); }
    SUBCASE("in a folder that is named") { arguments += " maps"; }
    const std::string secret = R"({"settings": {"private": 1}})";
    for (const char* name : {"other/a.json", "repo/.git/config"}) write(name, secret);
    for (const char* name : {"repo/maps/a.json", "repo/maps/b.json", "repo/kept.json"}) write(name, savedMap);
    const RunningEditor editor(*this, arguments, "cd repo");
    const std::string folder = arguments.ends_with("maps") ? "" : "maps/";
    const auto checkIsRefused = [&](const std::string& name) {
        CHECK(editor.call("open", {{"map", folder + name}}).bytes.empty());
        CHECK(saved(editor, folder + name, toHex(digestOf(secret)), "[]").status != 200);
        CHECK(!has(editor.call("project").line.dump(), toHex(digestOf(secret))));
    };

    REQUIRE(run("cd repo/maps && ln -s ../../other/a.json out.json && ln -s ../.git/config git.json && "
                "ln -s ../kept.json in.json")
                .status == 0);
    CHECK(mapNamesOf(editor) == std::vector{folder + "a.json", folder + "b.json", folder + "in.json"});
    checkIsRefused("out.json");
    checkIsRefused("git.json");
    CHECK(editor.call("open", {{"map", folder + "in.json"}}).bytes == savedMap);

    REQUIRE(run("ln -sf ../../other/a.json repo/maps/b.json").status == 0);
    checkIsRefused("b.json");
    CHECK(has(editor.call("problems", {{"map", folder + "a.json"}}, savedMap).error(), "--trust"));

    REQUIRE(run("rm -r repo/maps && ln -s ../other repo/maps").status == 0);
    checkIsRefused("a.json");
    CHECK(editor.call("create", {{"name", "new"}}).status != 200);
    CHECK(contents("other") == std::map<std::string, std::string>{{"a.json", secret}});
    CHECK(read("repo/.git/config") == secret);
}

TEST_CASE_FIXTURE(Sandbox, "a map that is named may lead anywhere at the start, but not later") {
    for (const char* name : {"other/far.json", "other/private.json", "repo/own.json"}) write(name, savedMap);
    fs::create_symlink("../other/far.json", *this / "repo/far.json");
    const RunningEditor editor(*this, "own.json far.json --no-open", "cd repo");
    CHECK(editor.call("open", {{"map", "far.json"}}).bytes == savedMap);
    REQUIRE(run("ln -sf ../other/private.json repo/own.json").status == 0);
    CHECK(has(editor.call("open", {{"map", "own.json"}}).error(), "--trust"));
}

TEST_CASE_FIXTURE(Sandbox, "a folder's link that leads out is edited only with --trust") {
    write("other/far.json", savedMap);
    REQUIRE(run("mkdir -p repo/.git repo/maps && ln -s ../../other/far.json repo/maps").status == 0);
    const Ran ran = run("timeout 20 landbake edit repo/maps --no-open");
    CHECK(ran.status == 2);
    CHECK(has(ran.err, "--trust"));
    const RunningEditor editor(*this, "repo/maps --no-open --trust");
    CHECK(editor.call("open", {{"map", "far.json"}}).bytes == savedMap);
}

TEST_CASE_FIXTURE(Sandbox, "a new map takes the first one's settings, and never the place of a file") {
    write("landbake.json", R"({"maps": ["first.json"]})");
    const json shared = {{"$schema", "s.json"}, {"settings", {{"hull", {{"maxCorners", 4}}}}}};
    json first = shared;
    first["islands"] = json::parse("[" + islandText("a", "Big", rectangle(0, 0, 99, 99)) + "]");
    write("first.json", first.dump());
    write("package.json", "{}");
    fs::create_symlink("nowhere", *this / "link.json");
    const RunningEditor editor(*this, "--no-open");

    const Answer made = editor.call("create", {{"name", " 北 sea.json"}});
    CHECK(made.line["map"] == "北 sea.json");
    CHECK(has(made.line["remark"], "landbake.json"));
    first["islands"].clear();
    CHECK(json::parse(read("北 sea.json")) == first);
    CHECK(run("landbake fmt --check '北 sea.json'").status == 0);
    CHECK(mapNamesOf(editor).back() == "北 sea.json");

    const auto before = contents("");
    for (const char* name : {"FIRST", "package", "link", "北 sea"})
        CHECK_MESSAGE(editor.call("create", {{"name", name}}).status == 409, name);
    for (const char* name :
         {"", "../up", "a/b", "a\\b", ".hidden", "a.manifest", "NUL", "com1", "landbake", "c:d"})
        CHECK_MESSAGE(editor.call("create", {{"name", name}}).status == 422, name);
    CHECK(contents("") == before);
}

}  // namespace baker::test
