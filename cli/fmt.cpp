#include <fmt/format.h>

#include "base/wording.hpp"
#include "each_map.hpp"
#include "in_place.hpp"
#include "inspect/report/diagnostics.hpp"
#include "source/edit/layout.hpp"
#include "source/edit/positions.hpp"
#include "source/reader/map_file.hpp"

namespace baker::cli {
namespace {

void tellOfMap(const std::filesystem::path& map, std::string_view news) {
    printAside(printable(fmt::format("{}: {}", map.string(), news)) + "\n");
}

std::string placedByPosition(const std::filesystem::path& map, std::string_view text) {
    return rewritten(text, [&](Json& document) {
        for (const std::string& remark : placeByPosition(document)) tellOfMap(map, remark);
    });
}

Exit formatMap(const std::filesystem::path& map, const FormatFlags& flags) {
    if (!flags.check) checkIsPlainFile(map);
    const std::string text = readMapText(map);
    if (const Diagnostics errors = errorsAmong(MapFile(map.string(), text).report()); !errors.empty()) {
        printAside(diagnosticsAsText(errors, wantsColor(stderr)));
        tellOfMap(map, tally(errors) + "; the file is left as it is");
        return Exit::BadInput;
    }
    const std::string laid = formatted(flags.positions ? placedByPosition(map, text) : text);
    if (laid == text) return Exit::Done;
    if (flags.check) {
        const std::string_view same(text.begin(), std::ranges::mismatch(text, laid).in1);
        printResult(fmt::format("{}:{}: `landbake fmt{}` would change the file, from this line on\n",
                                printable(map.string()), 1 + lineEndsIn(same),
                                flags.positions ? " --positions" : ""));
        return Exit::BadInput;
    }
    changeInPlace(map, text, laid);
    tellOfMap(map, "rewritten");
    return Exit::Done;
}

}  // namespace

Exit formatMaps(const FormatFlags& flags) {
    return gravestOf(flags.maps.size(), [&](std::size_t i) { return formatMap(flags.maps[i], flags); });
}

}  // namespace baker::cli
