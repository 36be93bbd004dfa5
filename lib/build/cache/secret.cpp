#include "build/cache/secret.hpp"

#include <fmt/format.h>
#include <boost/uuid/name_generator_sha1.hpp>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "base/files.hpp"
#include "build/project_folder.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t secretDigits = 32;

fs::path pathInVariable(const std::string& name) {
#ifdef _WIN32
    // The narrow form is in the system's code page, which may lack the letters of the user's name.
    const wchar_t* value = _wgetenv(pathOf(name).c_str());
#else
    const char* value = std::getenv(name.c_str());
#endif
    return value == nullptr ? fs::path() : fs::path(value);
}

fs::path userCacheFolder() {
    for (const fs::path& folder : {pathInVariable("XDG_CACHE_HOME"), pathInVariable("LOCALAPPDATA"),
                                   pathInVariable("HOME") / ".cache"}) {
        if (folder.is_absolute()) return folder;
    }
    throw CallError("you have no home folder, and XDG_CACHE_HOME names none");
}

/// Empty for a file that is missing or damaged.
std::string secretIn(const fs::path& file) {
    std::error_code notThere;
    std::string text = fs::is_regular_file(file, notThere) ? readFile(file, secretDigits).value_or("") : "";
    const bool isSound = text.size() == secretDigits &&
                         std::ranges::all_of(text, [](char digit) { return isHexDigit(digit); });
    return isSound ? text : "";
}

}  // namespace

std::string newSecret() {
    std::random_device source;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

std::string userSecretOutside(const fs::path& repository) {
    const fs::path folder = userCacheFolder() / "landbake";
    const fs::path file = folder / "secret";
    if (liesWithin(folder, repository))
        throw CallError(fmt::format("{} is in the project's repository", folder.string()));
    if (std::string secret = secretIn(file); !secret.empty()) return secret;
    makeFolder(folder);
    std::error_code hasNoPermissions;
    fs::permissions(folder, fs::perms::owner_all, hasNoPermissions);
    // Calls that start at once must end up with the same one.
    const FolderLock turn(folder, {});
    std::string secret = secretIn(file);
    if (secret.empty()) replaceFile(file, secret = newSecret());
    return secret;
}

Digest saltedKey(const Digest& key, const std::string& secret) {
    if (secret.empty()) return key;
    // SHA-1, since `digestOf` is not made to hide its input.
    const boost::uuids::uuid hash =
        boost::uuids::name_generator_sha1(boost::uuids::uuid{})(secret + toHex(key));
    Digest salted{};
    std::copy(hash.begin(), hash.end(), salted.begin());
    return salted;
}

}  // namespace baker
