#include "base/early_end.hpp"

#include <atomic>
#include <exception>

namespace baker {
namespace {

// A request and a delay each write their own and then read the other's, so one always sees the other.
std::atomic<void (*)()> requestedEnd = nullptr;
std::atomic<int> endDelays = 0;

struct Ending : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

void dropDelay() {
    if (--endDelays > 0) return;
    if (const auto end = requestedEnd.load()) end();
}

}  // namespace

void requestEnd(void (*end)()) noexcept {
    void (*none)() = nullptr;
    requestedEnd.compare_exchange_strong(none, end);
    if (endDelays == 0) requestedEnd.load()();
}

EndDelay::EndDelay() {
    ++endDelays;
    if (requestedEnd == nullptr) return;
    dropDelay();
    throw Ending();
}

EndDelay::~EndDelay() { dropDelay(); }

}  // namespace baker
