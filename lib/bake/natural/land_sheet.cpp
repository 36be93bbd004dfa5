#include "bake/natural/land_sheet.hpp"

#include "bake/natural/boulders.hpp"
#include "bake/natural/crowding.hpp"
#include "bake/natural/draping.hpp"
#include "bake/natural/graded_points.hpp"
#include "bake/natural/sections.hpp"
#include "bake/terrain/fitting.hpp"
#include "base/angles.hpp"
#include "base/parallel.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker {
namespace {

constexpr int padCorners = 8;

class LandShaper {
public:
    LandShaper(const IslandPlan& island, std::span<const Station> stations, const ShoreField& field,
               std::span<const PadRequest> pads)
        : island_(island),
          stations_(stations),
          field_(field),
          landform_(island, field),
          spacing_(spacingOf(island.profile, *island.coast)),
          // The sides of a pad's ring of vertices stay outside its radius.
          padRadius_(1.09 * island.terrain->padRadius + 0.05),
          sections_(madeForEach(stations.size(), [&, maker = SectionMaker(island, landform_)](
                                                     std::size_t i) { return maker.at(stations[i]); })),
          pads_(padsFor(pads)),
          padTree_(boxesRoundPads()),
          crowding_(0.22 * spacing_) {}

    std::optional<Sheet> shape(Point origin) && {
        std::optional<Subdivision> waterline = waterlineFrom(toMetres(origin));
        if (!waterline) return std::nullopt;
        for (const Vec2 point : waterline->points) addShorePoint(point);
        addPads();
        addSections();
        const std::size_t steepCount = sheet_.points.size();
        addTop();
        const HeightField relief = island_.terrain->hasRelief() ? sampledRelief() : HeightField{};
        std::optional<std::vector<Corners>> triangles =
            drape(*waterline, sheet_.points, steepCount,
                  [&](const PatchTriangle& triangle) { return pointFor(triangle, relief); });
        if (!triangles) return std::nullopt;
        sheet_.triangles = std::move(*triangles);
        for (std::size_t i = sheet_.covers.size(); i < sheet_.points.size(); ++i)
            sheet_.covers.push_back(coverAt(field_.nearest(planOf(sheet_.points[i]))));
        addBoulders();
        return std::move(sheet_);
    }

private:
    /// Rounded to what floats hold, so that writing the mesh cannot flip a triangle.
    std::optional<Subdivision> waterlineFrom(Vec2 origin) const {
        Subdivision exact;
        for (std::size_t i = 0; i < stations_.size(); ++i) {
            exact.points.push_back(stations_[i].at - origin);
            exact.borders.push_back({i, stations_[i].next, 0, outside});
        }
        std::optional<Snapped> snapped = snapRound(exact, floatStepFor(exact.points));
        if (!snapped) return std::nullopt;
        for (Vec2& point : snapped->subdivision.points) point = point + origin;
        return std::move(snapped->subdivision);
    }

    /// The inset from which the ground is the landform's.
    double shoreWidthAt(std::size_t side) const {
        return std::max(sections_[side].rows.back().inset, sections_[stations_[side].next].rows.back().inset);
    }

    /// Without the pads.
    double wildHeightAt(Vec2 place, const NearestShore& shore) const {
        return shore.inset < shoreWidthAt(shore.side) ? sections_[shore.side].heightAt(shore.inset)
                                                      : landform_.heightAt(place);
    }

    Cover coverAt(const NearestShore& shore) const {
        const std::vector<SectionRow>& rows = sections_[shore.side].rows;
        const auto row = std::ranges::lower_bound(rows, shore.inset, {}, &SectionRow::inset);
        return row == rows.end() ? Cover{} : row->cover;
    }

