#pragma once

#include <map>
#include <string_view>

namespace baker {

using EmbeddedFiles = std::map<std::string_view, std::string_view>;

/// The text of each file of lib/page/web, and of three.js, by its name.
const EmbeddedFiles& pageFiles();

/// The text of each file of lib/page/editor, by its name.
const EmbeddedFiles& editorFiles();

}  // namespace baker
