// A map may come from a stranger, so the files that its models can read are confined.
#pragma once

#include <filesystem>

namespace baker {

/// The folder whose files a map in `folder` may use, with links resolved. It is the first there is of: the
/// nearest git work tree, the nearest game project, the current folder if that holds the map, and `folder`
/// itself. A home folder or a root is only ever the last of those.
std::filesystem::path projectFolderOf(const std::filesystem::path& folder);

/// Whether a file, with its links followed, lies in a folder and outside git's own data there, which may hold
/// a token. The file need not exist.
bool liesWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace baker
