#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "base/early_end.hpp"
#include "process_calls.hpp"

namespace baker::cli {
namespace {

std::atomic<int> caughtSignal = 0;

/// By the signal itself, so that a shell's loop or a build tool stops too.
void endBySignal() {
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
    // The first process of a container outlives that.
    _exit(128 + caughtSignal);
}

void onSignal(int signal) {
    caughtSignal = signal;
    requestEnd(endBySignal);
}

}  // namespace

std::span<char*> argumentsOf(int argc, char** argv) { return {argv, static_cast<std::size_t>(argc)}; }

void setUpStreams() {}

bool isConsole(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

int writeText(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0
               ? 0
               : errno;
}

void handleSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
        struct sigaction action {};
        // One that the caller ignores, as nohup does, stays ignored.
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) continue;
        action.sa_handler = onSignal;
        action.sa_flags = SA_RESTART | SA_NODEFER;
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace baker::cli
