#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/outputs.hpp"

namespace baker {

/// What made these outputs, and from what. It holds no time and no path, so it is as repeatable as they are.
std::string writeManifest(const Build& build, const Outputs& outputs);

struct ListedFile {
    std::string name, hash;
};

/// What publishing and `--check` need to know of an earlier manifest.
struct EarlierManifest {
    std::string version;
    Call call;
    std::vector<ListedFile> inputs, outputs;
};

/// Nothing when the text is no manifest of landbake's, as after a merge conflict.
std::optional<EarlierManifest> readManifest(std::string_view text);

}  // namespace baker
