// The container of a .land file: its header, its table of sections, and its checksum.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <landbake/detail/format.hpp>

#include "base/digest.hpp"

namespace baker {

/// A view of a section, whatever its records are.
struct RawSection {
    std::string_view tag;
    std::uint32_t recordSize = 0;
    std::uint64_t count = 0;
    std::string_view bytes;

    /// Nothing where the records are of another size.
    template <class Record>
    std::optional<std::span<const Record>> as() const {
        if (recordSize != sizeof(Record)) return std::nullopt;
        return std::span(reinterpret_cast<const Record*>(bytes.data()), bytes.size() / sizeof(Record));
    }
};

/// Views of a `landbake::detail::Sections`, in the order of the file. Those of the seabed are left out
/// where there is none, so that it costs other maps not a byte.
template <class Sections>
std::vector<RawSection> rawSectionsOf(const Sections& sections) {
    std::vector<RawSection> raw;
    landbake::detail::forEachSection(sections, [&](std::string_view tag, const auto& section) {
        if (section.empty() && (tag == "SBED" || tag == "SPRT")) return;
        raw.push_back({tag,
                       sizeof(section[0]),
                       section.size(),
                       {reinterpret_cast<const char*>(section.data()), std::span(section).size_bytes()}});
    });
    return raw;
}

/// A file of the current version.
std::string pack(std::span<const RawSection> sections, const Digest& bakeId);

struct Unpacked {
    std::uint32_t formatVersion = 0;
    Digest bakeId{};
    std::vector<RawSection> sections;
};

/// For a file of any version whose header the runtime has passed. Nothing where its checksum is wrong, or its
/// sections do not fit in it.
std::optional<Unpacked> unpack(std::string_view file);

}  // namespace baker
