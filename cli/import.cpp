#include "pipeline/import.hpp"

#include <fmt/format.h>

#include "each_map.hpp"
#include "model/wording.hpp"
#include "pipeline/file_guard.hpp"
#include "pipeline/files.hpp"
#include "report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit importMap(const ImportFlags& flags) {
    FileGuard guard(flags.force);
    guard.addInputs({flags.file});
    guard.checkWrite(flags.map, FileKind::Unmarked);

    const Import made = importFile(flags.file, flags.map, flags.options);
    guard.addInputs(made.inputs);
    guard.checkWrite(flags.map, FileKind::Unmarked);
    const std::string source = printable(flags.file.string());
    for (const auto& [message, place] : made.remarks)
        printAside(fmt::format("{}:{}:{}: {}\n", source, place.line, place.column, printable(message)));
    if (const Diagnostics errors = errorsAmong(made.diagnostics); !errors.empty()) {
        printAside(diagnosticsAsText(errors, wantsColor(stderr)));
        printAside(fmt::format("{}: {}; nothing was written\n", source, tally(errors)));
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
