// Ending the process before its work is done, as on Ctrl-C, without leaving temporary files behind.
#pragma once

namespace baker {

/// Calls `end`, which ends the process: at once, or else when the last `EndDelay` is gone. The first request
/// is the one that counts. A signal handler may call this.
void requestEnd(void (*end)()) noexcept;

/// Puts off a requested end for as long as it lives. Once one is requested, making another throws, so that
/// the stack unwinds through those that there are.
class EndDelay {
public:
    EndDelay();
    EndDelay(const EndDelay&) = delete;
    EndDelay& operator=(const EndDelay&) = delete;
    ~EndDelay();
};

}  // namespace baker
