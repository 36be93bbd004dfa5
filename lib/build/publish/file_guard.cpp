#include "build/publish/file_guard.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostFilesNamed = 12;

/// Where a file would be made, with the links among its folders followed.
fs::path placeOf(const fs::path& path) {
    std::error_code unknown;
    const fs::path place = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    return unknown ? path : place;
}

bool isTaken(const fs::path& path) {
    std::error_code notThere;
    return fs::exists(fs::symlink_status(path, notThere));
}

/// The nearest of the folders above a path that is there, or "" for the current one.
fs::path nearestFolderOf(const fs::path& path) {
    fs::path folder = path.parent_path();
    while (folder.has_relative_path() && !isTaken(folder)) folder = folder.parent_path();
    return folder;
}

}  // namespace

void FileGuard::addInputs(const std::vector<fs::path>& paths) {
    for (const fs::path& path : paths) {
        std::error_code noFile;
        if (const std::uintmax_t size = fs::file_size(path, noFile); !noFile) {
            inputsBySize_.emplace(size, path);
        } else {
            missingInputs_.emplace(lowerCase(path.filename().string()), path);
        }
    }
}

bool FileGuard::isInput(const fs::path& path) const {
    std::error_code noFile;
    if (const std::uintmax_t size = fs::file_size(path, noFile); !noFile) {
        const auto [first, end] = inputsBySize_.equal_range(size);
        if (std::any_of(first, end,
                        [&](const auto& input) { return fs::equivalent(path, input.second, noFile); }))
            return true;
    }
    const auto [first, end] = missingInputs_.equal_range(lowerCase(path.filename().string()));
    return std::any_of(first, end, [&](const auto& input) { return placeOf(input.second) == placeOf(path); });
}

void FileGuard::planWrite(const fs::path& path, const Proof& isOwn) {
    std::error_code notThere;
    const fs::file_status found = fs::status(path, notThere);
    if (isInput(path)) {
        objections_[Objection::Input].push_back(path.string());
    } else if (!isTaken(path)) {
        const fs::path folder = nearestFolderOf(path);
        if (!folder.empty() && !fs::is_directory(folder, notThere))
            objections_[Objection::NoFolder] = {folder.string()};
    } else if (fs::exists(found) && !fs::is_regular_file(found)) {
        objections_[Objection::NoFile].push_back(path.string());
    } else if (!isForced_ && (!fs::exists(found) || !isOwn())) {
        // What is taken and yet does not exist is a link to nothing, which only a user makes.
        objections_[Objection::Foreign].push_back(path.string());
    }
}

void FileGuard::planRemoval(const fs::path& path, const Proof& isUnchanged) {
    if (!fs::is_regular_file(path)) return;
    if (isInput(path)) {
        objections_[Objection::Input].push_back(path.string());
    } else if (!isForced_ && !isUnchanged()) {
        objections_[Objection::Edited].push_back(path.string());
    }
}

void FileGuard::enforce() const {
    if (objections_.empty()) return;
    static const std::map<Objection, std::string_view> sentences = {
        {Objection::Input,
         "this call reads {0}, so it cannot replace or remove {1}: write elsewhere, or move {1}"},
        {Objection::NoFile, "cannot replace {0} with a file: a folder, a device or a pipe is there"},
        {Objection::NoFolder, "cannot write into {0}: it is no folder"},
        {Objection::Foreign,
         "{0} may be your own work: move {1}, write elsewhere, or add --force to replace {1}"},
        {Objection::Edited,
         "this call no longer makes {0}, which changed after landbake wrote {1}: move {1}, or add --force to "
         "remove {1}"}};
    std::string message;
    for (const auto& [objection, names] : objections_)
        message += fmt::format(fmt::runtime(sentences.at(objection)), listed(names, mostFilesNamed),
                               names.size() == 1 ? "it" : "them") +
                   "; ";
    throw CallError(message + "nothing was written");
}

void FileGuard::checkWrite(const fs::path& path, FileKind kind) {
    planWrite(path, [&] { return isOwnByContent(path, kind); });
    enforce();
}

bool isOwnByContent(const fs::path& path, FileKind kind, std::string_view replacement) {
    const std::optional<std::string> bytes = readFile(path, limit::fileBytes + 2 * replacement.size());
    // A power cut can leave a file that is all zeros.
    return bytes && (bytes->find_first_not_of('\0') == std::string::npos || replacement.starts_with(*bytes) ||
                     hasMark(*bytes, kind));
}

}  // namespace baker
