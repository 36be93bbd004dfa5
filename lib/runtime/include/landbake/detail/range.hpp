// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <span>

namespace landbake::detail {

/// Records `first` to `first + count - 1` of another section.
struct Range {
    std::uint32_t first = 0, count = 0;
};

/// UTF-8 bytes of the text section. A NUL follows them.
using Text = Range;

template <class Record>
Range wholeRange(std::span<const Record> section) {
    return {0, static_cast<std::uint32_t>(section.size())};
}

template <class Record>
std::span<const Record> slice(std::span<const Record> section, Range range) {
    return section.subspan(range.first, range.count);
}

}  // namespace landbake::detail
