#include "source/reader/read_landmarks.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/angles.hpp"
#include "base/limits.hpp"
#include "geometry/rings.hpp"
#include "source/map/island_wording.hpp"
#include "source/reader/catalogue.hpp"
#include "source/reader/far_points.hpp"
#include "source/reader/problems.hpp"
#include "source/reader/read_harbor.hpp"

namespace baker {
namespace {

class LandmarkReader {
public:
    LandmarkReader(MapIsland& island, const Field& entry, const MapSettings& settings,
                   Diagnostics& diagnostics)
        : island_(island),
          entry_(entry),
          settings_(settings),
          diagnostics_(diagnostics),
          edgeCount_(island.rings.empty() ? 0 : island.outline().size()) {}

    void read(LostHarbors lost) {
        harborIsKnown_ = readHarbor(island_, entry_, lost, diagnostics_);
        readBeaches(island_, entry_["beaches"], diagnostics_);
        const Field anchors = entry_["anchors"];
        bool dockMayBeLost = anchors.size() == 0 && !anchors.isSound();
        for (std::size_t i = 0; i < anchors.size() && !hasTooManyProblems(diagnostics_); ++i) {
            const Field given = anchors.element(i);
            MapAnchor anchor{given.pointer()};
            if (readAnchor(anchor, given)) {
                island_.anchors.push_back(std::move(anchor));
            } else if (firstDock() == island_.anchors.end() &&
                       (anchor.type.empty() || anchor.type == dockType)) {
                dockMayBeLost = true;
                // A Dock that is only skipped, with a warning, leaves the harbour to the next.
                if (anchor.type.empty() || !given.isSound()) island_.harborIsSound = false;
            }
        }
        hasFarPoints_ = edgeCount_ > 0 && checkFarPoints(island_, entry_, diagnostics_);
        if (!island_.cityId.empty() && edgeCount_ > 0) checkDocks(dockMayBeLost);
        // Where an anchor stands depends on the harbour and the profile.
        if (!harborIsKnown_ || !island_.hasProfile) island_.anchors.clear();
        checkInlandAnchors(island_, settings_.cliffSetback, diagnostics_);
    }

private:
    bool hasLength(std::size_t edge) const {
        return island_.outline()[edge] != after(island_.outline(), edge);
    }
    Vec2 spotOf(const MapAnchor& anchor) const {
        return anchor.isFree() ? toMetres(anchor.at) : pointAt(island_.outline(), {anchor.edge, anchor.t});
    }
    std::vector<MapAnchor>::const_iterator firstDock() const {
        return std::ranges::find(island_.anchors, dockType, &MapAnchor::type);
    }

    bool readAnchor(MapAnchor& anchor, const Field& given) {
        readType(anchor, given["type"]);
        if (given["properties"].isUsable()) anchor.properties = given["properties"]->dump();
        const std::string name = anchor.type.empty() ? "anchor" : anchor.type;
        if (!readFooting(anchor, given, name)) return false;
        if (given["at"].isGiven()) return readPosition(anchor, given, name) && !anchor.type.empty();
        readT(anchor, given, name);
        return readEdge(anchor, given, name) && !anchor.type.empty() && given["t"].isSound();
    }

    void readType(MapAnchor& anchor, const Field& type) {
        anchor.type =
            knownName(type, settings_.anchorTypes, "an anchor of " + island_.id + " has the type",
                      "use one of those, or add the type with its model in settings.prefabs", diagnostics_)
                .value_or("");
    }

    bool readFooting(MapAnchor& anchor, const Field& given, std::string_view name) {
        const Field on = given["on"];
        const Field heading = given["heading"];
        if (!on.isGiven() && heading.isGiven()) {
            diagnostics_.push_back(
                {code::noEffect,
                 {heading.pointer(), true},
                 fmt::format("the {} of {} faces the sea from its edge, so heading does nothing", name,
                             island_.id),
                 R"(place it with "at" and "on": "ground" or "water", or remove heading)"});
        }
        if (!on.isGiven()) return true;
        if (!on.isSound() || !heading.isSound()) return false;
        if (!given["at"].isGiven()) {
            reportForm(
                anchor,
                {code::schema,
                 {on.pointer(), true},
                 fmt::format(R"(the {} of {} has "on", but no "at")", name, island_.id),
                 R"(give "at", the point [x, z] where it stands, with no "edge" or "t"; or remove "on")"});
            return false;
        }
        anchor.footing = *on == "ground" ? Footing::Ground : Footing::Water;
        if (heading.isGiven()) anchor.forward = directionAt(*heading);
        return true;
    }

    bool readPosition(MapAnchor& anchor, const Field& given, std::string_view name) {
        for (const char* key : {"edge", "t"}) {
            if (!given[key].isGiven()) continue;
            reportForm(anchor,
                       {code::schema,
                        {given["at"].pointer(), true},
                        fmt::format(R"(the {} of {} has both "at" and "{}", which are two ways to place it)",
                                    name, island_.id, key),
                        R"(keep "at", or "edge" and "t")"});
            return false;
        }
        if (edgeCount_ == 0 || !given["at"].isSound()) return false;
        anchor.isByPosition = true;
        anchor.at = toPoint(*given["at"]);
        const RingPlace nearest = nearestOn(island_.outline(), anchor.at);
        anchor.edge = nearest.edge;
        anchor.t = nearest.t;
        return true;
    }

    void reportForm(const MapAnchor& anchor, Diagnostic diagnostic) {
        if (anchor.type == dockType && firstDock() == island_.anchors.end()) island_.harborIsSound = false;
        diagnostics_.push_back(std::move(diagnostic));
    }

