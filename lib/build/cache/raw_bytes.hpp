// A plain value as the bytes of its arrays, just as they lie in memory, each after its length. Only the build
// of the tool that wrote them ever reads them.
#pragma once

#include <cstring>
#include <optional>
#include <span>
#include <string>

#include "base/diagnostic.hpp"
#include "base/members.hpp"

namespace baker {

/// What a stage gives of a place. The rest is found when it is reported.
inline auto membersOf(const Place& place) { return std::tie(place.pointer, place.atKey, place.area); }
inline auto membersOf(Place& place) { return std::tie(place.pointer, place.atKey, place.area); }

/// A code's name is a view, of text that must last as long as the process.
std::string_view interned(const std::string& name);

/// Whether a type is numbers alone, with no padding, whose bytes could differ between equal values.
template <class Value>
consteval bool isPacked() {
    if constexpr (!std::is_aggregate_v<Value> || !std::is_trivially_copyable_v<Value>) {
        return std::is_arithmetic_v<Value> || std::is_enum_v<Value>;
    } else if constexpr (std::ranges::range<Value>) {
        return isPacked<std::ranges::range_value_t<Value>>();
    } else {
        return []<class... Members>(std::tuple<Members&...>* /*members*/) {
            return (isPacked<Members>() && ...) && (sizeof(Members) + ...) == sizeof(Value);
        }(static_cast<decltype(membersOf(std::declval<Value&>()))*>(nullptr));
    }
}

/// Calls `visit(span)` for each packed run of a value. Where the value is not const, the visitor fills them
/// in, and lists take the lengths that it gives.
template <class Value, class Visitor>
void forEachRun(Value& value, Visitor& visit) {
    constexpr bool fills = !std::is_const_v<Value>;
    using Length = std::conditional_t<fills, std::size_t, const std::size_t>;
    if constexpr (isPacked<std::remove_const_t<Value>>()) {
        visit(std::span(&value, 1));
    } else if constexpr (std::is_same_v<Value, std::string_view>) {
        std::string text;
        forEachRun(text, visit);
        value = interned(text);
    } else if constexpr (requires { value.has_value(); }) {
        Length count = value ? 1 : 0;
        forEachRun(count, visit);
        if (count == 0) return;
        if constexpr (fills) value.emplace();
        forEachRun(*value, visit);
    } else if constexpr (std::ranges::range<Value>) {
        Length count = value.size();
        forEachRun(count, visit);
        if constexpr (fills) value.resize(count);
        if constexpr (isPacked<std::ranges::range_value_t<Value>>()) {
            visit(std::span(value.data(), count));
        } else {
            for (auto& element : value) forEachRun(element, visit);
        }
    } else {
        std::apply([&](auto&... members) { (forEachRun(members, visit), ...); }, membersOf(value));
    }
}

template <class... Values>
std::string rawBytesOf(const Values&... values) {
    std::string bytes;
    auto append = [&](auto run) {
        bytes.append(reinterpret_cast<const char*>(run.data()), run.size_bytes());
    };
    (forEachRun(values, append), ...);
    return bytes;
}

/// The bytes are from `rawBytesOf`, for one value of this type.
template <class Value>
Value fromRawBytes(std::string_view bytes) {
    Value value;
    auto fill = [&](auto run) {
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(run.data()), run.size_bytes()));
    };
    forEachRun(value, fill);
    return value;
}

}  // namespace baker
