#pragma once

#include <optional>
#include <vector>

#include "geometry/rings.hpp"

namespace baker {

/// Which part of a new outline each part of an old one has become. It goes by the vertices that the two
/// share, once the island's move as a whole is taken off, so it does not depend on their numbers.
class OutlineMatch {
public:
    OutlineMatch(const Ring& before, const Ring& after);

    Point shift() const { return shift_; }
    bool isReversed() const { return isReversed_; }
    /// The count of old vertices that the new outline still has.
    std::size_t keptVertices() const { return kept_; }

    /// Where a place on the old shore is on the new one. Between two shared vertices with as many edges as
    /// before, it moves with its edge; otherwise it goes to the nearest point between them.
    RingPlace follow(RingPlace place) const;

private:
    RingPlace followForward(RingPlace place) const;

    Point shift_;
    Ring before_;  ///< Shifted.
    Ring after_;   ///< In the winding of `before_`.
    bool isReversed_ = false;
    std::vector<std::optional<std::size_t>>
        twins_;  ///< For each vertex of `before_`, its number in `after_`.
    std::size_t kept_ = 0;
};

}  // namespace baker