    void readT(MapAnchor& anchor, const Field& given, std::string_view name) {
        const double t = numberOf(given, "anchor", "t");
        anchor.t = std::clamp(t, 0.0, 1.0);
        if (anchor.t == t) return;
        diagnostics_.push_back(
            {code::anchorT,
             {given["t"].pointer()},
             fmt::format("the {} of {} has a t of {}, which is taken as {}", name, island_.id, t, anchor.t),
             "t is a share of the edge, from 0 at its start to 1 at its end"});
    }

    bool readEdge(MapAnchor& anchor, const Field& given, std::string_view name) {
        if (given->is_object() && !given["edge"].isGiven()) {
            reportForm(anchor,
                       {code::schema,
                        {given.pointer()},
                        fmt::format(R"(the {} of {} has no "edge" and no "at")", name, island_.id),
                        R"(add "at", a point [x, z] near the shore, or "edge", which is a whole number)"});
        }
        if (edgeCount_ == 0 || !given["edge"].isUsable()) return false;
        const double edge = *given["edge"];
        std::string fault =
            fmt::format("{}, so its {} on edge {} is skipped", edgeRange(island_), name, edge);
        if (edge >= 0 && edge <= limit::islandVertices) {
            anchor.edge = static_cast<std::size_t>(edge);
            if (anchor.edge < edgeCount_ && hasLength(anchor.edge)) return true;
            if (anchor.edge < edgeCount_)
                fault = fmt::format("edge {} of {} has no length, so the {} on it is skipped", edge,
                                    island_.id, name);
            island_.skippedAnchors.push_back(anchor);
        }
        diagnostics_.push_back({code::anchorEdge,
                                {given["edge"].pointer()},
                                fault,
                                harborIsKnown_ ? harborEdges(island_) : "edges count from 0"});
        return false;
    }

    /// An edge that has a length, at or near the middle of the harbour.
    std::size_t edgeForDock() const {
        std::size_t edge = island_.harborEdge + island_.harborWidth / 2;
        while (edge > island_.harborEdge && !hasLength(edge % edgeCount_)) --edge;
        while (edge < island_.harborEdge + edgeCount_ && !hasLength(edge % edgeCount_)) ++edge;
        return edge % edgeCount_;
    }

    bool namesItsHarbor() const {
        return island_.harborIsByPosition || entry_["harborEdge"].isGiven() ||
               entry_["harborWidth"].isGiven();
    }

    void reportNoDock() {
        const std::size_t edge = edgeForDock();
        const std::string place = island_.harborIsByPosition
                                      ? "\"at\": " + coordinates(pointAt(island_.outline(), {edge, 0.5}))
                                      : fmt::format("\"edge\": {}", edge);
        diagnostics_.push_back(
            {code::noDock,
             {entry_["cityId"].pointer()},
             fmt::format("{} has no Dock, so {} gets no harbour", island_.id, island_.cityId),
             fmt::format(R"(add {{{}, "type": "Dock"}} to its anchors)", place)});
    }

    void reportDockOnCliff(const MapAnchor& dock) {
        Diagnostic warning{
            code::dockOnCliff,
            {dock.pointer + (dock.isByPosition ? "/at" : "/edge"), spotOf(dock)},
            fmt::format(
                "the Dock of {} is on edge {}, which is no harbour edge, so it stands on top of the cliff",
                island_.id, dock.edge),
            harborEdges(island_)};
        if (island_.harborIsByPosition) {
            warning.hint += "; move the Dock between harborFrom and harborTo, or move those";
            warning.note = Note{"the harbour begins here", {entry_["harborFrom"].pointer()}};
        } else if (dock.isByPosition && !namesItsHarbor()) {
            warning.hint = fmt::format(R"(give the island a beach there: "harborFrom": {0}, "harborTo": {0})",
                                       coordinates(pointAt(island_.outline(), {dock.edge, 0.5})));
        }
        diagnostics_.push_back(std::move(warning));
    }

    void checkDocks(bool dockMayBeLost) {
        const auto dock = firstDock();
        if (dock == island_.anchors.end()) {
            if (!dockMayBeLost) reportNoDock();
            return;
        }
        if (harborIsKnown_ && !dockMayBeLost && !hasFarPoints_ && !dock->isFree() &&
            !island_.isBeachEdge(0, dock->edge))
            reportDockOnCliff(*dock);
        for (auto extra = dock + 1; extra != island_.anchors.end() && !hasTooManyProblems(diagnostics_);
             ++extra) {
            if (extra->type != dockType) continue;
            diagnostics_.push_back(
                {code::extraDock,
                 {extra->placement(), spotOf(*extra)},
                 fmt::format("{} has more than one Dock, and only the first is the harbour of {}", island_.id,
                             island_.cityId),
                 "remove this one, or add \"extra-dock\" to the island's allow list to keep it as scenery",
                 Note{"the harbour's Dock is here", {dock->placement()}}});
        }
    }

    MapIsland& island_;
    const Field& entry_;
    const MapSettings& settings_;
    Diagnostics& diagnostics_;
    std::size_t edgeCount_;
    bool harborIsKnown_ = false, hasFarPoints_ = false;
};

}  // namespace

void readLandmarks(MapIsland& island, const Field& entry, const MapSettings& settings, LostHarbors lost,
                   Diagnostics& diagnostics) {
    LandmarkReader(island, entry, settings, diagnostics).read(lost);
}

}  // namespace baker
