#include "bake/island/bands.hpp"

#include <algorithm>

namespace baker {
namespace {

/// The points at which arcs cross one level of one face. Looking along the shore edge, the level is in
/// the face from each start to the matching end.
struct Crossings {
    std::vector<std::size_t> starts, ends;
};

class Cutter {
public:
    Cutter(const Shoreline& shoreline, double beachWidth, double topInset)
        : edges_(edgesOf(shoreline)),
          beachWidth_(beachWidth),
          topInset_(topInset),
          beachRims_(edges_.size()),
          topRims_(edges_.size()) {
        std::size_t first = 0;
        for (const std::vector<ShoreEdge>& loop : shoreline) {
            for (std::size_t i = 0; i < loop.size(); ++i) {
                addBorder(first + i, first + (i + 1) % loop.size(), regionAt(first + i, 0), outside);
            }
            first += loop.size();
        }
    }

    std::optional<Bands> cut(const Skeleton& skeleton) && {
        std::vector<std::size_t> pointOfNode;
        for (const Skeleton::Node& node : skeleton.nodes) {
            pointOfNode.push_back(node.inset < topInset_ ? addPoint(node) : 0);
        }
        for (const Skeleton::Arc& arc : skeleton.arcs) {
            cutArc(arc, skeleton.nodes[arc.from], skeleton.nodes[arc.to], pointOfNode);
        }
        for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
            if (!addRim(edge, beachRims_[edge], rockOf(edge), sandOf(edge)) ||
                !addRim(edge, topRims_[edge], topRegion, rockOf(edge))) {
                return std::nullopt;
            }
        }
        return std::move(bands_);
    }

private:
    /// A point exactly on a level counts as past it.
    RegionId regionAt(std::size_t edge, double inset) const {
        return edges_[edge].isBeach && inset < beachWidth_ ? sandOf(edge) : rockOf(edge);
    }

    std::size_t addPoint(const Skeleton::Node& node) {
        bands_.plan.points.push_back(node.position);
        bands_.insets.push_back(node.inset);
        return bands_.insets.size() - 1;
    }

    void addBorder(std::size_t from, std::size_t to, RegionId left, RegionId right) {
        bands_.plan.borders.push_back({from, to, left, right});
    }

    void cutArc(const Skeleton::Arc& arc, const Skeleton::Node& low, const Skeleton::Node& high,
                const std::vector<std::size_t>& pointOfNode) {
        if (low.inset >= topInset_) return;
        std::size_t last = pointOfNode[arc.from];
        const auto runTo = [&](std::size_t point) {
            addBorder(last, point, regionAt(arc.left, bands_.insets[last]),
                      regionAt(arc.right, bands_.insets[last]));
            return last = point;
        };
        const auto runToLevel = [&](double level) {
            const double share = (level - low.inset) / (high.inset - low.inset);
            return runTo(addPoint({lerp(low.position, high.position, share), level}));
        };

        const bool leftIsBeach = edges_[arc.left].isBeach;
        const bool rightIsBeach = edges_[arc.right].isBeach;
        if ((leftIsBeach || rightIsBeach) && low.inset < beachWidth_ && high.inset >= beachWidth_) {
            const std::size_t point = runToLevel(beachWidth_);
            if (leftIsBeach) beachRims_[arc.left].ends.push_back(point);
            if (rightIsBeach) beachRims_[arc.right].starts.push_back(point);
        }
        if (high.inset < topInset_) {
            runTo(pointOfNode[arc.to]);
            return;
        }
        const std::size_t point = runToLevel(topInset_);
        topRims_[arc.left].ends.push_back(point);
        topRims_[arc.right].starts.push_back(point);
    }

    bool addRim(std::size_t edge, Crossings& crossings, RegionId inland, RegionId seaward) {
        if (crossings.starts.size() != crossings.ends.size()) return false;
        const Vec2 direction = edges_[edge].direction();
        const auto along = [&](std::size_t point) {
            return std::pair(dot(bands_.plan.points[point], direction), point);
        };
        std::ranges::sort(crossings.starts, {}, along);
        std::ranges::sort(crossings.ends, {}, along);
        for (std::size_t i = 0; i < crossings.starts.size(); ++i) {
            addBorder(crossings.starts[i], crossings.ends[i], inland, seaward);
        }
        return true;
    }

    std::vector<ShoreEdge> edges_;
    double beachWidth_, topInset_;
    std::vector<Crossings> beachRims_, topRims_;
    Bands bands_;
};

}  // namespace

std::optional<Bands> cutIntoBands(const Shoreline& shoreline, const Skeleton& skeleton, double beachWidth,
                                  double topInset) {
    return Cutter(shoreline, beachWidth, topInset).cut(skeleton);
}

}  // namespace baker
