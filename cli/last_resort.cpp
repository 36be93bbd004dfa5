#include "last_resort.hpp"

#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>

#include "base/early_end.hpp"
#include "commands.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

[[noreturn]] void endWith(std::string_view message) {
    // When several threads fail at once, only the first prints its message.
    static std::mutex speaker;
    speaker.lock();
    printAside(isTerminal(stderr) ? "\r\x1b[Klandbake: error: " : "landbake: error: ");
    printAside(message);
    printAside("\n");
    std::_Exit(static_cast<int>(Exit::BadCall));
}

/// CGAL and Assimp catch `bad_alloc` and report a bad shape or model, and the bake would go on to write other
/// bytes. So it is thrown only to unwind past pending files, when the end is already sure.
void onNewFailing() {
    requestEnd(endForWantOfMemory);
    throw std::bad_alloc();
}

[[noreturn]] void onTerminate() {
    try {
        if (const std::exception_ptr uncaught = std::current_exception()) std::rethrow_exception(uncaught);
    } catch (const std::bad_alloc&) {
        endForWantOfMemory();
    } catch (const std::exception& error) {
        endWith(error.what());
    } catch (...) {
        std::abort();
    }
    std::abort();
}

}  // namespace

void setLastResorts() {
    std::set_new_handler(onNewFailing);
    std::set_terminate(onTerminate);
}

void endForWantOfMemory() { endWith("out of memory"); }

}  // namespace baker::cli
