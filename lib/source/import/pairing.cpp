#include "source/import/pairing.hpp"

#include <map>
#include <set>

#include "geometry/box_tree.hpp"

namespace baker {
namespace {

/// The area that two boxes share, as a part of all that they cover.
double likenessOf(const Box& a, const Box& b) {
    const double shared = a.within(b).area();
    return shared / (a.area() + b.area() - shared);
}

/// An id without the numbers that an import puts on it: "rock" for "rock-2".
std::string_view stemOf(std::string_view id) {
    const std::size_t dash = id.find_last_not_of("0123456789");
    return dash != std::string_view::npos && dash + 1 < id.size() && id[dash] == '-'
               ? stemOf(id.substr(0, dash))
               : id;
}

using PairTest = std::function<bool(const DraftIsland&, const MapIsland&)>;

class IslandPairing {
public:
    IslandPairing(const Draft& draft, const std::vector<MapIsland>& islands)
        : draft_(draft), islands_(islands), boxes_(boxesOf(islands)), tree_(boxes_), earlier_(draft.size()) {
        for (const MapIsland& island : islands) byId_.emplace(island.id, &island);
    }

    std::vector<const MapIsland*> pairs() && {
        // Islands that share a name are numbered in the order of the file, which is no identity.
        pairByPlace(0.3, [](const DraftIsland& drafted, const MapIsland& island) {
            return landbake::isSameName(stemOf(island.id),
                                        drafted.isIdMadeUp ? stemOf(drafted.id) : drafted.id);
        });
        pairById([](const DraftIsland& drafted, const MapIsland& /*island*/) { return !drafted.isIdMadeUp; });
        pairByPlace(
            0.3, [](const DraftIsland& drafted, const MapIsland& /*island*/) { return drafted.isIdMadeUp; });
        pairByPlace(0.6, [](const DraftIsland& /*drafted*/, const MapIsland& /*island*/) { return true; });
        pairById([](const DraftIsland& drafted, const MapIsland& island) {
            return length(Box::of(drafted.rings.front()).size() - Box::of(island.outline()).size()) < 1;
        });
        return std::move(earlier_);
    }

private:
    static std::vector<Box> boxesOf(const std::vector<MapIsland>& islands) {
        std::vector<Box> boxes;
        boxes.reserve(islands.size());
        for (const MapIsland& island : islands) boxes.push_back(Box::of(island.outline()));
        return boxes;
    }

    void pair(std::size_t drafted, const MapIsland* island) {
        if (earlier_[drafted] == nullptr && taken_.insert(island).second) earlier_[drafted] = island;
    }

    void pairById(const PairTest& test) {
        for (std::size_t i = 0; i < draft_.size(); ++i) {
            const auto found = byId_.find(draft_[i].id);
            if (found != byId_.end() && test(draft_[i], *found->second)) pair(i, found->second);
        }
    }

    /// The most alike first.
    void pairByPlace(double leastLikeness, const PairTest& test) {
        std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
        for (std::size_t i = 0; i < draft_.size(); ++i) {
            if (earlier_[i] != nullptr) continue;
            const Box box = Box::of(draft_[i].rings.front());
            for (const std::size_t other : tree_.meeting(box)) {
                const double likeness = likenessOf(box, boxes_[other]);
                if (likeness >= leastLikeness && test(draft_[i], islands_[other]))
                    candidates.emplace_back(-likeness, i, other);
            }
        }
        std::ranges::sort(candidates);
        for (const auto& [likeness, drafted, other] : candidates) pair(drafted, &islands_[other]);
    }

    const Draft& draft_;
    const std::vector<MapIsland>& islands_;
    std::vector<Box> boxes_;
    BoxTree tree_;
    std::map<std::string, const MapIsland*, NameOrder> byId_;
    std::vector<const MapIsland*> earlier_;
    std::set<const MapIsland*> taken_;
};

}  // namespace

std::vector<const MapIsland*> earlierVersionsOf(const Draft& draft, const std::vector<MapIsland>& islands) {
    return IslandPairing(draft, islands).pairs();
}

Point shiftBetween(const Ring& was, const Ring& is) {
    const Box before = Box::of(was);
    const Box after = Box::of(is);
    const Vec2 shift = after.centre() - before.centre();
    // A drawing's own rounding, or a projection, changes the size by a little.
    const bool isMoved = length(after.size() - before.size()) <= length(shift) / 20;
    return isMoved ? toGrid(shift) : Point{};
}

}  // namespace baker
