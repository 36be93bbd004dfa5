#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/outputs.hpp"

namespace baker {

/// The hash that a manifest lists. Of a file that an engine writes again, it covers only what is landbake's.
std::string hashOfOutput(const std::filesystem::path& name, std::string_view bytes);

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
    std::uint32_t landFormat = 0;
};

/// Nothing when the text is no manifest of landbake's, as after a merge conflict.
std::optional<EarlierManifest> readManifest(std::string_view text);

/// Whether a text that `readManifest` refuses was once a manifest of landbake's, and is not another
/// program's. `isAmongOutputs` says that a file of the same map lies beside it, with landbake's mark.
bool isDamagedManifest(std::string_view text, bool isAmongOutputs);

/// The outputs that can still be made out in a damaged manifest. After a merge conflict, one may come twice.
std::vector<ListedFile> outputsInDamagedManifest(std::string_view text);

}  // namespace baker
