// SPDX-License-Identifier: MIT
#pragma once

#include <initializer_list>

#include <landbake/detail/format.hpp>

namespace landbake::detail {

/// Whether every index points inside its section, and every number is one that the runtime can work with.
bool recordsAreSound(const Tables& tables) noexcept;

bool landIsSound(const Land& land, std::size_t islands) noexcept;
bool waterIsSound(const Water& water) noexcept;
bool terrainsAreSound(const Tables& tables) noexcept;
bool atlasIsSound(const Atlas& atlas, std::size_t islands) noexcept;

template <class Record>
bool within(Range range, std::span<const Record> section) {
    return std::uint64_t{range.first} + range.count <= section.size();
}

/// For the tables, or for an atlas.
template <class Sections>
bool isText(Text text, const Sections& sections) {
    const std::uint64_t end = std::uint64_t{text.first} + text.count;
    return end < sections.text.size() && sections.text[static_cast<std::size_t>(end)] == '\0';
}

template <class Record, class Count>
std::uint64_t total(std::span<const Record> section, Count countOf) {
    std::uint64_t sum = 0;
    for (const Record& record : section) sum += countOf(record);
    return sum;
}

template <class Record, class Test>
bool each(std::span<const Record> records, Test test) {
    return std::all_of(records.begin(), records.end(), test);
}

/// False for NaN too.
inline bool areAmounts(std::initializer_list<double> values) {
    return std::all_of(values.begin(), values.end(),
                       [](double value) { return value >= 0 && value <= toMetres(gridLimit); });
}

inline bool isWithin(std::int32_t limit, Point point) {
    return (point.x >= -limit) & (point.x <= limit) & (point.z >= -limit) & (point.z <= limit);
}

}  // namespace landbake::detail
