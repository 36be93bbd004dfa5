#include "pipeline/staleness.hpp"

#include <fmt/format.h>

#include <limits>

#include "map/limits.hpp"
#include "model/wording.hpp"
#include "pipeline/files.hpp"
#include "pipeline/manifest.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

/// Git may check text out with CRLF. What landbake writes has no CR, so dropping them undoes that.
std::string withPlainLineEnds(std::string_view bytes) { return escaped(bytes, {{"\r\n", "\n"}}); }

/// Empty when the file is as it was baked.
std::string outputFault(const fs::path& path, const std::string& hash) {
    if (!fs::is_regular_file(path)) return "is missing";
    const std::string bytes = readFile(path, std::numeric_limits<std::size_t>::max()).value_or("");
    if (toHex(digestOf(path.extension() == ".svg" ? withPlainLineEnds(bytes) : bytes)) == hash) return "";
    if (bytes.starts_with("version https://git-lfs")) return "is a Git LFS pointer; run `git lfs pull`";
    return "was changed after the bake, or is from another";
}

void checkOrigin(const EarlierManifest& manifest, const Build& build, std::vector<std::string>& reasons) {
    if (manifest.version != LANDBAKE_VERSION) {
        reasons.push_back(fmt::format("it was baked by landbake {}, and this is {}",
                                      shortened(manifest.version), LANDBAKE_VERSION));
    }
    if (manifest.options != "{}")
        reasons.push_back(fmt::format("it was baked with the options {}, and this call has none",
                                      shortened(manifest.options)));
    if (manifest.inputs.empty() || manifest.inputs.front().hash != toHex(build.mapDigest))
        reasons.push_back(fmt::format("the input {} has changed since the bake", build.source.string()));
}

}  // namespace

std::vector<std::string> whyStale(const Build& build, const fs::path& folder) {
    std::vector<std::string> names = bakedNames(build.source);
    const fs::path path = folder / names.back();
    names.pop_back();
    if (!fs::is_regular_file(path)) return {fmt::format("the manifest {} is missing", path.string())};
    const std::optional<EarlierManifest> manifest =
        readManifest(readFile(path, limit::fileBytes).value_or(""));
    if (!manifest) return {fmt::format("the manifest {} is damaged, as by a merge conflict", path.string())};
    if (manifest->command != "bake")
        return {fmt::format("the manifest {} is from `landbake {}`", path.string(),
                            shortened(manifest->command))};

    std::vector<std::string> reasons;
    checkOrigin(*manifest, build, reasons);
    for (const std::string& name : names) {
        const auto listed = std::ranges::find(manifest->outputs, name, &ListedFile::name);
        const std::string fault = listed == manifest->outputs.end()
                                      ? "is not in the manifest"
                                      : outputFault(folder / name, listed->hash);
        if (!fault.empty())
            reasons.push_back(fmt::format("the output {} {}", (folder / name).string(), fault));
    }
    return reasons;
}

}  // namespace baker
