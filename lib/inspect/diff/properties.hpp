#pragma once

#include <optional>
#include <string>

namespace baker {

/// "changed its properties: flag, goods", or nothing where they mean the same. Each is a JSON object, or
/// empty.
std::optional<std::string> membersChange(std::string_view noun, std::string_view before,
                                         std::string_view after,
                                         std::initializer_list<const char*> ignored = {});

}  // namespace baker
