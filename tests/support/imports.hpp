// Importing text, and reading the map that comes of it.
#pragma once

#include "build/import.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

struct Imported : Import {
    Map map;           ///< Read back from the text.
    std::string said;  ///< The remarks, and then any errors with their pointers and hints, a line each.
};

inline Imported imported(const std::string& text, const ImportOptions& options) {
    const Sandbox box;
    box.write("source", text);
    Imported result{importFile(box / "source", "map.json", options)};
    for (const Note& remark : result.remarks) result.said += remark.message + "\n";
    for (const Diagnostic& fault : result.diagnostics) {
        if (fault.code.severity == Severity::Error)
            result.said += fault.place.pointer + ": " + fault.message + "; " + fault.hint + "\n";
    }
    if (!result.text.empty()) result.map = buildText("map.json", result.text, {.depth = Depth::Read}).map;
    return result;
}

inline Imported imported(const std::string& text, double scale = 1, double simplify = 0) {
    return imported(text, {.scale = scale, .simplify = simplify});
}

}  // namespace baker::test
