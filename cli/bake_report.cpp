#include "bake_report.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker::cli {
namespace {

std::string lineFor(const OutputFile& file, const std::filesystem::path& folder) {
    const double kilobytes = static_cast<double>(file.bytes.size()) / 1000;
    return fmt::format("  {:>6.1f} {}  {}\n", kilobytes < 1000 ? kilobytes : kilobytes / 1000,
                       kilobytes < 1000 ? "kB" : "MB", printable((folder / pathOf(file.name)).string()));
}

}  // namespace

std::string summaryOf(const BakeReport& report, const Outputs& outputs, const std::filesystem::path& folder) {
    const Counts& counts = report.counts;
    std::string summary =
        fmt::format("{}: baked {}, {}, {}, {}{} and {} in {:.2f} s; {}\n", report.name,
                    counted(counts.islands, "island"), counted(counts.triangles, "triangle"),
                    counted(counts.hulls, "hull"), counted(counts.anchors, "anchor"),
                    counts.features > 0 ? ", " + counted(counts.features, "feature") : "",
                    counted(counts.harbors, "harbour"), report.time.count(), report.problems);
    if (const CacheUse& use = report.cacheUse; use.found + use.made > 0)
        summary += fmt::format("  the cache had {} {}\n", use.made == 0 ? "all" : grouped(use.found) + " of",
                               counted(use.found + use.made, "result"));
    constexpr std::size_t mostListed = 8;
    for (const OutputFile& file : std::span(outputs.files).first(std::min(outputs.files.size(), mostListed)))
        summary += lineFor(file, folder);
    if (outputs.files.size() > mostListed)
        summary += fmt::format("             and {} more\n", grouped(outputs.files.size() - mostListed));
    return summary + lineFor(outputs.manifest, folder);
}

std::string notesOn(std::span<const Outputs> maps) {
    Omissions omissions;
    for (const Outputs& outputs : maps) omissions.add(outputs.omissions);
    std::string notes;
    for (const std::string& sentence : omissions.sentences()) notes += "landbake: note: " + sentence + "\n";
    for (const Outputs& outputs : maps) {
        for (const std::string& note : outputs.notes) notes += "landbake: note: " + note + "\n";
    }
    return notes;
}

}  // namespace baker::cli
