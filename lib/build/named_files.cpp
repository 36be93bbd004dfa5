#include "build/named_files.hpp"

#include <fmt/format.h>

#include "base/digest.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "build/project_folder.hpp"

namespace baker {
namespace {

std::optional<std::string> readIfThere(const std::filesystem::path& path) {
    std::error_code notThere;
    try {
        return std::filesystem::is_regular_file(path, notThere) ? readFile(path, limit::fileBytes)
                                                                : std::nullopt;
    } catch (const CallError&) {
        return std::nullopt;
    }
}

}  // namespace

bool NamedFiles::mayRead(const std::filesystem::path& path) {
    if (project_.empty()) project_ = projectFolderOf(folder_);
    const auto holdsIt = [&](const std::filesystem::path& allowed) {
        return liesWithin(folder_ / path, allowed);
    };
    return holdsIt(project_) || std::ranges::any_of(readableFolders_, holdsIt);
}

std::optional<std::string> NamedFiles::read(const std::filesystem::path& path) {
    // The system would end the path at a NUL, and so open another file than the one that was checked.
    if (path.string().find('\0') != std::string::npos) return std::nullopt;
    const bool isAllowed = mayRead(path);
    if (!isAllowed && !refused_) refused_ = path;
    std::optional<std::string> bytes = isAllowed ? readIfThere(folder_ / path) : std::nullopt;
    inputs_[path.generic_string()] = bytes ? hashOfFile(path, *bytes) : "";
    return bytes;
}

std::string NamedFiles::whyUnread(const std::filesystem::path& path) const {
    if (refused_) return "it may not be read";
    std::error_code notThere;
    const std::uintmax_t size = std::filesystem::file_size(folder_ / path, notThere);
    if (notThere) return "there is no such file";
    return size > limit::fileBytes
               ? fmt::format("it is larger than the limit of {} MiB", limit::fileBytes >> 20U)
               : "it cannot be read";
}

void NamedFiles::explainRefusal(Diagnostic& diagnostic) const {
    if (!refused_) return;
    diagnostic.message += fmt::format(": {} is outside the map's project, {}",
                                      printable(startOf(refused_->generic_string(), 256)), project_.string());
    diagnostic.hint =
        "move the file into the project, or if you trust this map, name its folder with --allow-read";
}

}  // namespace baker
