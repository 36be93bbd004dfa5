#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace baker {

/// Bytes that grow in blocks. A string of tens of megabytes would be copied each time that it doubles.
class Rope {
public:
    std::size_t size() const { return size_; }

    Rope& operator+=(std::string_view bytes) {
        if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < bytes.size())
            blocks_.emplace_back().reserve(std::max(bytes.size(), std::min<std::size_t>(size_, 1U << 20U)));
        blocks_.back() += bytes;
        size_ += bytes.size();
        return *this;
    }

    void append(Rope other) {
        for (std::string& block : other.blocks_) blocks_.push_back(std::move(block));
        size_ += other.size_;
    }

    /// Pads it to a multiple of 4 bytes, as glTF asks of every view and chunk.
    void align(char filler) { *this += std::string((0 - size_) % 4, filler); }

    std::string joined() && {
        std::string whole;
        whole.reserve(size_);
        for (std::string& block : blocks_) whole += std::exchange(block, {});
        return whole;
    }

private:
    std::vector<std::string> blocks_;
    std::size_t size_ = 0;
};

}  // namespace baker
