// A `build`, `bake` or `export` that would change nothing is answered from its last receipt, with no build.
#pragma once

#include "build/outputs.hpp"
#include "build/publish/manifest.hpp"

namespace baker {

/// What a call that passed has read, written and said.
struct Receipt {
    /// By their paths. An input that was looked for in vain has no hash.
    std::vector<ListedFile> inputs, written;
    std::string messages, results;  ///< For standard error, and for standard output.

    void addInputs(const Build& build);
    void addOutputs(const Outputs& outputs, const std::filesystem::path& folder);

    /// Whether every file is as it was.
    bool stillHolds() const;
};

/// Whether a killed call has left anything in the folder, which only a call that does its work clears.
bool holdsLitter(const std::filesystem::path& folder);

}  // namespace baker
