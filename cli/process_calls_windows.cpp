#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This needs windows.h first.
#include <shellapi.h>

#include <array>
#include <cerrno>
#include <iostream>
#include <new>
#include <string>
#include <vector>

#include "base/early_end.hpp"
#include "process_calls.hpp"

// The C library's parser of the command line, which MinGW's headers do not declare.
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment, int expandsWildcards,
                              int* newMode);

namespace baker::cli {
namespace {

std::string utf8Of(std::wstring_view text) {
    // A unit of UTF-16 takes three bytes at most.
    std::string bytes(3 * text.size(), '\0');
    const int size = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                         static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(size));
    return bytes;
}

HANDLE handleOf(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

/// `_isatty` would say yes for NUL too.
bool isAnyConsole(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

/// As UTF-16, since bytes would be read in the console's code page. Allocates nothing, so that it can tell of
/// want of memory.
bool writeToConsole(HANDLE console, std::string_view text) {
    std::array<wchar_t, 4096> units{};
    while (!text.empty()) {
        std::size_t size = std::min(text.size(), units.size());
        // Back to the start of a character.
        while (size > 1 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
        const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(size), units.data(),
                                              static_cast<int>(units.size()));
        DWORD written = 0;
        if (!WriteConsoleW(console, units.data(), static_cast<DWORD>(count), &written, nullptr)) return false;
        text.remove_prefix(size);
    }
    return true;
}

/// The lines that are typed at the console, as UTF-8. One that starts with Ctrl-Z ends them.
class TypedLines final : public std::streambuf {
    int_type underflow() override {
        std::array<wchar_t, 4096> units{};
        DWORD count = 0;
        if (!ReadConsoleW(handleOf(stdin), units.data(), static_cast<DWORD>(units.size()), &count, nullptr) ||
            count == 0 || units[0] == L'\x1A')
            return traits_type::eof();
        line_ = utf8Of({units.data(), count});
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    std::string line_;
};

void endAsInterrupted() { TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT); }

/// Runs on a thread of its own. Were it to return, closing the console would end the process at once.
BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    requestEnd(endAsInterrupted);
    Sleep(INFINITE);
    return TRUE;
}

}  // namespace

std::span<char*> argumentsOf(int /*argc*/, char** /*argv*/) {
    int count = 0;
    int newMode = 0;
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    if (__wgetmainargs(&count, &wide, &environment, 1, &newMode) != 0) throw std::bad_alloc();
    static std::vector<std::string> words;
    static std::vector<char*> arguments;
    for (const wchar_t* word : std::span(wide, static_cast<std::size_t>(count)))
        words.push_back(utf8Of(word));
    for (std::string& word : words) arguments.push_back(word.data());
    return arguments;
}

void setUpStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    static TypedLines typed;
    if (isAnyConsole(stdin)) std::cin.rdbuf(&typed);
}

bool isConsole(std::FILE* stream) {
    DWORD mode = 0;
    if (!GetConsoleMode(handleOf(stream), &mode)) return false;
    return stream == stdin || SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int writeText(std::FILE* stream, std::string_view text) {
    if (isAnyConsole(stream)) return writeToConsole(handleOf(stream), text) ? 0 : EIO;
    if (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0) return 0;
    // The C library calls a closed pipe an invalid argument.
    const int error = errno;
    return GetFileType(handleOf(stream)) == FILE_TYPE_PIPE ? EPIPE : error;
}

void handleSignals() { SetConsoleCtrlHandler(onConsoleEvent, TRUE); }

bool openInBrowser(const std::string& address) {
    // Here only an administrator can read another user's arguments. A result above 32 is a success.
    const HINSTANCE result = ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    return reinterpret_cast<INT_PTR>(result) > 32;
}

}  // namespace baker::cli