    std::vector<Pad> padsFor(std::span<const PadRequest> requests) const {
        std::vector<Pad> given;
        std::vector<Pad> found;
        for (const auto& [centre, height] : requests) {
            const NearestShore shore = field_.nearest(centre);
            if (shore.inset < leastInset) continue;
            (height ? given : found)
                .push_back({centre, static_cast<float>(
                                        std::max(height.value_or(wildHeightAt(centre, shore)), 0.01))});
        }
        // Those with a given height come first, and keep it. One that overlaps such a pad joins it.
        for (Pad& pad : found) {
            const auto over = std::ranges::find_if(
                given, [&](const Pad& other) { return length(other.centre - pad.centre) < 2 * padRadius_; });
            if (over != given.end()) pad.height = over->height;
        }
        std::ranges::copy(withSharedHeights(std::move(found), padRadius_), std::back_inserter(given));
        return given;
    }

    /// Metres beyond a pad over which the ground returns to its own height.
    double padSlope() const { return (padReach - 1) * padRadius_ + spacing_; }

    std::vector<Box> boxesRoundPads() const {
        std::vector<Box> boxes;
        boxes.reserve(pads_.size());
        for (const Pad& pad : pads_) boxes.push_back(Box::around(pad.centre, padRadius_ + padSlope()));
        return boxes;
    }

    /// The nearest pad whose slope reaches the place, and the metres beyond its rim.
    std::pair<double, const Pad*> padNear(Vec2 place) const {
        std::pair<double, const Pad*> nearest(Box::far, nullptr);
        if (pads_.empty()) return nearest;
        for (const std::size_t i : padTree_.meeting({place, place}))
            nearest = std::min(nearest, {length(place - pads_[i].centre) - padRadius_, &pads_[i]});
        return nearest;
    }

    /// Eases a height toward that of a pad nearby. Nothing within one, or just beside it.
    std::optional<double> besidePads(Vec2 place, double height, double inset) const {
        const auto [beyond, pad] = padNear(place);
        if (pad == nullptr) return height;
        if (beyond < 0.15 * spacing_) return std::nullopt;
        // Its slope ends at the waterline, at the latest.
        return std::lerp(height, double{pad->height},
                         eased(1 - beyond / std::min(padSlope(), beyond + inset)));
    }

    void addShorePoint(Vec2 place) {
        const double beach = stations_[field_.nearest(place).side].traits.beach;
        const double sand = eased(1.6 * beach + 0.1);
        sheet_.add(place, 0, {sand, 1, sand < 0.5});
    }

    void addPads() {
        const auto add = [&](Vec2 place, const Pad& pad) {
            const NearestShore shore = field_.nearest(place = onFloatGrid(place));
            if (shore.inset < leastInset || !crowding_.admits({place.x, double{pad.height}, place.z})) return;
            sheet_.add(place, double{pad.height}, {.sand = coverAt(shore).sand});
        };
        for (const Pad& pad : pads_) add(pad.centre, pad);
        for (const Pad& pad : pads_) {
            for (int corner = 0; corner < padCorners; ++corner) {
                const Vec2 place = pad.centre + directionAt(360.0 * corner / padCorners) * padRadius_;
                if (padNear(place).first > -0.01) add(place, pad);
            }
        }
    }

    void addWild(Vec2 place, double height, double inset, const Cover& cover) {
        const std::optional<double> y = besidePads(place, height, inset);
        if (y && crowding_.admits({place.x, *y, place.z})) sheet_.add(place, *y, cover);
    }

    /// A section ends where it comes into the ground of another shore.
    void addSection(const Station& station, const Section& section) {
        for (const SectionRow& row : section.rows) {
            const Vec2 place = onFloatGrid(station.at + station.inland * row.inset);
            const NearestShore shore = field_.nearest(place);
            if (shore.inset < std::max(0.55 * row.inset, leastInset) ||
                length(shore.point - station.at) > 0.85 * row.inset + 0.1 * spacing_)
                return;
            addWild(place, row.height, shore.inset, row.cover);
        }
    }

    /// An outline with close vertices has more stations than need a section.
    void addSections() {
        Vec2 last{Box::far, Box::far};
        for (std::size_t i = 0; i < stations_.size(); ++i) {
            if (length(stations_[i].at - last) < 0.39 * spacing_) continue;
            addSection(stations_[i], sections_[i]);
            last = stations_[i].at;
        }
    }

