// Any text is read as a map, or gives diagnostics that print in every format.
#include "reports.hpp"
#include "source/reader/map_file.hpp"

namespace baker::fuzz {
namespace {

void tryMap(std::string_view text) {
    const MapFile file("map.json", std::string(text));
    const Diagnostics diagnostics = file.report();
    expectPrintable(diagnostics, text);
    if (countOf(Severity::Error, diagnostics) > 0) return;

    expect(nlohmann::json::accept(text, true), "a map with no error is JSON");
    const MapFile again("normal.json", file.normalText());
    expect(again.normalText() == file.normalText(), "a map's normal form is its own", file.normalText());
    expect(again.map().islands.size() == file.map().islands.size(), "and has the same islands");
}

}  // namespace
}  // namespace baker::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    baker::fuzz::tryMap(baker::fuzz::textOf(data, size));
    return 0;
}
