// A call to `bake` or `export` that would change nothing is answered from its last receipt, with no build.
#pragma once

#include "build/outputs.hpp"
#include "build/publish/manifest.hpp"

namespace baker {

/// What a call that passed has read, written and said.
struct Receipt {
    /// By their paths. An input that was looked for in vain has no hash.
    std::vector<ListedFile> inputs, written;
    std::string messages;

    /// Adds the files of one map, whose outputs go to `folder`.
    void add(const Build& build, const Outputs& outputs, const std::filesystem::path& folder);

    /// Whether every file is as it was, and no killed call has left anything in `folder`.
    bool stillHolds(const std::filesystem::path& folder) const;
};

}  // namespace baker
