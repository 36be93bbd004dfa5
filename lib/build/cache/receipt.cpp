#include "build/cache/receipt.hpp"

#include "base/files.hpp"
#include "base/parallel.hpp"
#include "export/godot/import_files.hpp"

namespace baker {
namespace {

using FileHash = std::string (*)(const std::filesystem::path& name, std::string_view bytes);

/// Unlike `hashOfFile`, it tells line ends apart, which a bake would put right.
std::string exactHash(const std::filesystem::path& name, std::string_view bytes) {
    return isGodotSettings(name) ? hashOfOutput(name, bytes) : toHex(digestOf(bytes));
}

bool isAsListed(const ListedFile& file, FileHash hashOf) try {
    // A pipe is left unread, for the build.
    const std::filesystem::path path = pathOf(file.name);
    if (!std::filesystem::is_regular_file(path)) return file.hash.empty();
    return !file.hash.empty() && hashOf(path, readFile(path, SIZE_MAX).value()) == file.hash;
} catch (const std::runtime_error&) {
    return false;
}

bool areAsListed(const std::vector<ListedFile>& files, FileHash hashOf) {
    const std::vector<int> matches =
        madeForEach(files.size(), [&](std::size_t i) { return isAsListed(files[i], hashOf) ? 1 : 0; });
    return std::ranges::count(matches, 0) == 0;
}

}  // namespace

void Receipt::addInputs(const Build& build) {
    inputs.push_back({build.source.string(), build.textHash});
    for (const auto& [path, hash] : build.otherInputs)
        inputs.push_back({(build.source.parent_path() / pathOf(path)).string(), hash});
}

void Receipt::addOutputs(const Outputs& outputs, const std::filesystem::path& folder) {
    const EarlierManifest manifest = readManifest(outputs.manifest.bytes).value();
    for (const auto& [name, hash] : manifest.outputs)
        written.push_back({(folder / pathOf(name)).string(), hash});
    written.push_back({(folder / outputs.manifest.path()).string(),
                       hashOfFile(outputs.manifest.path(), outputs.manifest.bytes)});
}

bool Receipt::stillHolds() const {
    return areAsListed(inputs, hashOfFile) && areAsListed(written, exactHash);
}

bool holdsLitter(const std::filesystem::path& folder) {
    std::error_code unlisted;
    for (std::filesystem::directory_iterator entry(folder, unlisted), end; entry != end;
         entry.increment(unlisted)) {
        if (!entry->is_directory(unlisted) &&
            entry->path().filename().native().starts_with(std::filesystem::path(".landbake-").native()))
            return true;
    }
    return false;
}

}  // namespace baker
