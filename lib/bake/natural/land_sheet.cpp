#include "bake/natural/land_sheet.hpp"

#include "bake/natural/blocks.hpp"
#include "bake/natural/boulders.hpp"
#include "bake/natural/crowding.hpp"
#include "bake/natural/draping.hpp"
#include "bake/natural/graded_points.hpp"
#include "bake/natural/levelling.hpp"
#include "bake/natural/sections.hpp"
#include "bake/natural/tidying.hpp"
#include "bake/terrain/fitting.hpp"
#include "base/parallel.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker {
namespace {

constexpr double longestMitre = 1.7;
constexpr int mostRibs = 8;

class LandShaper {
public:
    LandShaper(const IslandPlan& island, std::span<const Station> stations, const ShoreField& field,
               std::span<const PadRequest> pads)
        : island_(island),
          stations_(stations),
          field_(field),
          frame_(island.ground.unscaled()),
          landform_(island, field),
          spacing_(spacingOf(island.profile, *island.coast)),
          sections_(madeForEach(stations.size(), [&, maker = SectionMaker(island, landform_)](
                                                     std::size_t i) { return maker.at(stations[i]); })),
          levelling_(levellingFor(pads)),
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
        for (int pass = 0; pass < 2; ++pass) {
            bluntNeedles(sheet_, 0.35 * spacing_);
            smoothDunes(sheet_);
        }
        addBoulders(field_, frame_, sheet_);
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

    /// On the float grid of the frame first, so that a vertex has one place in the noise wherever the island
    /// lies.
    Vec2 settled(Vec2 place) const { return onFloatGrid(frame_.toMap(onFloatGrid(frame_.toNoise(place)))); }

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
        return row == rows.end() ? Cover{} : Cover{row->cover.sand, row->cover.bare, row->cover.isCrag};
    }

    Levelling levellingFor(std::span<const PadRequest> requests) const {
        std::vector<Pad> fixed;
        std::vector<Pad> free;
        for (const auto& [centre, given] : requests) {
            const NearestShore shore = field_.nearest(centre);
            if (shore.inset < leastInset) continue;
            const double height = std::max(given.value_or(wildHeightAt(centre, shore)), 0.01);
            (given ? fixed : free).push_back({centre, static_cast<float>(height)});
        }
        return {std::move(fixed), std::move(free), island_.terrain->padRadius, spacing_};
    }

    void addShorePoint(Vec2 place) {
        const double sand = stations_[field_.nearest(place).side].traits.sand;
        sheet_.add(place, 0, {sand, 1, sand < 0.5});
    }

    void addPads() {
        for (const Vec3 vertex : levelling_.vertices()) {
            const Vec2 place = onFloatGrid(planOf(vertex));
            const NearestShore shore = field_.nearest(place);
            if (shore.inset >= leastInset && crowding_.admits(vertex))
                sheet_.add(place, vertex.y, {.sand = coverAt(shore).sand});
        }
    }

    void addWild(Vec2 place, double wild, double inset, Cover cover) {
        const std::optional<double> height = levelling_.heightAt(place, wild, inset);
        if (!height || !crowding_.admits({place.x, *height, place.z}, cover.isCrag)) return;
        if (cover.boulderChance > 0 && levelling_.clearanceAt(place) < cover.boulderSize)
            cover.boulderChance = 0;
        sheet_.add(place, *height, cover);
    }

    /// Behind a corner, a section reaches farther in, as a mitre does. It ends where it comes into the ground
    /// of another shore.
    void addSection(const Station& station, const Section& section, double fromInset = 0) {
        double mitre = 1;
        for (const SectionRow& row : section.rows) {
            if (row.inset < fromInset) continue;
            const Vec2 base =
                station.at + leftOf(station.inland) * (section.lean * std::min(row.height, 4 * spacing_));
            const auto placeOfRow = [&] { return settled(base + station.inland * (mitre * row.inset)); };
            NearestShore shore = field_.nearest(placeOfRow());
            if (shore.inset < 0.9 * row.inset) {
                mitre = std::min(mitre * row.inset / std::max(shore.inset, leastInset), longestMitre);
                shore = field_.nearest(placeOfRow());
            }
            if (shore.inset < std::max(0.82 * row.inset, leastInset) ||
                length(shore.point - base) > 0.85 * mitre * row.inset + 0.1 * spacing_)
                return;
            addWild(placeOfRow(), row.height, shore.inset, row.cover);
        }
    }

