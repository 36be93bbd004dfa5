#include <fmt/format.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "build/diff_side.hpp"
#include "build/publish/file_guard.hpp"
#include "each_map.hpp"
#include "in_place.hpp"
#include "inspect/diff/change_picture.hpp"
#include "inspect/report/changes.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

void checkPictureMayBeWritten(const DiffFlags& flags, const DiffSide& before, const DiffSide& after) {
    FileGuard guard(flags.force);
    guard.addInputs({flags.before, flags.after});
    guard.addInputs(before.inputs);
    guard.addInputs(after.inputs);
    guard.checkWrite(flags.svg, FileKind::ChangeSvg);
}

/// Gives the new side as it then is.
DiffSide putBackSlides(const DiffFlags& flags, const DiffSide& before, DiffSide after) {
    if (!after.map)
        throw CallError(fmt::format("--fix changes NEW, which must be a map, but {} is a .land file",
                                    flags.after.string()));
    Changes slides = changesBetween(before, after);
    std::erase_if(slides, [](const Change& change) { return change.fix.empty(); });
    if (slides.empty()) return after;
    DiffSide fixed = withSlidesPutBack(after, slides, flags.after, flags.before);
    changeInPlace(flags.after, after.text, fixed.text);
    for (const Change& slide : slides)
        printAside(
            fmt::format("{}: put back: {}\n", printable(flags.after.string()), printable(slide.message)));
    return fixed;
}

}  // namespace

Exit diff(const DiffFlags& flags) {
    const JobLimit jobs(flags.jobs);
    if (flags.fix) checkIsPlainFile(flags.after);
    auto [before, after] = readDiffSides(flags.before, flags.after);
    if (!flags.svg.empty()) checkPictureMayBeWritten(flags, before, after);
    if (flags.fix && before.canBeCompared() && after.canBeCompared())
        after = putBackSlides(flags, before, std::move(after));
    Diagnostics errors = before.errors;
    append(errors, after.errors);
    printAside(diagnosticsAsText(errors, wantsColor(stderr)));
    if (!before.canBeCompared() || !after.canBeCompared()) {
        printError(tally(errors) + "; only maps that bake can be compared");
        return Exit::BadInput;
    }

    const Changes changes = changesBetween(before, after);
    const std::string name = flags.after.string();
    if (!flags.svg.empty())
        replaceFile(flags.svg, writeChangePicture(before.edition(), after.edition(), changes));
    if (flags.format == "json") printResult(changesAsJson(changes));
    if (flags.format == "markdown") printResult(changesAsMarkdown(changes, name));
    if (flags.format == "text") {
        printResult(changesAsText(changes, name, wantsColor(stdout)));
        printAside(fmt::format("{}: {}\n", printable(name), baker::tally(changes)));
    }
    const auto fails = [&](const Change& change) {
        if (change.kind.isBreak) return !flags.failOn.empty();
        return flags.failOn == "change" || (flags.failOn == "slide" && !change.fix.empty());
    };
    return !errors.empty() || std::ranges::any_of(changes, fails) ? Exit::BadInput : Exit::Done;
}

}  // namespace baker::cli
