#include "serve/job_queue.hpp"

namespace baker::serve {

void JobQueue::run(const std::function<void()>& job) {
    std::unique_lock lock(mutex_);
    std::future<void> end = jobs_.emplace(job).get_future();
    lock.unlock();
    hasJob_.notify_one();
    end.get();
}

void JobQueue::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (hasJob_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        std::packaged_task<void()> job = std::move(jobs_.front());
        jobs_.pop();
        lock.unlock();
        job();
        lock.lock();
    }
}

}  // namespace baker::serve
