// SPDX-License-Identifier: MIT
// What the files that implement `World` share.
#pragma once

#include <landbake/detail/access.hpp>
#include <landbake/detail/memory.hpp>

#include "format/mapped_file.hpp"

namespace landbake {

using BakeIdText = std::array<char, 33>;

struct World::Contents : detail::Allocated {
    detail::Tables tables;
    std::uint32_t formatVersion = 0;
    BakeIdText bakeId{};
    detail::MappedFile file;  ///< Empty when the caller holds the bytes.
};

}  // namespace landbake
