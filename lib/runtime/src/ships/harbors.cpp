// SPDX-License-Identifier: MIT
#include "contents.hpp"
#include "workspace.hpp"

namespace landbake {

using namespace detail;

namespace {

/// Square millimetres.
std::int64_t toDock(const Tables& tables, const HarborRecord& harbor, Point point) {
    return squaredDistance(point, tables.anchors[harbor.dock].position);
}

Harbor viewOf(const Tables& tables, const HarborRecord& harbor) {
    return viewAt<Harbor>(tables, static_cast<std::size_t>(&harbor - tables.harbors.data()));
}

}  // namespace

Result<Harbor> World::harbor(std::string_view cityId) const noexcept {
    const Tables& tables = contents_->tables;
    for (std::size_t i = 0; i < tables.harbors.size(); ++i) {
        if (isSameName(textOf(tables, tables.islands[tables.harbors[i].island].cityId), cityId))
            return {viewAt<Harbor>(tables, i)};
    }
    return {.status = Status::UnknownCity};
}

Result<std::span<const Harbor>> World::harborsNear(Scratch& scratch, Vec2 point,
                                                   double range) const noexcept {
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    if (!isAmount(range)) return {.status = Status::BadAmount};
    const Tables& tables = contents_->tables;
    Workspace* work = scratch.workspace();
    if (work == nullptr || !work->harbors.reserve(tables.harbors.size()))
        return {.status = Status::OutOfMemory};

    const Point centre = toGrid(point);
    const std::int64_t reach = toReach(range);
    work->harbors.clear();
    for (const HarborRecord& record : tables.harbors) {
        if (toDock(tables, record, centre) <= reach * reach && !work->harbors.push(viewOf(tables, record)))
            return {.status = Status::OutOfMemory};
    }
    const auto rank = [&](Harbor h) {
        return std::pair(toDock(tables, tables.harbors[h.index()], centre), h.index());
    };
    if (work->harbors.size() > 1)
        std::sort(work->harbors.begin(), work->harbors.end(),
                  [&](Harbor a, Harbor b) { return rank(a) < rank(b); });
    return {work->harbors.span()};
}

Result<Harbor> World::safeZone(Vec2 point) const noexcept {
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    const Tables& tables = contents_->tables;
    const Point centre = toGrid(point);
    const HarborRecord* nearest = nullptr;
    std::int64_t least = INT64_MAX;
    for (const HarborRecord& record : tables.harbors) {
        const std::int64_t squared = toDock(tables, record, centre);
        if (squared > std::int64_t{record.safeZoneRadius} * record.safeZoneRadius || squared >= least)
            continue;
        least = squared;
        nearest = &record;
    }
    if (nearest == nullptr) return {.status = Status::None};
    return {viewOf(tables, *nearest)};
}

}  // namespace landbake
