// Who may use the editor's server, and what it does with requests that make no sense.
#include "serve/served_maps.hpp"

namespace baker::test {
namespace {

/// Sends bytes as they are, and gives the reply's status, or 0 for no reply. After part of a body, it hangs
/// up.
int statusOfRaw(const RunningEditor& editor, const std::string& request) {
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(static_cast<std::uint16_t>(editor.port)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    REQUIRE(connect(connection, reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0);
    send(connection, request.data(), request.size(), MSG_NOSIGNAL);
    std::string start(std::string_view("HTTP/1.1 200").size(), '0');
    if (!request.ends_with("\r\n\r\n")) shutdown(connection, SHUT_WR);
    recv(connection, start.data(), start.size(), MSG_WAITALL);
    close(connection);
    return std::stoi(start.substr(start.size() - 3));
}

std::string headOfPost(const RunningEditor& editor, const std::string& path, const std::string& headers) {
    return "POST " + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(editor.port) + "\r\n" + headers +
           "\r\n\r\n";
}

}  // namespace

TEST_CASE_FIXTURE(ServedMap, "the page and its files are served plain, under a strict policy") {
    const httplib::Result page = editor.client().Get(editor.root, {{"Accept-Encoding", "gzip, br"}});
    CHECK(has(page->body, "editor/main.mjs"));
    CHECK(!page->has_header("Content-Encoding"));
    const std::string policy = page->get_header_value("Content-Security-Policy");
    CHECK(has(policy, "default-src 'none'"));
    CHECK(has(policy, "frame-ancestors 'none'"));
    CHECK(!has(policy, "unsafe"));
    CHECK(page->get_header_value("Referrer-Policy") == "no-referrer");
    CHECK(page->get_header_value("Cache-Control") == "no-store");

    const httplib::Result module = editor.client().Get(editor.root + "page/viewer.mjs");
    CHECK(has(module->body, "class Viewer"));
    CHECK(module->get_header_value("Content-Type").starts_with("text/javascript"));
    for (const char* address : {"map.json", "page/../map.json", "editor/", "api/project"})
        CHECK_MESSAGE(editor.client().Get(editor.root + address)->status == 404, address);
}

TEST_CASE_FIXTURE(ServedMap, "only the server's own page may use it") {
    const std::string port = ":" + std::to_string(editor.port);
    const std::string save = json{{"map", "map.json"}, {"over", revision()}}.dump() + "\n[]";
    for (const httplib::Headers& headers : std::vector<httplib::Headers>{
             {{"Host", "example.test" + port}},
             {{"Host", "example.test" + port}, {"Origin", "http://example.test" + port}},
             {{"Host", "127.0.0.1:1"}},
             {{"Origin", "http://127.0.0.1:1"}},
             {{"Origin", "http://127.0.0.1" + port + ".example.test"}},
             {{"Origin", "null"}}}) {
        CAPTURE(json(headers));
        CHECK(editor.client().Get(editor.root, headers)->status == 403);
        // The refusal may close the connection before the client has written all.
        CHECK(editor.post("save", save, headers).status != 200);
    }
    CHECK(statusOfRaw(editor, "GET " + editor.root + " HTTP/1.1\r\n\r\n") == 403);
    std::string nearly = editor.root;
    nearly[32] = nearly[32] == '0' ? '1' : '0';
    for (const std::string& root : {nearly, std::string("/"), editor.root.substr(0, 9) + "/"}) {
        CHECK(editor.client().Get(root)->status == 403);
        // No body follows, so the answer did not wait for one.
        CHECK(statusOfRaw(editor, headOfPost(editor, root + "api/save", "Content-Length: 99")) == 403);
    }
    CHECK(read("map.json") == savedMap);
    CHECK(editor.post("save", save, {{"Origin", "http://127.0.0.1" + port}}).status == 200);
}

TEST_CASE_FIXTURE(ServedMap, "a file is reached only by a name that the project gives") {
    write("other.json", "[]");
    for (const std::string& name :
         std::vector<std::string>{"other.json", "new.json", "./map.json", "../work/map.json",
                                  *this / "map.json", std::string("map.json\0x", 10), ""}) {
        for (const char* call : {"open", "save", "problems"})
            CHECK_MESSAGE(editor.call(call, {{"map", name}, {"over", ""}}, "{}").status == 404, name);
    }
    CHECK(contents("").size() == 2);
}

TEST_CASE_FIXTURE(ServedMap, "malformed HTTP is refused, and half a request saves nothing") {
    const auto statusWith = [&](const std::string& headers) {
        return statusOfRaw(editor, headOfPost(editor, editor.root + "api/save", headers));
    };
    CHECK(statusWith("Content-Length: 99999999999") == 413);
    for (const char* headers :
         {"Content-Length: -1", "Content-Length: 9x", "Accept: */*", "Transfer-Encoding: chunked",
          "Content-Length: 9\r\nContent-Encoding: gzip", "Content-Length: 9\r\nRange: bytes=0-1,99999-",
          "Content-Length: 9\r\nContent-Type: multipart/form-data"})
        CHECK_MESSAGE(statusWith(headers) >= 400, headers);
    CHECK(statusWith("Range: bytes=" + std::string(8000, '0') + "-") >= 400);
    CHECK(statusOfRaw(editor, headOfPost(editor, editor.root + "api/" + std::string(8000, 'a'), "A: b")) ==
          404);
    CHECK(statusOfRaw(editor, "\xFF\x01 nonsense\r\n\r\n") == 400);

    const std::string half = json{{"map", "map.json"}, {"over", revision()}}.dump() + "\n[";
    CHECK(statusOfRaw(editor, headOfPost(editor, editor.root + "api/save", "Content-Length: 999") + half) !=
          200);
    CHECK(editor.call("open", {{"map", "map.json"}}).bytes == savedMap);
}

TEST_CASE_FIXTURE(ServedMap, "a call that makes no sense is refused in words, and the server lives on") {
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    for (const std::string& body :
         std::vector<std::string>{"", "\n", "[]", "{", "\xFF", R"({"map": )" + deep + "}"})
        CHECK(editor.post("open", body).status == 400);
    CHECK(editor.call("bake").status == 404);
    CHECK(editor.call("read", json::object(), deep).status == 200);

    std::string longPointer = "/islands/0/properties";
    for (int i = 0; i < 100'000; ++i) longPointer += "/a";
    for (const std::string& pointer :
         {longPointer, std::string("/islands/99999999999/id"), std::string("~")}) {
        const json set = {{"op", "set"}, {"pointer", pointer}, {"value", 1}};
        CHECK(editor.call("edit", editsOfMap({set}), savedMap).status == 422);
    }

    const json sound = json::parse(R"({"map": "map.json", "over": "", "name": "", "edits": [], "others": {},
        "routes": [], "area": {"west": 0, "south": 0, "east": 9, "north": 9}, "ships": 1, "minutes": 0.1, "seed": 1})");
    const json oddities =
        json::parse(R"([null, -1, 1e308, "", [null], [[[1e308, 0], [0, -1e308]]], [{"op": 1}],
        {"west": 1e308, "south": 1e308, "east": -1e308, "north": -1e308}])");
    for (const char* name : {"open", "save", "create", "edit", "problems", "chart", "scene", "sail"}) {
        for (const auto& member : sound.items()) {
            for (const json& oddity : oddities) {
                json line = sound;
                line[member.key()] = oddity;
                const Answer answer = editor.call(name, line, savedMap);
                REQUIRE_MESSAGE((answer.status == 200 || (answer.status < 500 && !answer.error().empty())),
                                name, line);
            }
        }
    }
    CHECK(contents("") == std::map<std::string, std::string>{{"map.json", savedMap}});
}

TEST_CASE_FIXTURE(ServedMap,
                  "a project keeps its port and id from run to run, and shares neither port nor token") {
    const json id = editor.call("project").line["id"];
    const RunningEditor second(*this, "map.json --no-open");
    CHECK(second.port != editor.port);
    const Ran third =
        run("timeout 30 landbake edit map.json --no-open --port " + std::to_string(editor.port));
    CHECK(third.status == 2);
    CHECK(has(third.err, "in use"));

    editor.kill();
    const RunningEditor again(*this, "work/map.json --no-open", "cd ..");
    CHECK(again.port == editor.port);
    CHECK(again.root != editor.root);
    CHECK(again.call("project").line["id"] == id);
}

TEST_CASE_FIXTURE(Sandbox, "the browser is given a private file, and never the token as an argument") {
    write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$*\" >part && mv part given\n");
    const RunningEditor editor(*this, "map.json",
                               "chmod +x bin/xdg-open && export PATH=$PWD/bin:$PATH TMPDIR=$PWD");
    REQUIRE(run("timeout 30 sh -c 'until test -e given; do sleep 0.01; done'").status == 0);
    const std::string page = read("given");
    CHECK(!has(page, editor.root));
    CHECK(has(read(page), editor.address));
    CHECK(std::filesystem::status(page).permissions() == std::filesystem::perms(0600));
}

}  // namespace baker::test
