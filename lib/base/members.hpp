// The members of a plain struct, for code that treats them all alike.
#pragma once

#include <cstddef>
#include <tuple>

namespace baker {

struct AnyValue {
    template <class Value>
    operator Value() const;
};

/// The most values that can initialise the struct.
template <class Struct, class... Values>
consteval std::size_t memberCount() {
    if constexpr (requires { Struct{Values{}..., AnyValue{}}; }) {
        return memberCount<Struct, Values..., AnyValue>();
    } else {
        return sizeof...(Values);
    }
}

/// A tuple of references. A struct with more members than are listed here, or with a base, does not compile.
template <class Struct>
auto membersOf(Struct& value) {
#define LANDBAKE_TIE(count, ...)                    \
    if constexpr (memberCount<Struct>() == count) { \
        auto& [__VA_ARGS__] = value;                \
        return std::tie(__VA_ARGS__);               \
    }
    LANDBAKE_TIE(1, a)
    LANDBAKE_TIE(2, a, b)
    LANDBAKE_TIE(3, a, b, c)
    LANDBAKE_TIE(4, a, b, c, d)
    LANDBAKE_TIE(5, a, b, c, d, e)
    LANDBAKE_TIE(6, a, b, c, d, e, f)
    LANDBAKE_TIE(7, a, b, c, d, e, f, g)
    LANDBAKE_TIE(8, a, b, c, d, e, f, g, h)
    LANDBAKE_TIE(9, a, b, c, d, e, f, g, h, i)
    LANDBAKE_TIE(10, a, b, c, d, e, f, g, h, i, j)
    LANDBAKE_TIE(11, a, b, c, d, e, f, g, h, i, j, k)
    LANDBAKE_TIE(12, a, b, c, d, e, f, g, h, i, j, k, l)
    LANDBAKE_TIE(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    LANDBAKE_TIE(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    LANDBAKE_TIE(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    LANDBAKE_TIE(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef LANDBAKE_TIE
}

}  // namespace baker
