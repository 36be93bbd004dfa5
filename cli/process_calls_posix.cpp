#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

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

/// A page that leads on to the address, in a new file that only this user can read. Empty on failure.
std::string writeRedirect(const std::string& address) {
    constexpr std::string_view extension = ".html";
    std::error_code noFolder;
    std::string path = std::filesystem::temp_directory_path(noFolder) / "landbake-XXXXXX";
    path += extension;
    const int file = noFolder ? -1 : mkstemps(path.data(), extension.size());
    if (file < 0) return "";
    const std::string page =
        R"(<!doctype html><meta http-equiv="refresh" content="0;url=)" + address + R"(">)";
    const bool isWritten = write(file, page.data(), page.size()) == std::ssize(page);
    close(file);
    if (isWritten) return path;
    unlink(path.c_str());
    return "";
}

/// In a process group of its own, so that Ctrl-C does not close the browser, and away from the tool's
/// streams. Gives its id, or 0.
pid_t startOpener(std::string path) {
    std::string program = "xdg-open";
    const std::array<char*, 3> arguments = {program.data(), path.data(), nullptr};
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const int error = posix_spawnp(&child, program.c_str(), &streams, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    return error == 0 ? child : 0;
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

bool openInBrowser(const std::string& address) {
    // Any user can read a process's arguments, so the browser is given a file.
    const std::string redirect = writeRedirect(address);
    if (redirect.empty()) return false;
    const pid_t opener = startOpener(redirect);
    if (opener == 0) {
        unlink(redirect.c_str());
        return false;
    }
    std::thread([=] {
        std::this_thread::sleep_for(std::chrono::minutes(1));
        unlink(redirect.c_str());
        waitpid(opener, nullptr, 0);
    }).detach();
    return true;
}

}  // namespace baker::cli
