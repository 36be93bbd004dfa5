#pragma once

#include <atomic>
#include <filesystem>
#include <thread>

namespace baker {

/// Sets a file's time to now, each second, for as long as this lives. An open preview reads that time to tell
/// whether the tool still runs, which holds however the tool ends, and through a long build.
class Heartbeat {
public:
    explicit Heartbeat(std::filesystem::path path);
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;
    ~Heartbeat();

private:
    std::atomic<bool> isEnding_ = false;
    std::thread thread_;
};

}  // namespace baker
