// SPDX-License-Identifier: MIT
#include <landbake/status.hpp>

namespace landbake {

const char* describe(Status status) noexcept {
    switch (status) {
        case Status::Ok: return "ok";
        case Status::Unreadable: return "the file is missing or cannot be read";
        case Status::NotLand: return "this is not a .land file";
        case Status::LfsPointer: return "this is a Git LFS pointer, not the file itself; run `git lfs pull`";
        case Status::CutShort: return "the file is cut short; copy or bake it again";
        case Status::Damaged: return "the file is damaged; copy or bake it again";
        case Status::NewerFormat: return "the file is from a newer landbake; update this reader";
        case Status::Misaligned: return "the bytes must start at an address that is a multiple of 8";
        case Status::OutOfMemory: return "out of memory";
    }
    return "unknown status";
}

}  // namespace landbake
