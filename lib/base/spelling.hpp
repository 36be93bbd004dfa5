#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace baker {

/// The only known word that is one slip of the fingers from `word`. Names that differ as "key_a" and "key_b"
/// do, or in their numbers, are no slips.
std::optional<std::string> surelyMeant(std::string_view word, const std::vector<std::string>& known);

/// The fix that writes what is surely meant, as a JSON string, over the word at this place. It may be empty.
std::vector<FixStep> respelling(const Place& place, std::string_view word,
                                const std::vector<std::string>& known);

/// The known word that `word` is likely a slip for.
std::optional<std::string> likelyMeant(std::string_view word, const std::vector<std::string>& known);

/// "a", "b" or "c". A long list is cut short.
std::string alternatives(const std::vector<std::string>& words);

/// `did you mean "a"?` where one is near enough, and otherwise the known words.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace baker
