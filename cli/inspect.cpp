#include "commands.hpp"
#include "open_world.hpp"
#include "report/inspection.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit inspect(const InspectFlags& flags) {
    const landbake::World world = openWorld(flags.file);
    printResult(flags.json ? worldAsJson(world) : worldAsText(world));
    return Exit::Done;
}

}  // namespace baker::cli
