#include "import/reshape.hpp"

#include <fmt/format.h>

#include "import/beach.hpp"
#include "import/map_text.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

class Reshaper {
public:
    Reshaper(const Island& island, Polygon rings, JsonEditor& editor)
        : island_(island),
          rings_(std::move(rings)),
          editor_(editor),
          shift_(shiftBetween(island.outline(), rings_.front())) {}

    bool reshape() {
        const std::optional<Beach> beach = findBeach();
        if (rings_ == island_.rings) return false;
        if (rings_.front() != island_.outline()) {
            editor_.set(island_.pointer, "polygon", polygonText(rings_.front()));
            if (beach) keepHarbor(*beach);
            for (const Anchor& anchor : island_.anchors) keepAnchor(anchor);
        }
        if (!std::equal(rings_.begin() + 1, rings_.end(), island_.rings.begin() + 1, island_.rings.end()))
            editor_.set(island_.pointer, "holes", holesText(rings_));
        return true;
    }

private:
    RingPlace placeFor(RingPlace old) const {
        return nearestOn(rings_.front(), toGrid(pointAt(island_.outline(), old)) + shift_);
    }

    /// It may add vertices to the new outline, but not for a beach that the designer never asked for.
    std::optional<Beach> findBeach() {
        const std::size_t count = island_.outline().size();
        if (island_.harborWidth == 0) return std::nullopt;
        if (island_.harborWidth == count) return Beach{0, rings_.front().size()};
        const bool isMeant = island_.harborIsByPosition || island_.harborDock() ||
                             editor_.textAt(island_.pointer + "/harborEdge") ||
                             editor_.textAt(island_.pointer + "/harborWidth");
        const RingPlace middle = placeFor({(island_.harborEdge + island_.harborWidth / 2) % count, 0.5});
        if (!isMeant) return Beach{middle.edge};
        RingPlace from = placeFor({island_.harborEdge, 0});
        RingPlace to = placeFor({(island_.harborEdge + island_.harborWidth - 1) % count, 1});
        if (isCounterClockwise(rings_.front()) != isCounterClockwise(island_.outline())) std::swap(from, to);
        return cutBeach(rings_, from, to);
    }

    void keepHarbor(Beach beach) {
        if (island_.harborIsByPosition) {
            const auto [from, to] = endsOf(rings_.front(), beach);
            editor_.set(island_.pointer, "harborFrom", coordinates(toMetres(from)));
            editor_.set(island_.pointer, "harborTo", coordinates(toMetres(to)));
            return;
        }
        if (beach.firstEdge != island_.harborEdge)
            editor_.set(island_.pointer, "harborEdge", std::to_string(beach.firstEdge));
        if (beach.width != island_.harborWidth)
            editor_.set(island_.pointer, "harborWidth", std::to_string(beach.width));
    }

    void keepAnchor(const Anchor& anchor) {
        if (anchor.isByPosition) {
            if (shift_ != Point{})
                editor_.set(anchor.pointer, "at", coordinates(toMetres(anchor.at + shift_)));
            return;
        }
        const RingPlace place = placeFor({anchor.edge, anchor.t});
        if (place.edge != anchor.edge) editor_.set(anchor.pointer, "edge", std::to_string(place.edge));
        if (std::abs(place.t - anchor.t) * lengthOf(rings_.front(), place.edge) > 0.002)
            editor_.set(anchor.pointer, "t", fmt::format("{:.7g}", place.t));
    }

    const Island& island_;
    Polygon rings_;
    JsonEditor& editor_;
    Point shift_;
};

}  // namespace

bool reshapeIsland(const Island& island, Polygon rings, JsonEditor& editor) {
    return Reshaper(island, std::move(rings), editor).reshape();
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
