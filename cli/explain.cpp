#include "inspect/report/explain.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/spelling.hpp"
#include "base/wording.hpp"
#include "commands.hpp"
#include "terminal.hpp"

namespace baker::cli {

std::vector<std::string> codeNames() {
    std::vector<std::string> names;
    for (const CodeGuide& guide : codeGuides()) names.emplace_back(guide.code.name);
    return names;
}

Exit explain(const ExplainFlags& flags) {
    if (flags.code.empty()) {
        printResult(codeList());
        return Exit::Done;
    }
    // It may have been copied from a message, as `warning[overlap]:`.
    std::string name = lowerCase(flags.code.substr(flags.code.find('[') + 1));
    name = name.substr(0, name.find(']'));
    const auto guide =
        std::ranges::find(codeGuides(), name, [](const CodeGuide& known) { return known.code.name; });
    if (guide == codeGuides().end())
        throw CallError(fmt::format("\"{}\" is not a diagnostic's code; {}", shortened(name),
                                    suggestion(name, codeNames())));
    printResult(guideAsText(*guide));
    return Exit::Done;
}

}  // namespace baker::cli
