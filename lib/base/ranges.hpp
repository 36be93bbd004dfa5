// Filling the sections of a .land file.
#pragma once

#include <limits>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include <landbake/detail/range.hpp>

namespace baker {

inline std::uint32_t narrow(std::size_t value) {
    if (value > std::numeric_limits<std::uint32_t>::max())
        throw std::length_error("the map is too large for a .land file");
    return static_cast<std::uint32_t>(value);
}

/// The records that were added to `section` since it had `first`.
template <class Record>
landbake::detail::Range since(std::size_t first, const std::vector<Record>& section) {
    return {narrow(first), narrow(section.size()) - narrow(first)};
}

template <class Record>
landbake::detail::Range addAll(const std::vector<Record>& records, std::vector<Record>& section) {
    const std::size_t first = section.size();
    section.insert(section.end(), records.begin(), records.end());
    return since(first, section);
}

/// Stores each text once, with a NUL after it.
class TextPool {
public:
    landbake::detail::Text add(const std::string& text, std::vector<char>& section) {
        const auto [known, isNew] =
            texts_.emplace(text, landbake::detail::Text{narrow(section.size()), narrow(text.size())});
        if (isNew) section.insert(section.end(), text.c_str(), text.c_str() + text.size() + 1);
        return known->second;
    }

private:
    std::map<std::string, landbake::detail::Text> texts_;
};

}  // namespace baker
