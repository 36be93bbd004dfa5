// SPDX-License-Identifier: MIT
#include <landbake/obstacles.hpp>

#include <landbake/detail/access.hpp>
#include <landbake/detail/buffer.hpp>

namespace landbake {

using namespace detail;

namespace {

/// Orders obstacles along a Z-shaped curve through the map, and so the same way whatever order they came in.
bool comesBefore(const PlacedObstacle& a, const PlacedObstacle& b) {
    const auto unsignedOf = [](std::int32_t value) {
        return static_cast<std::uint32_t>(value) ^ 0x8000'0000U;
    };
    const Point first = a.bounds.min;
    const Point second = b.bounds.min;
    if (first == second) return a.id < b.id;
    const bool goesByX = std::countl_zero(unsignedOf(first.x) ^ unsignedOf(second.x)) <
                         std::countl_zero(unsignedOf(first.z) ^ unsignedOf(second.z));
    return goesByX ? first.x < second.x : first.z < second.z;
}

}  // namespace

struct SeaObstacles::State : Allocated {
    Buffer<PlacedObstacle> all;
    Buffer<BoxRecord> boxes;  ///< It may be longer than the tree.
    Buffer<Point> corners;
    Buffer<Point> outline;  ///< The polygon that is being put.

    std::span<const BoxRecord> tree() const {
        return boxes.span().first(all.empty() ? 0 : 2 * leafCount(all.size()));
    }

    void fitTree() {
        const auto leaves = static_cast<std::uint32_t>(tree().size() / 2);
        for (std::uint32_t leaf = 0; leaf < leaves; ++leaf) {
            const std::uint32_t first = firstOfLeaf(leaf, leaves, all.size());
            BoxRecord& box = boxes[leaves + leaf] = all[first].bounds;
            for (std::uint32_t i = first; i < firstOfLeaf(leaf + 1, leaves, all.size()); ++i)
                box = box.with(all[i].bounds);
        }
        for (std::size_t node = leaves; node-- > 1;) boxes[node] = boxes[2 * node].with(boxes[2 * node + 1]);
    }

    /// Leaves the tree to be fitted.
    bool remove(std::uint32_t id) {
        const PlacedObstacle* found =
            std::find_if(all.begin(), all.end(), [&](const PlacedObstacle& one) { return one.id == id; });
        if (found == all.end()) return false;
        const Range gone = found->polygon;
        all.erase(static_cast<std::size_t>(found - all.begin()), 1);
        corners.erase(gone.first, gone.count);
        for (PlacedObstacle& other : all)
            other.polygon.first -= other.polygon.first > gone.first ? gone.count : 0;
        return true;
    }

    /// Changes nothing when it fails.
    Status put(PlacedObstacle obstacle, std::span<const Point> polygon) {
        if (obstacle.cost != 0 && !(obstacle.cost >= leastCost && obstacle.cost <= greatestCost))
            return Status::BadCost;
        if (!all.makeRoom(1) || !corners.makeRoom(polygon.size()) ||
            !boxes.growTo(2 * std::size_t{leafCount(all.size() + 1)}))
            return Status::OutOfMemory;
        remove(obstacle.id);
        obstacle.polygon = {static_cast<std::uint32_t>(corners.size()),
                            static_cast<std::uint32_t>(polygon.size())};
        corners.insert(corners.size(), polygon);
        const PlacedObstacle* next = std::lower_bound(all.begin(), all.end(), obstacle, comesBefore);
        all.insert(static_cast<std::size_t>(next - all.begin()), std::span(&obstacle, 1));
        fitTree();
        return Status::Ok;
    }

    Status traceOutline(std::span<const Vec2> points) {
        outline.clear();
        for (const Vec2 point : points) {
            if (!isOnMap(point)) return Status::BadPoint;
            const bool isRepeat = !outline.empty() && outline[outline.size() - 1] == toGrid(point);
            if (!isRepeat && !outline.push(toGrid(point))) return Status::OutOfMemory;
        }
        if (outline.size() > 1 && outline[0] == outline[outline.size() - 1]) outline.pop();
        if (outline.size() < 3) return Status::BadPolygon;
        double area = 0;
        for (std::size_t i = 2; i < outline.size(); ++i)
            area += static_cast<double>(turn(outline[0], outline[i - 1], outline[i]));
        if (area < 0) std::reverse(outline.begin(), outline.end());
        return Status::Ok;
    }
};

SeaObstacles::SeaObstacles() noexcept = default;
SeaObstacles::SeaObstacles(SeaObstacles&& other) noexcept = default;
SeaObstacles& SeaObstacles::operator=(SeaObstacles&& other) noexcept = default;
SeaObstacles::~SeaObstacles() = default;

Status SeaObstacles::putCircle(std::uint32_t id, Vec2 center, double radius, double cost) noexcept {
    if (!isOnMap(center)) return Status::BadPoint;
    if (!isAmount(radius) || radius > toMetres(mapLimit / 2)) return Status::BadAmount;
    if (!madeOnDemand(state_)) return Status::OutOfMemory;
    const Point at = toGrid(center);
    const std::int32_t size = toMillimetres(radius);
    return state_->put({BoxRecord::round(at, at, size), id, {}, at, size, cost}, {});
}

Status SeaObstacles::putPolygon(std::uint32_t id, std::span<const Vec2> corners, double cost) noexcept {
    if (!madeOnDemand(state_)) return Status::OutOfMemory;
    if (const Status status = state_->traceOutline(corners); status != Status::Ok) return status;
    const std::span<const Point> outline = state_->outline.span();
    return state_->put({.bounds = BoxRecord::of(outline), .id = id, .cost = cost}, outline);
}

Status SeaObstacles::remove(std::uint32_t id) noexcept {
    if (!state_ || !state_->remove(id)) return Status::None;
    state_->fitTree();
    return Status::Ok;
}

void SeaObstacles::clear() noexcept {
    if (!state_) return;
    state_->all.clear();
    state_->corners.clear();
}

std::size_t SeaObstacles::size() const noexcept { return state_ ? state_->all.size() : 0; }

ObstacleSet Access::obstacles(const SeaObstacles* obstacles) noexcept {
    if (obstacles == nullptr || !obstacles->state_) return {};
    return {obstacles->state_->all.span(), obstacles->state_->tree(), obstacles->state_->corners.span()};
}

}  // namespace landbake
