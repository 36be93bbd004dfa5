#include "bake/link/pack.hpp"

#include <cstring>

#include "base/ranges.hpp"

namespace baker {
namespace {

using landbake::detail::checksumOf;
using landbake::detail::Header;
using landbake::detail::sectionAlignment;
using landbake::detail::SectionEntry;

std::size_t paddingAfter(std::size_t bytes) { return (0 - bytes) % sectionAlignment; }

template <class Record>
void appendRecords(std::string& bytes, std::span<const Record> records) {
    bytes.append(reinterpret_cast<const char*>(records.data()), records.size_bytes());
    bytes.append(paddingAfter(bytes.size()), '\0');
}

std::optional<RawSection> sectionAt(const SectionEntry& entry, std::string_view file) {
    if (entry.offset % sectionAlignment != 0 || entry.offset > file.size()) return std::nullopt;
    const std::string_view rest = file.substr(static_cast<std::size_t>(entry.offset));
    if (entry.recordSize != 0 && entry.count > rest.size() / entry.recordSize) return std::nullopt;
    return RawSection{{entry.tag.data(), entry.tag.size()},
                      entry.recordSize,
                      entry.count,
                      rest.substr(0, static_cast<std::size_t>(entry.count * entry.recordSize))};
}

}  // namespace

std::string pack(std::span<const RawSection> sections, const Digest& bakeId) {
    std::vector<SectionEntry> entries;
    std::size_t size = sizeof(Header) + sections.size() * sizeof(SectionEntry);
    for (const auto& [tag, recordSize, count, bytes] : sections) {
        entries.push_back({{tag[0], tag[1], tag[2], tag[3]}, recordSize, size, count});
        size += bytes.size() + paddingAfter(bytes.size());
    }
    const Header header{landbake::detail::magic, 0,    landbake::detail::formatVersion,
                        narrow(entries.size()),  size, bakeId};
    std::string file;
    file.reserve(size);
    appendRecords(file, std::span(&header, 1));
    appendRecords<SectionEntry>(file, entries);
    for (const RawSection& section : sections) appendRecords<char>(file, section.bytes);
    const std::uint64_t checksum = checksumOf(std::as_bytes(std::span(file)));
    std::memcpy(&file[offsetof(Header, checksum)], &checksum, sizeof checksum);
    return file;
}

std::optional<Unpacked> unpack(std::string_view file) {
    const auto& header = *reinterpret_cast<const Header*>(file.data());
    if (header.checksum != checksumOf(std::as_bytes(std::span(file)))) return std::nullopt;
    Unpacked unpacked{header.formatVersion, header.bakeId};
    // Entries that name the same bytes over and over would make a huge file of a small one.
    std::size_t room = file.size();
    for (const SectionEntry& entry :
         std::span(reinterpret_cast<const SectionEntry*>(&header + 1), header.sectionCount)) {
        const std::optional<RawSection> section = sectionAt(entry, file);
        if (!section || section->bytes.size() > room) return std::nullopt;
        room -= section->bytes.size();
        unpacked.sections.push_back(*section);
    }
    return unpacked;
}

}  // namespace baker
