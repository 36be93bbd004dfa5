#include "faults/rebake.hpp"

namespace baker::test {

TEST_CASE_FIXTURE(Sandbox,
                  "an upgrade that fails or is killed leaves the old file, and the next one tidies up") {
    const Tree old = {{"m.land", projectFile("tests/v1/files/world.land")}};
    const std::string upgrade = "landbake upgrade --jobs 1 out/m.land";
    REQUIRE(run("mkdir out").status == 0);
    for (const std::string call : {"write", "fsync", "/^rename"}) {
        INFO(call);
        write("out/m.land", old.at("m.land"));
        const Moment moment{call, 1};

        const Ran full = run(moment.with("error=ENOSPC") + upgrade);
        CHECK(full.status == 2);
        CHECK_MESSAGE(has(full.err, "out/m.land: No space left on device"), full.err);
        CHECK((contents("out") == old));

        CHECK(run(moment.with("signal=KILL") + upgrade + thenExit).status == 128 + 9);
        CHECK((read("out/m.land") == old.at("m.land")));
        CHECK(contents("out").size() == 2);

        CHECK(run(upgrade).status == 0);
        CHECK(contents("out").size() == 1);
        CHECK(OpenLand(read("out/m.land")).world);
    }
}

}  // namespace baker::test
