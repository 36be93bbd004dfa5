// Changes a map's text in place, so that a review shows only what changed.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace baker {

using Json = nlohmann::json;

/// An edit that cannot be made. The message is for the designer.
struct EditRefused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The map in its normal form, or nothing for a text that is not JSON, or is neither an object nor an array.
/// Its values may still be wrong. The text may have a byte-order mark.
std::optional<Json> documentOf(std::string_view text);

/// The text, with what `change` does to its document. Comments, key order, spelling, unknown keys and all
/// that stays the same keep their bytes. Throws `EditRefused` for a text that has no document.
///
/// A comment belongs to the item on its line, or else to the one just below, and moves or goes with that
/// item. One with an empty line below it, such as a heading, stays. New text is spaced like its neighbours, a
/// new member goes in the schema's order, and a text in the layout of `fmt` stays in it. A bare array becomes
/// an object when the map gains settings, features or regions.
std::string rewritten(std::string_view text, const std::function<void(Json& document)>& change);

}  // namespace baker
