#include "source/edit/rewrite.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "source/edit/layout.hpp"
#include "source/edit/text/alignment.hpp"
#include "source/edit/text/new_text.hpp"
#include "source/reader/json/parser.hpp"
#include "source/reader/normalize.hpp"

namespace baker {
namespace {

std::string revisedValue(std::string_view text, const Json& before, const Json& after, const ValueSite& site);

std::vector<NewItem> revisedElements(const ContainerText& array, const Json& before, const Json& after,
                                     const ValueSite& elementSite) {
    std::optional<LayoutExample> example;
    std::vector<NewItem> items;
    for (const std::optional<std::size_t> origin : originsOfElements(before, after)) {
        const Json& element = after[items.size()];
        if (origin) {
            items.push_back(
                {origin, "",
                 revisedValue(array.items[*origin].value, before[*origin], element, elementSite)});
            continue;
        }
        if (!example) example.emplace(array.items.empty() ? "" : array.items.back().value, elementSite.outer);
        items.push_back({.value = newText(element, elementSite, *example)});
    }
    return items;
}

class MemberReviser {
public:
    MemberReviser(const ContainerText& object, const ValueSite& site, const ItemSpacing& spacing)
        : object_(object), site_(site), spacing_(spacing) {
        for (std::size_t i = 0; i < object.items.size(); ++i) noteKey(i);
    }

    std::vector<NewItem> revise(const Json& before, const Json& after) && {
        for (std::size_t i = 0; i < keys_.size(); ++i) reviseMember(i, before, after);
        for (const std::string& key : keysToWrite(after, site_)) {
            if (counting_.contains(key)) continue;
            items_.insert(placeFor(key), {.key = Json(key).dump(),
                                          .value = newText(after[key], site_.inside(key, spacing_))});
        }
        return std::move(items_);
    }

private:
    /// Of the members that share a key, the one that counts is the one that `normalize` keeps.
    void noteKey(std::size_t index) {
        const std::string written = object_.items[index].name();
        const std::string& key = keys_.emplace_back(
            site_.hasKnownKeys() ? matchingKey(written, site_.schema["properties"]).value_or(written)
                                 : written);
        std::size_t& counting = counting_.try_emplace(key, index).first->second;
        const std::string rival = object_.items[counting].name();
        if (written == key || (rival != key && written <= rival)) counting = index;
    }

    void reviseMember(std::size_t index, const Json& before, const Json& after) {
        const std::string& key = keys_[index];
        const auto was = before.find(key);
        const auto is = after.find(key);
        const bool isAbsent = is == after.end() || (is->is_null() && site_.hasKnownKeys());
        const bool isRemoved = isAbsent && was != before.end() && (is == after.end() || *was != *is);
        if (isRemoved) return;
        const ItemText& item = object_.items[index];
        items_.push_back({index, std::string(item.key),
                          isAbsent || counting_.at(key) != index
                              ? std::string(item.value)
                              : revisedValue(item.value, was == before.end() ? absent_ : *was, *is,
                                             site_.inside(key, spacing_))});
    }

    /// After the member that comes last before it in the schema.
    std::vector<NewItem>::iterator placeFor(const std::string& key) {
        if (!site_.hasKnownKeys()) return items_.end();
        const std::size_t rank = rankOfKey(site_.schema, key);
        auto place = items_.begin();
        std::size_t best = 0;
        for (auto item = items_.begin(); item != items_.end(); ++item) {
            const std::size_t other =
                rankOfKey(site_.schema, item->old ? keys_[*item->old] : ItemText{.key = item->key}.name());
            if (other > rank || other < best) continue;
            best = other;
            place = item + 1;
        }
        return place;
    }

    const ContainerText& object_;
    const ValueSite& site_;
    const ItemSpacing& spacing_;
    const Json absent_;
    std::vector<std::string> keys_;  ///< Those of the text's members, as the document spells them.
    std::map<std::string, std::size_t> counting_;
    std::vector<NewItem> items_;
};

std::string revisedValue(std::string_view text, const Json& before, const Json& after,
                         const ValueSite& site) {
    if (before == after) return std::string(text);
    if (after.is_primitive() || before.type() != after.type()) return newText(after, site);
    const ContainerText container = containerOf(text);
    const ItemSpacing spacing =
        container.items.empty() ? spacingFor(after, site) : spacingOf(container, site.outer);
    return withItems(container,
                     after.is_object() ? MemberReviser(container, site, spacing).revise(before, after)
                                       : revisedElements(container, before, after, site.inside("", spacing)),
                     spacing);
}

/// The indent of the first line that has one.
std::string_view indentStepOf(std::string_view text) {
    const std::size_t lineEnd = std::min(text.find("\n "), text.find("\n\t"));
    if (lineEnd == std::string_view::npos) return "  ";
    text.remove_prefix(lineEnd + 1);
    return text.substr(0, text.find_first_not_of(" \t"));
}

std::string revisedRoot(const FileText& file, const Json& before, const Json& after) {
    const ItemSpacing outer = ItemSpacing{.line = std::string(file.lineEnd)}.inBlock("");
    const ValueSite site{mapSchema(), outer, indentStepOf(file.value)};
    if (file.value.starts_with('{')) return revisedValue(file.value, before, after, site);
    if (keysToWrite(after, site) == std::vector<std::string>{"islands"} && after["islands"].is_array())
        return revisedValue(file.value, before["islands"], after["islands"], site.inside("islands", outer));
    // The array is not indented further, which would change every line.
    return revisedValue(
        fmt::format("{{{0}{1}\"islands\": {2}{0}}}", file.lineEnd, site.indentStep, file.value), before,
        after, site);
}

}  // namespace

std::optional<Json> documentOf(std::string_view text) {
    Diagnostics ignored;
    std::optional<ParsedJson> parsed = parseJson(withoutByteOrderMark(text), ignored);
    if (!parsed || parsed->value.is_primitive()) return std::nullopt;
    normalize(parsed->value, ignored);
    return std::move(parsed->value);
}

std::string rewritten(std::string_view text, const std::function<void(Json& document)>& change) {
    const std::optional<Json> before = documentOf(text);
    if (!before)
        throw EditRefused("the file cannot be read as a map, so it cannot be edited until it is mended");
    Json after = *before;
    change(after);
    if (!after.is_object()) throw EditRefused("a map must be an object");
    if (after == *before) return std::string(text);
    const FileText file(text);
    std::string revised =
        fmt::format("{}{}{}{}", file.mark, file.before, revisedRoot(file, *before, after), file.after);
    // A map with nothing in it has no layout of its own yet.
    const bool isBlank =
        std::all_of(before->begin(), before->end(), [](const Json& part) { return part.empty(); });
    return isBlank || laidOut(file) == text ? laidOut(FileText(revised)) : revised;
}

}  // namespace baker
