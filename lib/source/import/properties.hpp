// The properties of a feature or a marker that mean something to a map. Keys match in any letter case.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "source/import/drawing.hpp"

namespace baker {

struct TextProperty {
    std::string key;
    std::string text;  ///< With no spaces round it, and not empty.
    bool isNumber = false;
};

/// The first of the keys, which are in lower case, that has text; failing that, the first that has a number.
std::optional<TextProperty> findText(const Json& properties, std::initializer_list<std::string_view> keys);

/// The index of the word that one of the keys has, in any letter case. That property is removed.
std::optional<std::size_t> takeWord(Json& properties, std::initializer_list<std::string_view> keys,
                                    std::span<const std::string_view> words);

std::optional<TextProperty> nameOf(const DrawnFeature& feature);

std::optional<TextProperty> cityIn(const Json& properties);
bool canBeCityId(const std::string& name);

/// What a remark calls it.
std::string labelOf(const DrawnFeature& feature);

}  // namespace baker
