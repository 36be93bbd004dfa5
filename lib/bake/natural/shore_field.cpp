#include "bake/natural/shore_field.hpp"

#include "geometry/packed_tree.hpp"

namespace baker {
namespace {

ShoreTraits plusShare(ShoreTraits sum, const ShoreTraits& traits, double share) {
    return {sum.exposure + traits.exposure * share, sum.beach + traits.beach * share,
            sum.height + traits.height * share, sum.shelf + traits.shelf * share,
            sum.sand + traits.sand * share};
}

double squaredGap(const Box& box, Vec2 place) {
    const Vec2 gap{std::max({box.min.x - place.x, place.x - box.max.x, 0.0}),
                   std::max({box.min.z - place.z, place.z - box.max.z, 0.0})};
    return dot(gap, gap);
}

}  // namespace

struct ShoreField::Search {
    Vec2 place;
    NearestShore found;
    double squared = Box::far;
    double offLine = 0;  ///< How far the place is left of the found side's line.
};

struct ShoreField::Sum {
    double weight = 0;
    ShoreTraits traits;
};

ShoreField::ShoreField(std::vector<ShoreSide> sides) : sides_(std::move(sides)) {
    std::vector<landbake::detail::BoxRecord> boxes;
    std::vector<Vec2> centres;
    for (const ShoreSide& side : sides_) {
        boxes.push_back(landbake::detail::BoxRecord::round(toGrid(side.from), toGrid(side.to), 0));
        centres.push_back(lerp(side.from, side.to, 0.5));
    }
    nodes_.reserve(2 * sides_.size());
    grow(packTree(boxes, centres).order, 0, 1);
}

/// Adds the node of one of some equal parts of `order`, and all below it.
void ShoreField::grow(std::span<const std::uint32_t> order, std::uint32_t part, std::size_t parts) {
    const std::uint32_t first = landbake::detail::firstOfLeaf(part, parts, order.size());
    if (landbake::detail::firstOfLeaf(part + 1, parts, order.size()) == first + 1) {
        const auto& [from, to, traits] = sides_[order[first]];
        nodes_.push_back(
            {Box::of(from, to), lerp(from, to, 0.5), length(to - from), traits, order[first], true});
        return;
    }
    const std::size_t node = nodes_.size();
    nodes_.emplace_back();
    grow(order, 2 * part, 2 * parts);
    const std::size_t other = nodes_.size();
    grow(order, 2 * part + 1, 2 * parts);
    const Node& a = nodes_[node + 1];
    const Node& b = nodes_[other];
    const double share = b.length / (a.length + b.length);
    nodes_[node] = {a.box.with(b.box), lerp(a.middle, b.middle, share), a.length + b.length,
                    plusShare(plusShare({}, a.traits, 1 - share), b.traits, share),
                    static_cast<std::uint32_t>(other)};
}

void ShoreField::search(std::size_t node, Search& best) const {
    const Node& at = nodes_[node];
    if (at.isLeaf) {
        const ShoreSide& side = sides_[at.other];
        const double t = nearestAlong(best.place, side.from, side.to);
        const Vec2 point = t == 1 ? side.to : lerp(side.from, side.to, t);
        const double squared = dot(best.place - point, best.place - point);
        const double offLine = cross(side.to - side.from, best.place - side.from) / at.length;
        // Of two sides that meet at the nearest point, the one that the place faces tells land from sea.
        if (squared < best.squared || (squared == best.squared && std::abs(offLine) > std::abs(best.offLine)))
            best = {best.place, {at.other, point}, squared, offLine};
        return;
    }
    std::pair near(squaredGap(nodes_[node + 1].box, best.place), node + 1);
    std::pair distant(squaredGap(nodes_[at.other].box, best.place), std::size_t{at.other});
    if (distant.first < near.first) std::swap(near, distant);
    if (near.first <= best.squared) search(near.second, best);
    if (distant.first <= best.squared) search(distant.second, best);
}

NearestShore ShoreField::nearest(Vec2 place) const {
    Search best{place};
    search(0, best);
    best.found.inset = std::copysign(std::sqrt(best.squared), best.offLine);
    return best.found;
}

// Each metre of shore weighs as the inverse fifth power of its distance. Sides that are far off for their
// size count as one, as in Barnes and Hut's sum.
void ShoreField::add(std::size_t node, Vec2 place, Sum& sum) const {
    const Node& at = nodes_[node];
    const double squared = dot(place - at.middle, place - at.middle);
    const double squaredSize = dot(at.box.size(), at.box.size());
    if (!at.isLeaf && squared < 2.5 * squaredSize) {
        add(node + 1, place, sum);
        add(at.other, place, sum);
        return;
    }
    // A side that is near is no point, and would be felt as a bump.
    const double spread = std::max(squared, 0.75 * squared + squaredSize / 4);
    const double weight = at.length / (spread * spread * std::sqrt(spread));
    sum = {sum.weight + weight, plusShare(sum.traits, at.traits, weight)};
}

FeltShore ShoreField::felt(Vec2 place) const {
    Sum sum;
    add(0, place, sum);
    // A straight shore at d weighs 4 / (3 d^4).
    return {std::sqrt(std::sqrt(4 / (3 * sum.weight))), plusShare({}, sum.traits, 1 / sum.weight)};
}

}  // namespace baker
