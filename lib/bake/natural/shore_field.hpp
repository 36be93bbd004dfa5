// What the shores mean for the ground round them, on land and under water.
#pragma once

#include <vector>

#include "base/plane.hpp"

namespace baker {

/// The character of a place on the shore.
struct ShoreTraits {
    double exposure = 0;  ///< From 0, in a sheltered bay, to 1, on an open headland.
    double beach = 0;     ///< The sand's width, in the profile's `beachWidth`s; 0 at a cliff.
    double height = 0;    ///< Metres, of the ground at the back of the shore.
    double shelf = 0;     ///< From 0, where the seabed drops at once, to 1, off a long beach.
    double sand = 0;      ///< 0..1, at the waterline: of a beach, or of the shingle in a cove.
};

/// A piece of shore, with the land on its left.
struct ShoreSide {
    Vec2 from, to;
    ShoreTraits traits;
};

struct NearestShore {
    std::size_t side = 0;
    Vec2 point;
    double inset = 0;  ///< Metres to that point; negative at sea.
};

/// The shores as they are felt from a place: all count, and the nearest most. Unlike the nearest shore alone,
/// this has no crease behind a corner or midway between two shores.
struct FeltShore {
    double distance = 0;  ///< The true one from a straight shore, and less where shores close in.
    ShoreTraits traits;
};

/// Threads may share it.
class ShoreField {
public:
    /// There is at least one side.
    explicit ShoreField(std::vector<ShoreSide> sides);

    NearestShore nearest(Vec2 place) const;
    FeltShore felt(Vec2 place) const;
    const Box& box() const { return nodes_.front().box; }

private:
    /// Some sides that lie together. Its first half is the next node.
    struct Node {
        Box box;
        Vec2 middle;
        double length = 0;
        ShoreTraits traits;       ///< Their mean, as `middle` is.
        std::uint32_t other = 0;  ///< The node of its second half; in a leaf, the side.
        bool isLeaf = false;
    };
    struct Search;
    struct Sum;

    void grow(std::span<const std::uint32_t> order, std::uint32_t part, std::size_t parts);
    void search(std::size_t node, Search& best) const;
    void add(std::size_t node, Vec2 place, Sum& sum) const;

    std::vector<ShoreSide> sides_;
    std::vector<Node> nodes_;
};

}  // namespace baker
