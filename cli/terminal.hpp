// Results go to standard output, and everything else to standard error.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace baker::cli {

/// Whether the stream is a terminal that understands escape codes.
bool isTerminal(std::FILE* stream);

/// Whether the stream is a terminal that understands escape codes, and NO_COLOR is not set.
bool wantsColor(std::FILE* stream);

/// Whoever read standard output has gone, as `head` does, so there is nobody to work for or to tell.
struct ClosedPipe {};

/// Throws `ClosedPipe`, or `CallError` when standard output cannot take it for another reason.
void printResult(std::string_view text);

void printAside(std::string_view text);

/// "landbake: error: ...", as an aside.
void printError(std::string_view message);

/// That another process has the folder's lock, as an aside.
void printWaiting(const std::filesystem::path& folder);

/// A bar on standard error, if that is a terminal. It is gone when this is.
class ProgressBar {
public:
    explicit ProgressBar(std::string_view label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// From 0 to 1.
    void show(double share);

private:
    std::string label_;
    bool isVisible_;
    int percent_ = -1;
};

}  // namespace baker::cli
