#include "pipeline/import.hpp"

#include <fmt/format.h>

#include "each_map.hpp"
#include "model/wording.hpp"
#include "pipeline/files.hpp"
#include "report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit importMap(const ImportFlags& flags) {
    checkIsNoInput(flags.map, flags.file);
    if (!flags.force && std::filesystem::exists(flags.map))
        throw CallError(fmt::format("{} exists; add --force to replace it", flags.map.string()));

    Import made = importFile(flags.file, flags.map, flags.scale, flags.simplify);
    const std::string source = printable(flags.file.string());
    for (const auto& [message, place] : made.remarks)
        printAside(fmt::format("{}:{}:{}: {}\n", source, place.line, place.column, printable(message)));
    if (made.text.empty()) {
        std::erase_if(made.diagnostics,
                      [](const Diagnostic& d) { return d.code.severity != Severity::Error; });
        printAside(diagnosticsAsText(made.diagnostics, wantsColor(stderr)));
        printAside(fmt::format("{}: {}; nothing was written\n", source, tally(made.diagnostics)));
        return Exit::BadInput;
    }
    replaceFile(flags.map, made.text);
    printAside(fmt::format("{}: wrote {}, {} and {}; {}{}\n", printable(flags.map.string()),
                           counted(made.counts.islands, "island"),
                           counted(made.counts.vertices, "vertex", "vertices"),
                           counted(made.counts.anchors, "anchor"), tally(made.diagnostics),
                           made.diagnostics.empty() ? "" : ", which `landbake validate` shows"));
    return Exit::Done;
}

}  // namespace baker::cli
