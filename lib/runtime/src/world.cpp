// SPDX-License-Identifier: MIT
#include <landbake/world.hpp>

#include <new>

#include "contents.hpp"
#include "format/container.hpp"
#include "format/verify.hpp"
#include "workspace.hpp"

namespace landbake {
namespace {

BakeIdText toHex(const std::array<std::uint8_t, 16>& bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    BakeIdText text{};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        text[2 * i] = digits[bytes[i] / 16U];
        text[2 * i + 1] = digits[bytes[i] % 16U];
    }
    return text;
}

}  // namespace

const char* version() noexcept { return LANDBAKE_VERSION; }

Scratch::Scratch() noexcept = default;
Scratch::Scratch(Scratch&& other) noexcept = default;
Scratch& Scratch::operator=(Scratch&& other) noexcept = default;
Scratch::~Scratch() = default;

detail::Workspace* Scratch::workspace() noexcept {
    return detail::madeOnDemand(workspace_) ? workspace_.get() : nullptr;
}

World::World() noexcept = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Result<World> World::fromBytes(std::span<const std::byte> bytes, Trust trust) noexcept {
    const Result<detail::Container> container = detail::readContainer(bytes);
    if (!container) return {.status = container.status};
    const auto& [header, tables] = *container;
    if (trust == Trust::Verify &&
        (header->checksum != detail::checksumOf(bytes) || !detail::recordsAreSound(tables))) {
        return {.status = Status::Damaged};
    }
    Result<World> world = detail::Access::world(tables);
    if (!world) return world;
    world.value.contents_->formatVersion = header->formatVersion;
    world.value.contents_->bakeId = toHex(header->bakeId);
    return world;
}

Result<World> detail::Access::world(const Tables& tables) noexcept {
    World world;
    world.contents_.reset(new (std::nothrow) World::Contents{{}, tables, formatVersion});
    if (!world.contents_) return {.status = Status::OutOfMemory};
    return {std::move(world)};
}

Result<World> World::open(const char* path, Trust trust) noexcept {
    Result<detail::MappedFile> file = detail::MappedFile::open(path);
    if (!file) return {.status = file.status};
    Result<World> world = fromBytes(file->bytes(), trust);
    if (world) world.value.contents_->file = std::move(file.value);
    return world;
}

std::uint32_t World::formatVersion() const noexcept { return contents_->formatVersion; }

std::string_view World::bakeId() const noexcept { return contents_->bakeId.data(); }

const detail::Tables& detail::Access::tables(const World& world) noexcept { return world.contents_->tables; }

}  // namespace landbake
