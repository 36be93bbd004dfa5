#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baker {

/// The known word that `word` is likely a slip for.
std::optional<std::string> likelyMeant(std::string_view word, const std::vector<std::string>& known);

/// "a", "b" or "c". A long list is cut short.
std::string alternatives(const std::vector<std::string>& words);

/// `did you mean "a"?` where one is near enough, and otherwise the known words.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace baker
