#include "base/parallel.hpp"

#include <tbb/cache_aligned_allocator.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <atomic>

namespace baker {

JobLimit::JobLimit(int jobs) {
    // TBB 2022 hangs if its allocator fails while it starts. Filling that one's pools first fails cleanly.
    for (const std::size_t bytes : {64U, 128U * 1024})
        std::vector<char, tbb::cache_aligned_allocator<char>>{}.reserve(bytes);
    if (jobs > 0)
        control_ = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                         static_cast<std::size_t>(jobs));
}

void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1) return work(0);
    // TBB would hand out ranges in any order, so each thread takes the next index instead.
    std::atomic<std::size_t> next = 0;
    const auto threads = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    const auto takeTurns = [&](std::size_t /*thread*/) {
        try {
            for (std::size_t i = next++; i < count; i = next++) work(i);
        } catch (...) {
            next = count;
            throw;
        }
    };
    // Otherwise a failure in an outer loop would make this one return with its work undone.
    tbb::task_group_context alone(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, std::min(count, threads), takeTurns, alone);
}

void sideBySide(std::initializer_list<std::function<void()>> tasks) {
    forEachIndex(tasks.size(), [&](std::size_t i) { std::data(tasks)[i](); });
}

}  // namespace baker
