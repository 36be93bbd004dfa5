// Any text is refused as a save, with a reason, or else it prints, plays, and is written back whole.
#include "inspect/report/save_text.hpp"
#include "random_play.hpp"

namespace baker::fuzz {
namespace {

void expectRoundTrip(const landbake::Saved& saved) {
    const landbake::Result<std::string> json = landbake::saveToJson(saved);
    expect(bool(json), "a save can be written");
    const landbake::Result<landbake::Saved> again = landbake::saveFromJson(*json);
    expect(again && *again == saved, "a save reads back the same", *json);
}

void trySave(std::string_view text) {
    static const auto world = landbake::World::open(BAKED "/locks.land");
    expect(bool(world), "the world is baked", BAKED);
    std::string reason;
    const landbake::Result<landbake::Saved> saved = landbake::saveFromJson(text, &reason);
    if (!saved) return expect(!reason.empty(), "a refusal says why");

    expect(saveAsText(*saved).find('\x1b') == std::string::npos,
           "a save cannot send escapes to the terminal");
    expectRoundTrip(*saved);
    landbake::Random random{text.size()};
    expectRoundTrip(playAtRandom(*world, *saved, random));
}

}  // namespace
}  // namespace baker::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    baker::fuzz::trySave(baker::fuzz::textOf(data, size));
    return 0;
}