    void addTop() {
        const bool isReef = island_.size == IslandSize::Reef;
        const Grading grading{field_.box(), 1, (isReef ? 1 : 1.6) * spacing_, (isReef ? 6 : 3) * spacing_};
        forEachGradedPoint(field_, grading, [&](Vec2 place, const NearestShore& shore, double /*spacing*/) {
            if (shore.inset > shoreWidthAt(shore.side) + 0.45 * spacing_)
                addWild(place, landform_.heightAt(place), shore.inset, {.isCrag = isReef});
        });
    }

    /// A sample that the mesh need not follow, on the shore or by a pad, is not a number.
    HeightField sampledRelief() const {
        HeightField relief = HeightField::over(field_.box(), {}, island_.terrain->resolution, NAN);
        forEachIndex(relief.rows, [&](std::size_t row) {
            for (std::size_t column = 0; column < relief.columns; ++column) {
                const Vec2 place = onFloatGrid(relief.placeOf(column, row));
                const NearestShore shore = field_.nearest(place);
                if (shore.inset < 0) column += static_cast<std::size_t>(-shore.inset / relief.step);
                if (shore.inset < shoreWidthAt(shore.side) + 0.7 * spacing_) continue;
                relief.heights[row * relief.columns + column] = static_cast<float>(
                    besidePads(place, landform_.heightAt(place), shore.inset).value_or(NAN));
            }
        });
        return relief;
    }

    std::optional<Vec3> pointFor(const PatchTriangle& triangle, const HeightField& relief) const {
        if (const std::optional<Vec2> place = placeToLift(triangle)) {
            const NearestShore shore = field_.nearest(*place);
            if (shore.inset < leastInset) return std::nullopt;
            return Vec3{place->x, std::min(wildHeightAt(*place, shore), shore.inset), place->z};
        }
        if (relief.heights.empty()) return std::nullopt;
        const std::optional<Vec3> worst = worstSample(relief, island_.terrain->error, triangle);
        if (!worst) return std::nullopt;
        const Vec2 place = onFloatGrid(planOf(*worst));
        return Vec3{place.x, worst->y, place.z};
    }

    /// They lie at the foot of the cliffs, wholly within the outline.
    void addBoulders() {
        const CoastPlan& coast = *island_.coast;
        const std::uint64_t seed = seedFor(coast.seed, "boulders");

        const double scale = featureScaleOf(island_.profile);
        for (std::size_t i = 0; i < stations_.size(); ++i) {
            const Station& station = stations_[i];
            landbake::Random random{seedFor(seed, {toGrid(station.at).x, toGrid(station.at).z})};
            const double along = length(stations_[station.next].at - station.at);
            if (random.share() >= boulderChanceAt(station, stations_[station.next], coast)) continue;
            const double share = random.share();
            const double radius = coast.cliffs.boulderSize / 2 * scale * (0.4 + 0.6 * share * share);
            const double inset = std::max(1.05 * radius, sections_[i].foot * (0.25 + 0.65 * random.share()));
            const Vec2 centre = station.at + station.inland * inset +
                                leftOf(station.inland) * (along * (random.share() - 0.5));
            const double ground = sections_[i].heightAt(inset);
            if (field_.nearest(centre).inset < radius + leastInset || ground > 1.5 * radius + scale ||
                padNear(centre).first < radius)
                continue;
            addBoulder({centre, radius, {0, ground + radius * (0.55 + 0.4 * random.share())}}, random,
                       sheet_);
        }
    }

    const IslandPlan& island_;
    std::span<const Station> stations_;
    const ShoreField& field_;
    Landform landform_;
    double spacing_, padRadius_;
    std::vector<Section> sections_;  ///< One for each station.
    std::vector<Pad> pads_;
    BoxTree padTree_;
    Crowding crowding_;
    Sheet sheet_;
};

}  // namespace

std::optional<Sheet> landSheetOf(const IslandPlan& island, Point origin, std::span<const Station> stations,
                                 const ShoreField& field, std::span<const PadRequest> pads) {
    return LandShaper(island, stations, field, pads).shape(origin);
}

}  // namespace baker
