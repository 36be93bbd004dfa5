#include "build/publish/staleness.hpp"

#include <fmt/format.h>

#include <limits>

#include <landbake/detail/format.hpp>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "build/publish/manifest.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

/// Empty when the file is as it was baked.
std::string outputFault(const fs::path& path, const std::string& hash) {
    if (!fs::is_regular_file(path)) return "is missing";
    const std::string bytes = readFile(path, std::numeric_limits<std::size_t>::max()).value_or("");
    if (hashOfOutput(path, bytes) == hash) return "";
    if (bytes.starts_with(landbake::detail::lfsPointerStart))
        return "is a Git LFS pointer; run `git lfs pull`";
    return "was changed after the bake, or is from another";
}

void checkOrigin(const EarlierManifest& manifest, const Build& build, const Call& call,
                 std::vector<std::string>& reasons) {
    if (manifest.version != LANDBAKE_VERSION) {
        reasons.push_back(fmt::format("it was baked by landbake {}, and this is {}",
                                      shortened(manifest.version), LANDBAKE_VERSION));
    }
    if (manifest.landFormat != landbake::detail::formatVersion) {
        reasons.push_back(
            fmt::format("it was baked in version {} of the .land format, and a bake now writes version {}",
                        manifest.landFormat, landbake::detail::formatVersion));
    }
    if (manifest.call.options != call.options)
        reasons.push_back(fmt::format("it was baked with the options {}, and this call has {}",
                                      startOf(manifest.call.options, 200), call.options));
    if (manifest.inputs.empty() || manifest.inputs.front().hash != toHex(build.mapDigest))
        reasons.push_back(fmt::format("the input {} has changed since the bake", build.source.string()));
    for (const auto& [path, hash] : build.otherInputs) {
        const auto listed = std::ranges::find(manifest.inputs, path, &ListedFile::name);
        if (listed == manifest.inputs.end() || listed->hash != hash)
            reasons.push_back(fmt::format("the input {} {} since the bake",
                                          (build.source.parent_path() / pathOf(path)).string(),
                                          hash.empty() ? "has gone" : "has changed"));
    }
}

}  // namespace

std::vector<std::string> whyStale(const Build& build, const Call& call, const fs::path& folder,
                                  const OnWait& onWait) {
    const FolderLock lock(folder, onWait);
    const fs::path path = folder / pathOf(manifestName(build.source));
    if (!fs::is_regular_file(path)) return {fmt::format("the manifest {} is missing", path.string())};
    const std::optional<EarlierManifest> manifest =
        readManifest(readFile(path, limit::fileBytes).value_or(""));
    if (!manifest) return {fmt::format("the manifest {} is damaged, as by a merge conflict", path.string())};
    if (manifest->call.command != call.command)
        return {fmt::format("the manifest {} is from `landbake {}`", path.string(),
                            shortened(manifest->call.command))};

    std::vector<std::string> reasons;
    checkOrigin(*manifest, build, call, reasons);
    const auto report = [&](const std::string& name, const std::string& fault) {
        if (!fault.empty())
            reasons.push_back(fmt::format("the output {} {}", (folder / pathOf(name)).string(), fault));
    };
    for (const auto& [name, hash] : manifest->outputs) {
        if (isOutputName(name, build.source.stem().string()))
            report(name, outputFault(folder / pathOf(name), hash));
    }
    // The .land is the only file of an export whose name is known without baking.
    std::vector<std::string> expected = bakedNames(build.source);
    expected.resize(call.command == "bake" ? expected.size() - 1 : 1);
    for (const std::string& name : expected) {
        if (std::ranges::count(manifest->outputs, name, &ListedFile::name) == 0)
            report(name, "is not in the manifest");
    }
    return reasons;
}

}  // namespace baker
