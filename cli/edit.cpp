#include "base/parallel.hpp"
#include "commands.hpp"
#include "process_calls.hpp"
#include "serve/server.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit edit(const EditFlags& flags) {
    const JobLimit jobs(flags.jobs);
    const serve::EditedProject project{.file = flags.project,
                                       .maps = flags.maps,
                                       .first = flags.first,
                                       .mapFolders = flags.mapFolders,
                                       .bounds = flags.bounds,
                                       .isWorld = flags.isWorld,
                                       .readableFolders = flags.readableFolders,
                                       .cache = flags.cache};
    serve::serveEditor(project, flags.port, [&](const std::string& address) {
        printResult(address + "\n");
        if (!flags.noOpen && !openInBrowser(address))
            printAside("landbake: note: cannot start a browser; open that address in one\n");
        printAside("landbake: the editor is running at that address; stop it with Ctrl-C\n");
    });
}

}  // namespace baker::cli
