#include "import/pairing.hpp"

#include <map>
#include <set>

#include "geometry/box_tree.hpp"

namespace baker {
namespace {

/// The area that two boxes share, as a part of all that they cover.
double likenessOf(const Box& a, const Box& b) {
    const auto sizeOf = [](const Box& box) { return box.size().x * box.size().z; };
    const double shared = sizeOf({{std::max(a.min.x, b.min.x), std::max(a.min.z, b.min.z)},
                                  {std::min(a.max.x, b.max.x), std::min(a.max.z, b.max.z)}});
    return shared / (sizeOf(a) + sizeOf(b) - shared);
}

class IslandPairing {
public:
    IslandPairing(const Draft& draft, const std::vector<Island>& islands)
        : draft_(draft), islands_(islands), earlier_(draft.size()) {
        for (const Island& island : islands) byId_.emplace(island.id, &island);
    }

    std::vector<const Island*> pairs() && {
        pairById(false);
        pairByPlace();
        pairById(true);
        return std::move(earlier_);
    }

private:
    void pair(std::size_t drafted, const Island* island) {
        if (earlier_[drafted] == nullptr && taken_.insert(island).second) earlier_[drafted] = island;
    }

    void pairById(bool isMadeUp) {
        for (std::size_t i = 0; i < draft_.size(); ++i) {
            const auto found = byId_.find(draft_[i].id);
            if (draft_[i].isIdMadeUp == isMadeUp && found != byId_.end()) pair(i, found->second);
        }
    }

    /// An island with a name of its own is another's new version only if it lies just where that did.
    void pairByPlace() {
        constexpr double leastForNameless = 0.3;
        constexpr double leastForNamed = 0.9;
        std::vector<Box> boxes;
        for (const Island& island : islands_) boxes.push_back(Box::of(island.outline()));
        const BoxTree tree(boxes);
        std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
        for (std::size_t i = 0; i < draft_.size(); ++i) {
            if (earlier_[i] != nullptr) continue;
            const Box box = Box::of(draft_[i].rings.front());
            for (const std::size_t other : tree.meeting(box)) {
                const double likeness = likenessOf(box, boxes[other]);
                if (likeness >= (draft_[i].isIdMadeUp ? leastForNameless : leastForNamed))
                    candidates.emplace_back(-likeness, i, other);
            }
        }
        std::ranges::sort(candidates);
        for (const auto& [likeness, drafted, other] : candidates) pair(drafted, &islands_[other]);
    }

    const Draft& draft_;
    const std::vector<Island>& islands_;
    std::map<std::string, const Island*, NameOrder> byId_;
    std::vector<const Island*> earlier_;
    std::set<const Island*> taken_;
};

}  // namespace

std::vector<const Island*> earlierVersionsOf(const Draft& draft, const std::vector<Island>& islands) {
    return IslandPairing(draft, islands).pairs();
}

}  // namespace baker
