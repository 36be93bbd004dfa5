#include <fmt/format.h>

#include "base/text.hpp"
#include "build/project/starter.hpp"
#include "commands.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit init(const InitFlags& flags) {
    const StartedProject project = startProject(flags.folder);
    for (const std::filesystem::path& path : project.written)
        printAside(fmt::format("wrote {}\n", printable(path.string())));
    for (const std::filesystem::path& path : project.kept)
        printAside(fmt::format("kept {}, which was there already\n", printable(path.string())));
    printAside(fmt::format(
        "\nNext{}:\n"
        "  landbake edit     draws the map in your browser\n"
        "  landbake build    bakes it into baked/, and into any output that you add to landbake.json\n",
        flags.folder == "." ? "" : ", in " + printable(flags.folder.string())));
    return Exit::Done;
}

}  // namespace baker::cli
