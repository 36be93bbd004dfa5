#include "open_world.hpp"

#include <fmt/format.h>

#include "base/files.hpp"

namespace baker::cli {

landbake::World openWorld(const std::filesystem::path& path) {
    landbake::Result<landbake::World> world = landbake::World::open(path.string().c_str());
    if (world) return std::move(world.value);
    const std::string message = fmt::format("{}: {}", path.string(), describe(world.status));
    if (world.status == landbake::Status::Unreadable || world.status == landbake::Status::OutOfMemory)
        throw CallError(message);
    throw InputError(message);
}

}  // namespace baker::cli
