#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// A fixed set of boxes, searched by place. Threads may share it.
class BoxTree {
public:
    explicit BoxTree(std::span<const Box> boxes);
    BoxTree(BoxTree&& other) noexcept;
    BoxTree& operator=(BoxTree&& other) noexcept;
    ~BoxTree();

    /// The indices of the boxes that meet `area`, edges included, in rising order. Given `keep`, only those
    /// for which it holds.
    std::vector<std::size_t> meeting(const Box& area,
                                     const std::function<bool(std::size_t)>& keep = {}) const;

    /// Whether `test` holds for the index of any box that meets `area`.
    bool any(const Box& area, const std::function<bool(std::size_t)>& test) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace baker
