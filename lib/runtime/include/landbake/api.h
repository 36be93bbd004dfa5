// SPDX-License-Identifier: MIT
// What the C and the C++ header share.
#ifndef LANDBAKE_API_H
#define LANDBAKE_API_H

/// The release of these headers. The tool has the same.
#define LANDBAKE_VERSION "1.0.0"

/// Marks what the shared library exports.
#if !defined(LANDBAKE_BUILDING_SHARED)
#define LANDBAKE_API
#elif defined(_WIN32)
#define LANDBAKE_API __declspec(dllexport)
#else
#define LANDBAKE_API __attribute__((visibility("default")))
#endif

/// Keeps a private class within an exported one out of the exports.
#if defined(LANDBAKE_BUILDING_SHARED) && !defined(_WIN32)
#define LANDBAKE_HIDDEN __attribute__((visibility("hidden")))
#else
#define LANDBAKE_HIDDEN
#endif

#endif
