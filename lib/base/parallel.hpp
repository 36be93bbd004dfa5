// The tool's threads. Work is cut up in the same way for any number of them, so the result is the same too.
#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

namespace baker {

/// While it lives, the whole process uses at most this many threads; 0 for one a core.
class JobLimit {
public:
    explicit JobLimit(int jobs);

private:
    std::shared_ptr<void> control_;
};

/// Calls `work` for each index below `count`, starting them in rising order. Calls may nest, and an
/// exception reaches the caller.
void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work);

void sideBySide(std::initializer_list<std::function<void()>> tasks);

/// What `make` gives for each index, in order.
template <class Make>
auto madeForEach(std::size_t count, const Make& make) {
    std::vector<std::invoke_result_t<Make, std::size_t>> made(count);
    forEachIndex(count, [&](std::size_t i) { made[i] = make(i); });
    return made;
}

}  // namespace baker
