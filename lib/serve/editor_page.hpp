// The editor's page, and the files that it loads.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace baker::serve {

struct ServedFile {
    std::string type;  ///< Its media type.
    std::string text;
};

/// The page itself for an empty address, or else `page/NAME` or `editor/NAME`. `nonce` marks the page's
/// import map, which has to be inline.
std::optional<ServedFile> servedFileAt(std::string_view address, std::string_view nonce);

/// The Content-Security-Policy under which the page runs only its own scripts, and talks only to its server.
std::string contentPolicyFor(std::string_view nonce);

}  // namespace baker::serve
