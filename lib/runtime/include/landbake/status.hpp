// SPDX-License-Identifier: MIT
#pragma once

namespace landbake {

/// Why a call gave no result. The numbers never change.
enum class Status : int {
    Ok = 0,
    Unreadable = 1,  ///< The file is missing, or cannot be mapped.
    NotLand = 2,
    LfsPointer = 3,
    CutShort = 4,
    Damaged = 5,
    NewerFormat = 6,
    Misaligned = 7,  ///< The caller's bytes do not start at a multiple of 8.
    OutOfMemory = 8,
};

/// The status in words, for a log or a dialog. The text is static.
const char* describe(Status status) noexcept;

/// A value, or the reason that there is none. The runtime throws nothing.
template <class T>
struct [[nodiscard]] Result {
    T value{};
    Status status = Status::Ok;

    explicit operator bool() const noexcept { return status == Status::Ok; }
    const T& operator*() const noexcept { return value; }
    const T* operator->() const noexcept { return &value; }
};

}  // namespace landbake
