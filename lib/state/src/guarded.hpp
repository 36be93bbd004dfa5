// SPDX-License-Identifier: MIT
// Within the library, a failure is an exception. None gets past the API.
#pragma once

#include <new>
#include <string>

#include <landbake/status.hpp>

namespace landbake::detail {

struct Refusal {
    Status status;
    std::string reason;
};

/// What `work` gives, which is a status or a result.
template <class Work>
auto guarded(const Work& work, std::string* reason = nullptr) noexcept {
    using Answer = decltype(work());
    Status status = Status::OutOfMemory;
    try {
        return work();
    } catch (Refusal& refusal) {
        status = refusal.status;
        if (reason != nullptr) *reason = std::move(refusal.reason);
    } catch (const std::exception&) {
        if (reason != nullptr) reason->clear();
    }
    if constexpr (std::is_same_v<Answer, Status>) {
        return status;
    } else {
        return Answer{.status = status};
    }
}

/// For work that can only fail by throwing.
template <class Work>
Status attempt(const Work& work) noexcept {
    return guarded([&] {
        work();
        return Status::Ok;
    });
}

}  // namespace landbake::detail
