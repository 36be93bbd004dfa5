#include "source/reader/json/editor.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/wording.hpp"
#include "source/reader/json/parser.hpp"

namespace baker {

JsonEditor::JsonEditor(std::string text) : text_(std::move(text)) {
    const JsonTokens tokens = tokensOf(text_);
    index(JsonCursor(text_, tokens), "", 0);
}

void JsonEditor::index(const JsonCursor& value, const std::string& lowerPointer, std::size_t start) {
    Value& indexed = values_[lowerPointer];
    indexed.span = value.span();
    indexed.start = start;
    for (const char* points : {"/polygon", "/holes", "/path"}) {
        if (lowerPointer.ends_with(points)) return;
    }
    if (lowerPointer.find("/properties/") != std::string::npos) return;
    value.forEachChild([&](const std::string& name, const JsonCursor& key, const JsonCursor& child) {
        indexed.lastChild = lowerPointer + lowerCase(pointerStep(name));
        index(child, indexed.lastChild, (key ? key : child).span().begin);
    });
}

std::optional<std::string_view> JsonEditor::textAt(const std::string& pointer) const {
    const auto found = values_.find(lowerCase(pointer));
    if (found == values_.end()) return std::nullopt;
    const auto [begin, end] = found->second.span;
    const std::string_view text = std::string_view(text_).substr(begin, end - begin);
    return text == "null" ? std::nullopt : std::optional(text);
}

std::string JsonEditor::gapBefore(const Value& value) const {
    const std::size_t before = text_.find_last_not_of(" \t", value.start - 1);
    return text_[before] == '\n' ? text_.substr(before, value.start - before) : " ";
}

void JsonEditor::addAfterLast(const Value& container, const std::string& text) {
    const Value& last = values_.at(container.lastChild);
    edits_.emplace_back(TextSpan{last.span.end, last.span.end}, "," + gapBefore(last) + text);
}

void JsonEditor::set(const std::string& object, const std::string& key, const std::string& value) {
    const auto member = values_.find(lowerCase(object + pointerStep(key)));
    if (member == values_.end())
        return addAfterLast(values_.at(lowerCase(object)), Json(key).dump() + ": " + value);
    edits_.emplace_back(member->second.span, value);
}

void JsonEditor::append(const std::string& object, const std::string& key, std::string element) {
    const auto array = values_.find(lowerCase(object + pointerStep(key)));
    if (array != values_.end() && !array->second.lastChild.empty())
        return addAfterLast(array->second, element);
    newArrays_[{object, key}].push_back(std::move(element));
}

std::string JsonEditor::result() && {
    for (const auto& [member, elements] : newArrays_) {
        const std::string gap = gapBefore(values_.at(values_.at(lowerCase(member.first)).lastChild));
        const std::string outer = gap == " " ? "" : gap;
        const std::string inner = gap == " " ? "" : gap + "  ";
        set(member.first, member.second,
            fmt::format("[{}{}{}]", inner, fmt::join(elements, inner.empty() ? ", " : "," + inner), outer));
    }
    std::ranges::stable_sort(edits_, {}, [](const auto& edit) { return edit.first.begin; });
    const bool endsLinesWithCrLf = text_.find("\r\n") != std::string::npos;
    std::string edited;
    std::size_t done = 0;
    for (const auto& [span, text] : edits_) {
        edited.append(text_, done, span.begin - done);
        for (const char c : text) edited += c == '\n' && endsLinesWithCrLf ? "\r\n" : std::string(1, c);
        done = span.end;
    }
    return edited.append(text_, done);
}

}  // namespace baker
