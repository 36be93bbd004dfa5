#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <queue>
#include <thread>

namespace baker::serve {

/// Runs jobs in turn, all on one thread. What a thread keeps for itself, such as the parsed schema and the
/// memory that it has freed, then serves the next job too.
class JobQueue {
public:
    /// Waits for the job, and throws what it throws.
    void run(const std::function<void()>& job);

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any hasJob_;
    std::queue<std::packaged_task<void()>> jobs_;
    std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace baker::serve
