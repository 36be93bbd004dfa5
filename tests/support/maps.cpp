#include "support/maps.hpp"

#include <fmt/format.h>

namespace baker::test {

std::string rectangle(double west, double south, double east, double north) {
    return textOf({{west, south}, {east, south}, {east, north}, {west, north}});
}

std::string textOf(const std::vector<Vec2>& ring) {
    std::string text;
    for (const Vec2 point : ring)
        text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", point.x, point.z);
    return "[" + text + "]";
}

std::string islandText(const std::string& id, const std::string& size, const std::string& polygon,
                       const std::string& more) {
    return fmt::format(R"({{"id": "{}", "size": "{}", "polygon": {}{}{}}})", id, size, polygon,
                       more.empty() ? "" : ", ", more);
}

std::string squareIsland(const std::string& more) {
    return islandText("a", "Big", rectangle(0, 0, 200, 200), more);
}

std::string mapText(const std::string& islands, const std::string& settings) {
    return fmt::format("{{\"settings\": {},\n\"islands\": [\n{}\n]}}", settings, islands);
}

Build build(const std::string& text) { return buildText("map.json", text, {}); }

Pieces piecesOf(const std::string& text) {
    Diagnostics ignored;
    return runStages(buildText("map.json", text, {.depth = Depth::Read}).map, {}, ignored);
}

std::string codesOf(const Build& build) {
    std::string codes;
    for (const Diagnostic& diagnostic : build.diagnostics)
        codes.append(codes.empty() ? "" : " ").append(diagnostic.code.name);
    return codes;
}

std::string bakedFile(const std::string& text, const std::string& ending, const std::string& path) {
    const Build built = buildText(path, text, {});
    REQUIRE_MESSAGE(countOf(Severity::Error, built.diagnostics) == 0, codesOf(built));
    const Outputs outputs = bakedOutputs(built);
    for (const OutputFile& file : outputs.files) {
        if (file.name.ends_with(ending)) return file.bytes;
    }
    REQUIRE(outputs.manifest.name.ends_with(ending));
    return outputs.manifest.bytes;
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

bool isNear(Vec2 a, Vec2 b) { return length(a - b) < 0.002; }

}  // namespace baker::test
