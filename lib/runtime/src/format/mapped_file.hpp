// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include <landbake/status.hpp>

namespace landbake::detail {

/// A whole file, mapped read-only. The only code in the runtime that knows the operating system.
class MappedFile {
public:
    static Result<MappedFile> open(const char* utf8Path) noexcept;

    MappedFile() = default;
    MappedFile(MappedFile&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
    MappedFile& operator=(MappedFile&& other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~MappedFile();

    std::span<const std::byte> bytes() const { return bytes_; }

private:
    MappedFile(const void* start, std::size_t size) : bytes_(static_cast<const std::byte*>(start), size) {}

    std::span<const std::byte> bytes_;
};

}  // namespace landbake::detail
