// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/format.hpp>
#include <landbake/status.hpp>

namespace landbake::detail {

struct Container {
    const Header* header = nullptr;
    Tables tables;
};

/// Reads the header and the section table, and checks that each section lies within the file. It looks
/// at no record, and not at the checksum. `OlderFormat` vouches for the header and for the table's length.
Result<Container> readContainer(std::span<const std::byte> file) noexcept;

}  // namespace landbake::detail
