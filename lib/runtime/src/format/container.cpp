// SPDX-License-Identifier: MIT
#include "format/container.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace landbake::detail {
namespace {

Status identify(std::span<const std::byte> file) {
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    const std::string_view signature(magic.data(), magic.size());
    if (text.starts_with(lfsPointerStart)) return Status::LfsPointer;
    if (signature.starts_with(text)) return Status::CutShort;
    if (!text.starts_with(signature.substr(0, 5))) return Status::NotLand;
    if (!text.starts_with(signature)) return Status::Damaged;
    if (file.size() < sizeof(Header)) return Status::CutShort;
    if (reinterpret_cast<std::uintptr_t>(file.data()) % sectionAlignment != 0) return Status::Misaligned;
    return Status::Ok;
}

Status checkHeader(const Header& header, std::size_t fileSize) {
    if (header.formatVersion > formatVersion) return Status::NewerFormat;
    if (header.fileSize > fileSize) return Status::CutShort;
    const bool sound = header.formatVersion != 0 && header.fileSize == fileSize &&
                       fileSize % sectionAlignment == 0 &&
                       header.sectionCount <= (fileSize - sizeof(Header)) / sizeof(SectionEntry);
    if (!sound) return Status::Damaged;
    return header.formatVersion < formatVersion ? Status::OlderFormat : Status::Ok;
}

template <class Record>
bool bind(std::span<const std::byte> file, const SectionEntry& entry, std::span<const Record>& section) {
    if (entry.recordSize != sizeof(Record) || entry.offset % sectionAlignment != 0 ||
        entry.offset > file.size() || entry.count > (file.size() - entry.offset) / sizeof(Record)) {
        return false;
    }
    section = {reinterpret_cast<const Record*>(file.data() + entry.offset),
               static_cast<std::size_t>(entry.count)};
    return true;
}

}  // namespace

// Each step is one-to-one, so a change within any one word always changes the sum. Four lanes keep the
// multiplier busy.
std::uint64_t checksumOf(std::span<const std::byte> file) noexcept {
    const auto mix = [](std::uint64_t sum, std::uint64_t word) {
        return (std::rotl(sum, 29) ^ word) * 0x9E3779B97F4A7C15U;
    };
    const std::span<const std::byte> body = file.subspan(offsetof(Header, formatVersion));
    const auto word = [&](std::size_t index) {
        std::uint64_t value = 0;
        std::memcpy(&value, &body[index * 8], 8);
        return value;
    };
    const std::size_t count = body.size() / 8;
    std::array<std::uint64_t, 4> lanes = {1, 2, 3, 4};
    std::size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        lanes = {mix(lanes[0], word(i)), mix(lanes[1], word(i + 1)), mix(lanes[2], word(i + 2)),
                 mix(lanes[3], word(i + 3))};
    }
    for (; i < count; ++i) lanes[i % 4] = mix(lanes[i % 4], word(i));
    return mix(mix(mix(lanes[0], lanes[1]), lanes[2]), lanes[3]);
}

Result<Container> readContainer(std::span<const std::byte> file) noexcept {
    if (const Status status = identify(file); status != Status::Ok) return {.status = status};
    Container container{.header = reinterpret_cast<const Header*>(file.data())};
    if (const Status status = checkHeader(*container.header, file.size()); status != Status::Ok) {
        return {.status = status};
    }

    const std::span entries(reinterpret_cast<const SectionEntry*>(file.data() + sizeof(Header)),
                            container.header->sectionCount);
    bool sound = true;
    forEachSection(container.tables, [&](std::string_view tag, auto& section) {
        const auto entry = std::find_if(entries.begin(), entries.end(), [&](const SectionEntry& candidate) {
            return std::string_view(candidate.tag.data(), candidate.tag.size()) == tag;
        });
        if (entry != entries.end() && !bind(file, *entry, section)) sound = false;
    });
    const Tables& tables = container.tables;
    if (!sound || tables.settings.size() != 1 || tables.land.grid.size() != 1 ||
        (!tables.atlas.costs.empty() && tables.atlas.costs.size() != tables.atlas.features.size()))
        return {.status = Status::Damaged};
    return {container};
}

}  // namespace landbake::detail
