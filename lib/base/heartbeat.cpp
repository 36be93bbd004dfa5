#include "base/heartbeat.hpp"

#include <chrono>

namespace baker {

Heartbeat::Heartbeat(std::filesystem::path path)
    : thread_([this, path = std::move(path)] {
          for (std::error_code isMissing; !isEnding_; std::this_thread::sleep_for(std::chrono::seconds(1)))
              std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(),
                                               isMissing);
      }) {}

Heartbeat::~Heartbeat() {
    isEnding_ = true;
    thread_.join();
}

}  // namespace baker
