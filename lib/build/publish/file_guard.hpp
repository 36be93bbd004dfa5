// The one rule by which every command spares the user's files. docs/reference/outputs.md states it.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "build/publish/marks.hpp"

namespace baker {

/// Is told of all that a call reads, and then of all that it means to write or remove. A call may replace
/// only what landbake wrote, and remove only what is still as landbake wrote it. Force lifts both limits,
/// but nothing lets a call touch one of its inputs.
class FileGuard {
public:
    /// Asked only of a plain file that exists, and only when the answer matters, so it may be costly.
    using Proof = std::function<bool()>;

    explicit FileGuard(bool isForced = false) : isForced_(isForced) {}

    bool isForced() const { return isForced_; }

    /// Each is protected under any name that leads to it. One that was looked for in vain counts too, since
    /// the next call would read what this one wrote there.
    void addInputs(const std::vector<std::filesystem::path>& paths);
    bool isInput(const std::filesystem::path& path) const;

    void planWrite(const std::filesystem::path& path, const Proof& isOwn);
    void planRemoval(const std::filesystem::path& path, const Proof& isUnchanged);

    /// Throws `CallError`, which names the files, when any part of the plan breaks the rule.
    void enforce() const;

    /// Plans and enforces the writing of a file that no manifest lists, so that only its mark can speak for
    /// it.
    void checkWrite(const std::filesystem::path& path, FileKind kind);

private:
    enum class Objection { Input, NoFile, NoFolder, Foreign, Edited };

    bool isForced_;
    std::multimap<std::uintmax_t, std::filesystem::path> inputsBySize_;
    std::multimap<std::string, std::filesystem::path> missingInputs_;  ///< By file name, in lower case.
    std::map<Objection, std::vector<std::string>> objections_;
};

/// Whether a file has landbake's mark for this kind, or else nothing to lose: it is blank, or holds only the
/// start of the bytes that would replace it.
bool isOwnByContent(const std::filesystem::path& path, FileKind kind, std::string_view replacement = {});

}  // namespace baker
