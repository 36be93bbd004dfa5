#include <fmt/format.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "build/land_file.hpp"
#include "commands.hpp"
#include "inspect/report/inspection.hpp"
#include "inspect/report/save_text.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

Exit inspectSave(const InspectFlags& flags) {
    const std::optional<std::string> text = readFile(flags.file, landbake::mostSaveBytes);
    std::string reason = "it is larger than the limit of 64 MiB";
    const auto saved = text ? landbake::saveFromJson(*text, &reason)
                            : landbake::Result<landbake::Saved>{.status = landbake::Status::DamagedSave};
    if (saved.status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    if (saved) {
        printResult(flags.json ? *landbake::saveToJson(*saved) : saveAsText(*saved));
        return Exit::Done;
    }
    const bool mayBeMap = text && text->find("\"polygon\"") != std::string::npos &&
                          text->find("\"landbakeSave\"") == std::string::npos;
    throw InputError(
        mayBeMap
            ? fmt::format("{}: this is not a .land file, nor a save; bake a map first", flags.file.string())
            : fmt::format("{}: {}: {}", flags.file.string(), describe(saved.status), reason));
}

}  // namespace

Exit inspect(const InspectFlags& flags) {
    if (lowerCase(flags.file.extension().string()) == ".json") return inspectSave(flags);
    const LandFile file = openLandFile(flags.file);
    printResult((flags.json ? worldAsJson : worldAsText)(file.world(), file.formatVersion));
    if (file.isOlder())
        printAside(fmt::format("landbake: note: a game opens {} only after `landbake upgrade`\n",
                               printable(flags.file.string())));
    return Exit::Done;
}

}  // namespace baker::cli
