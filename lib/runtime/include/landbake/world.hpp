// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include <landbake/status.hpp>
#include <landbake/views.hpp>

namespace landbake {

enum class Trust {
    Verify,   ///< Check the checksum and every index, after which no call can read out of bounds.
    Trusted,  ///< Check the header alone, in the same time at any size. For files that you ship.
};

/// An open .land file. It never changes, so threads may share it. Moving it keeps its views valid.
class World {
public:
    /// Maps the file into memory. The path is UTF-8.
    static Result<World> open(const char* path, Trust trust = Trust::Verify) noexcept;
    /// Reads the caller's bytes in place. They start at a multiple of 8, and outlive the world.
    static Result<World> fromBytes(std::span<const std::byte> bytes, Trust trust = Trust::Verify) noexcept;

    /// Not open: good only for assigning to.
    World() noexcept;
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    std::uint32_t formatVersion() const noexcept;
    /// 32 hex digits, the same as in the manifest and the glTF that were baked with this file.
    std::string_view bakeId() const noexcept;
    Settings settings() const noexcept;
    /// In the map's order, as are the harbours.
    detail::List<Island, detail::IslandRecord> islands() const noexcept;
    detail::List<Harbor, detail::HarborRecord> harbors() const noexcept;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

}  // namespace landbake