    /// Behind the head of a bay, sections part like the ribs of a fan, and more are needed between them.
    void addFan(const Station& station, const Section& section) {
        const Station& next = stations_[station.next];
        const double width = section.rows.back().inset;
        if (cross(station.inland, next.inland) >= 0 || dot(station.inland, next.inland) < -0.9) return;
        const int ribs = std::min(
            static_cast<int>(width * length(next.inland - station.inland) / (1.3 * spacing_)), mostRibs);
        for (int rib = 1; rib <= ribs; ++rib) {
            const double share = rib / (ribs + 1.0);
            addSection({lerp(station.at, next.at, share), unit(lerp(station.inland, next.inland, share))},
                       section, width / 3);
        }
    }

    /// An outline with close vertices has more stations than need a section.
    void addSections() {
        Vec2 last{Box::far, Box::far};
        for (std::size_t i = 0; i < stations_.size(); ++i) {
            if (length(stations_[i].at - last) < 0.39 * spacing_) continue;
            addSection(stations_[i], sections_[i]);
            addFan(stations_[i], sections_[i]);
            last = stations_[i].at;
        }
    }

    /// Rock breaks through the turf, most of all behind exposed cliffs, on a top that has neither relief nor
    /// a build grid.
    void addTop() {
        const CoastPlan& coast = *island_.coast;
        const bool isReef = island_.size == IslandSize::Reef;
        const bool isWild = !island_.terrain->hasRelief() && island_.terrain->cellSize == 0;
        const double scale = featureScaleOf(island_.profile);
        const std::uint64_t seed = seedFor(coast.seed, "outcrops");
        const Noise outcrops(seed);
        const Grading grading{field_.box(), 1, (isReef ? 1 : 1.6) * spacing_, (isReef ? 6 : 3) * spacing_,
                              frame_};
        for (const auto& [place, shore] : gradedPointsOf(field_, grading)) {
            const double behind = (shore.inset - shoreWidthAt(shore.side)) / spacing_;
            if (behind < 0.45) continue;
            const ShoreTraits& traits = stations_[shore.side].traits;
            const double outcrop =
                isWild ? outcrops.at(island_.ground.toNoise(place) * (1 / (41 * scale))) : -1;
            // Farther in, vertices are too sparse for bare rock, and there are only boulders.
            const double bare =
                isReef ? 0
                       : eased(7 * outcrop + 3 * traits.exposure - 1.2 - 3 * traits.beach - 0.35 * behind);
            const double proud = 2.2 * scale * bare * blockAt(frame_.toNoise(place), 7 * scale, seed).share();
            addWild(place, landform_.heightAt(place) + proud, shore.inset,
                    {.bare = bare,
                     .isCrag = isReef || bare > 0.5,
                     .boulderChance = 0.03 * coast.cliffs.boulders * eased(7 * outcrop - 2),
                     .boulderSize = 1.3 * coast.cliffs.boulderSize * scale});
        }
    }

    /// A sample that the mesh need not follow, on the shore or by a pad, is not a number.
    HeightField sampledRelief() const {
        HeightField relief =
            HeightField::over(field_.box(), frame_.origin, {}, island_.terrain->resolution, NAN);
        forEachIndex(relief.rows, [&](std::size_t row) {
            for (std::size_t column = 0; column < relief.columns; ++column) {
                const Vec2 place = onFloatGrid(relief.placeOf(column, row));
                const NearestShore shore = field_.nearest(place);
                if (shore.inset < 0) column += static_cast<std::size_t>(-shore.inset / relief.step);
                if (shore.inset < shoreWidthAt(shore.side) + 0.7 * spacing_) continue;
                relief.heights[row * relief.columns + column] = static_cast<float>(
                    levelling_.heightAt(place, landform_.heightAt(place), shore.inset).value_or(NAN));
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

    const IslandPlan& island_;
    std::span<const Station> stations_;
    const ShoreField& field_;
    GroundFrame frame_;  ///< Unscaled.
    Landform landform_;
    double spacing_;
    std::vector<Section> sections_;  ///< One for each station.
    Levelling levelling_;
    Crowding crowding_;
    Sheet sheet_;
};

}  // namespace

std::optional<Sheet> landSheetOf(const IslandPlan& island, Point origin, std::span<const Station> stations,
                                 const ShoreField& field, std::span<const PadRequest> pads) {
    return LandShaper(island, stations, field, pads).shape(origin);
}

}  // namespace baker
