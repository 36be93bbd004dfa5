// How a process meets its system: arguments, streams, signals and the browser. process_calls_posix.cpp and
// process_calls_windows.cpp each have all.
#pragma once

#include <cstdio>
#include <span>
#include <string>
#include <string_view>

namespace baker::cli {

/// The arguments of `main`, in UTF-8 and with wildcards expanded, which on Windows no shell has done.
std::span<char*> argumentsOf(int argc, char** argv);

/// Has the standard streams carry UTF-8, with no change to line endings.
void setUpStreams();

/// Whether a person is at the other end, with a terminal that can take escape codes.
bool isConsole(std::FILE* stream);

/// Writes and flushes. Gives 0, or the `errno` of a failure.
int writeText(std::FILE* stream, std::string_view text);

/// Has Ctrl-C and its like go through `requestEnd`, and has a write that cannot be done fail and not kill.
void handleSignals();

/// Starts the user's browser, and does not wait for it. Other users of the machine do not get to see the
/// address, which holds no quotation mark. False where nothing could be started.
bool openInBrowser(const std::string& address);

}  // namespace baker::cli
