#include <csignal>

#include "faults/rebake.hpp"

namespace baker::test {
namespace {

/// Each call that changes the folder, and `brk`, which comes while the stages run.
const std::string everyStep = "open|brk|mkdir|flock|write|fsync|rename|unlink|rmdir";

}  // namespace

TEST_CASE("a bake or an export that is killed at any step keeps the promises") {
    for (const std::string& command : {plainBake, splitExport}) {
        const Rebake box(command);
        int mixed = 0;
        int littered = 0;
        for (const Moment& moment : box.moments(everyStep)) {
            INFO(command, ": ", moment.line);
            box.reset();
            REQUIRE(box.run(moment.with("signal=KILL") + box.call("new") + thenExit).status == 128 + SIGKILL);
            mixed += !box.holds(box.oldTree) && !box.holds(box.newTree) ? 1 : 0;
            littered += box.hasLitter() ? 1 : 0;
            box.checkPromises();
        }
        CHECK(mixed >= 3);
        CHECK(littered > mixed);
    }
}

TEST_CASE("a bake clears what a killed first export left") {
    const Rebake box(splitExport);
    REQUIRE(box.run("landbake bake old/map.json -o clean").status == 0);
    for (const Moment& moment : box.moments("rename")) {
        INFO(moment.line);
        REQUIRE(box.run("rm -r out; " + moment.with("signal=KILL") + box.call("new") + thenExit).status ==
                128 + SIGKILL);
        CHECK(box.run("landbake bake old/map.json -o out").status == 0);
        CHECK(box.tree() == box.tree("clean"));
    }
}

TEST_CASE("a file that the user has put where a killed export meant to write is kept") {
    const Rebake box(splitExport);
    box.run(box.moments("rename").back().with("signal=KILL") + box.call("new") + thenExit);
    REQUIRE(box.tree().contains("map/c.glb"));
    box.write("out/map/c.glb", "the user's");
    CHECK(box.run(box.call("old")).status == 0);
    CHECK(box.read("out/map/c.glb") == "the user's");
}

TEST_CASE("a killed export gives no right to replace what the user has put there since") {
    const Rebake box(splitExport);
    box.run(box.moments("rename").at(1).with("signal=KILL") + box.call("new") + thenExit);
    box.write("out/map/c.glb", "the user's");
    CHECK(box.run(box.call("new")).status == 2);
    CHECK(box.read("out/map/c.glb") == "the user's");
}

TEST_CASE("the files of one killed export are still known after the next is killed too") {
    const Rebake box(splitExport + " --format gltf");
    const Moment last = box.moments("rename").back();
    box.write("third/map.json", mapText(islandText("d", "Big", rectangle(0, 0, 200, 200))));
    REQUIRE(box.run(box.call("third", "clean")).status == 0);
    for (const char* call : {"rename", "unlink"}) {
        for (int number = 1;; ++number) {
            INFO(call, " ", number);
            box.reset();
            REQUIRE(box.run(last.with("signal=KILL") + box.call("new") + thenExit).status == 128 + SIGKILL);
            const std::string anyOfThem = std::string("/^") + call;
            const int second =
                box.run(Moment{anyOfThem, number}.with("signal=KILL") + box.call("old") + thenExit).status;
            CHECK(box.run(box.call("third")).status == 0);
            CHECK(box.holds(box.tree("clean")));
            CHECK(box.run("ls out/map; ls -A out | grep next").out == "d.bin\nd.gltf\n");
            if (second != 128 + SIGKILL) break;
        }
    }
}

TEST_CASE("Ctrl-C at any step leaves all the old files or all the new, and nothing else") {
    const Rebake box(splitExport);
    std::map<bool, int> endedNew;
    for (const Moment& moment : box.moments(everyStep)) {
        INFO(moment.line);
        box.reset();
        CHECK(box.run(moment.with("signal=INT") + box.call("new") + thenExit).status == 128 + SIGINT);
        const Tree now = box.tree();
        CHECK((now == box.oldTree || now == box.newTree));
        ++endedNew[now == box.newTree];
    }
    CHECK(endedNew[false] > 10);
    CHECK(endedNew[true] > 5);
}

TEST_CASE_FIXTURE(Rebake, "a request to stop and a closed terminal are as tidy, unless they are ignored") {
    const Moment writing = moments("fsync").front();
    CHECK(run(writing.with("signal=TERM") + call("new") + thenExit).status == 128 + SIGTERM);
    CHECK(run(writing.with("signal=HUP") + call("new") + thenExit).status == 128 + SIGHUP);
    CHECK(tree() == oldTree);
    CHECK(run(writing.with("signal=HUP") + "nohup " + call("new")).status == 0);
    CHECK(tree() == newTree);
}

TEST_CASE_FIXTURE(Rebake, "Ctrl-C lets a lone file that is being written reach its place") {
    const std::string preview = "landbake preview new/map.json -o page/map.html";
    CHECK(run(Moment{"fsync", 1}.with("signal=INT") + preview + thenExit).status == 128 + SIGINT);
    const Tree interrupted = tree("page");
    REQUIRE(run(preview).status == 0);
    CHECK(interrupted == tree("page"));
}

}  // namespace baker::test
