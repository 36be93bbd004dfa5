#include "source/import/properties.hpp"

#include "base/limits.hpp"
#include "base/wording.hpp"

namespace baker {

std::optional<TextProperty> findText(const Json& properties, std::initializer_list<std::string_view> keys) {
    std::optional<TextProperty> number;
    for (const std::string_view wanted : keys) {
        for (const auto& member : properties.items()) {
            if (lowerCase(member.key()) != wanted) continue;
            const Json& value = member.value();
            if (value.is_number() && !number) number = {member.key(), value.dump(), true};
            const std::string_view text =
                value.is_string() ? trimmed(value.get_ref<const std::string&>()) : "";
            if (!text.empty()) return TextProperty{member.key(), std::string(text)};
        }
    }
    return number;
}

std::optional<std::size_t> takeWord(Json& properties, std::initializer_list<std::string_view> keys,
                                    std::span<const std::string_view> words) {
    for (const std::string_view key : keys) {
        const std::optional<TextProperty> found = findText(properties, {key});
        const auto word = found ? std::ranges::find(words, lowerCase(found->text), lowerCase) : words.end();
        if (word == words.end()) continue;
        properties.erase(found->key);
        return static_cast<std::size_t>(word - words.begin());
    }
    return std::nullopt;
}

std::optional<TextProperty> nameOf(const DrawnFeature& feature) {
    return findText(feature.properties, {"id", "name", "featureid"});
}

std::optional<TextProperty> cityIn(const Json& properties) {
    const std::optional<TextProperty> city = findText(properties, {"cityid", "city"});
    // A number under "city" is likelier a flag or a count than a name.
    return city && city->isNumber && lowerCase(city->key) == "city" ? std::nullopt : city;
}

bool canBeCityId(const std::string& name) {
    return name.size() <= limit::idBytes && name.find('\0') == std::string::npos;
}

std::string labelOf(const DrawnFeature& feature) {
    const std::optional<TextProperty> name = nameOf(feature);
    return name ? "\"" + shortened(name->text) + "\"" : "this shape";
}

}  // namespace baker
