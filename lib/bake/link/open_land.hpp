#pragma once

#include <memory>
#include <string>

#include <landbake/world.hpp>

namespace baker {

/// The bytes of a .land file, opened with the reader that games ship.
struct OpenLand {
    OpenLand() = default;
    explicit OpenLand(std::string file, landbake::Trust trust = landbake::Trust::Verify)
        : bytes(std::make_unique<std::string>(std::move(file))),
          world(landbake::World::fromBytes(std::as_bytes(std::span(*bytes)), trust)) {}

    std::unique_ptr<const std::string> bytes;
    landbake::Result<landbake::World> world;
};

}  // namespace baker
