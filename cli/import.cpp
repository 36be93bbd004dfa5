#include "build/import.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "build/publish/file_guard.hpp"
#include "each_map.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

/// Leaves each option whose flag is not given.
void applyImportFlags(const ImportFlags& flags, ImportOptions& options) {
    options.scale = flags.scale.value_or(options.scale);
    options.simplify = flags.simplify.value_or(options.simplify);
    options.smooth |= flags.formats.smooth;
    const auto take = [&](auto... members) {
        ((options.*members = (flags.formats.*members).empty() ? options.*members : flags.formats.*members),
         ...);
    };
    take(&ImportOptions::where, &ImportOptions::crop, &ImportOptions::crs, &ImportOptions::layers,
         &ImportOptions::water, &ImportOptions::land);
}

Import importAsAsked(const ImportFlags& flags) {
    const auto amend = [&](ImportOptions& options) { applyImportFlags(flags, options); };
    if (flags.update) return importAgain(flags.file, flags.map, amend);
    ImportOptions options;
    amend(options);
    return importFile(flags.file, flags.map, options);
}

}  // namespace

Exit importMap(const ImportFlags& flags) {
    const JobLimit jobs(flags.jobs);
    FileGuard guard(flags.force || flags.update);
    guard.addInputs({flags.file});
    guard.checkWrite(flags.map, FileKind::Unmarked);

    const Import made = importAsAsked(flags);
    guard.addInputs(made.inputs);
    guard.checkWrite(flags.map, FileKind::Unmarked);
    const std::string source = printable(flags.file.string());
    for (const auto& [message, place] : made.remarks)
        printAside(fmt::format("{}: {}\n", positionOf(flags.file.string(), place), printable(message)));
    if (const Diagnostics errors = errorsAmong(made.diagnostics); !errors.empty()) {
        printAside(diagnosticsAsText(errors, wantsColor(stderr)));
        printAside(fmt::format("{}: {}; nothing was written\n", source, tally(errors)));
        return Exit::BadInput;
    }
    replaceFile(flags.map, made.text);
    printAside(fmt::format("{}: wrote {}, {}{} and {}; {}{}\n", printable(flags.map.string()),
                           counted(made.counts.islands, "island"),
                           counted(made.counts.vertices, "vertex", "vertices"),
                           made.counts.features == 0 ? "" : ", " + counted(made.counts.features, "feature"),
                           counted(made.counts.anchors, "anchor"), tally(made.diagnostics),
                           made.diagnostics.empty() ? "" : ", which `landbake validate` shows"));
    return Exit::Done;
}

}  // namespace baker::cli
