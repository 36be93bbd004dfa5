// SPDX-License-Identifier: MIT
#pragma once

#include <type_traits>
#include <utility>

#include <landbake/api.h>

namespace landbake {

/// Why a call gave no result. The numbers never change.
enum class Status : int {
    Ok = 0,

    // Opening or writing a file.
    Unreadable = 1,  ///< The file is missing, or cannot be mapped.
    NotLand = 2,
    LfsPointer = 3,
    CutShort = 4,
    Damaged = 5,
    NewerFormat = 6,
    Misaligned = 7,  ///< The caller's bytes do not start at a multiple of 8.
    OutOfMemory = 8,
    DamagedSave = 9,
    NewerSave = 10,
    Unwritable = 11,
    OlderFormat = 12,  ///< `landbake upgrade` brings the file up to date.

    // A sound question that has no answer.
    None = 16,  ///< No island at the point, no land along the ray, and the like.
    StartOnLand = 17,
    GoalOnLand = 18,
    Unreachable = 19,
    NoClearance = 20,  ///< No call gives this, since a route can have any clearance.
    Locked = 21,
    CannotAfford = 22,
    SoldOut = 23,
    Searching = 24,   ///< A `RouteSearch` has more to do.
    OverBudget = 25,  ///< A `RouteSearch` would need more memory than it may have.

    // A question that is at fault.
    BadPoint = 32,   ///< Not finite, or over 500 km from the origin on an axis.
    BadAmount = 33,  ///< A speed or distance is negative or not finite.
    BadHeading = 34,
    BadRing = 35,  ///< The least radius is above the greatest.
    UnknownCity = 36,
    NoSpawnPoint = 37,
    BadArgument = 38,  ///< An index out of range, or a null pointer in the C API.
    UnknownBuilding = 39,
    BadRotation = 40,  ///< Not 0, 1, 2 or 3.
    UnknownMap = 41,
    UnknownFeature = 42,
    UnknownItem = 43,
    NotStarted = 44,
    BadText = 45,
    BadCost = 46,
    BadPolygon = 47,
    UnknownShip = 48,
    BadShip = 49,  ///< A size, speed or rate of a ship is not from 0.001 to 10,000.
};

/// The status in words, for a log or a dialog. The text is static.
LANDBAKE_API const char* describe(Status status) noexcept;

/// Whether the call failed, as opposed to answering that there is none.
constexpr bool isError(Status status) noexcept {
    return status != Status::Ok && (status < Status::None || status >= Status::BadPoint);
}

/// A value, or the reason that there is none. The runtime throws nothing. With no value, numbers are 0 and
/// lists are empty, but an island or a harbour is a view of nothing, and reading it asserts.
template <class T>
struct [[nodiscard]] Result {
    T value{};
    Status status = Status::Ok;

    /// Whether there is a value. A yes-or-no answer lacks this, since it would read as the answer.
    explicit operator bool() const noexcept requires(!std::is_same_v<T, bool>) {
        return status == Status::Ok;
    }
    const T& operator*() const& noexcept { return value; }
    /// By value, so that `for (auto item : *query())` does not outlive what it reads.
    T operator*() && noexcept { return std::move(value); }
    const T* operator->() const noexcept { return &value; }
};

}  // namespace landbake
