// SPDX-License-Identifier: MIT
// What a game may replace: where memory comes from, and where a failed assertion is reported. Each setting
// holds for the whole process.
#pragma once

#include <cstddef>

#include <landbake/api.h>

namespace landbake {

/// Any thread that calls the runtime may call these. Neither may throw.
struct Allocator {
    /// Gives memory that is aligned as `malloc`'s is, or null, which makes the call fail with `OutOfMemory`.
    void* (*allocate)(void* context, std::size_t bytes) = nullptr;
    /// Takes back what `allocate` gave. It is never given null.
    void (*release)(void* context, void* memory) = nullptr;
    void* context = nullptr;
};

/// Sends every allocation of the runtime to `allocator`; `{}` restores `malloc`. Asserts unless the runtime
/// holds no memory, so call it before anything is opened. No other thread may be in the runtime meanwhile.
LANDBAKE_API void setAllocator(Allocator allocator) noexcept;

/// Is told what was misused. It must not throw, and the process aborts when it returns.
using AssertHandler = void (*)(const char* message);

/// Null restores the default, which writes the message to standard error.
LANDBAKE_API void setAssertHandler(AssertHandler handler) noexcept;

}  // namespace landbake
