#include "map/read_landmarks.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "map/spelling.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

/// The member's value or its default, as a double so that no number in a file overflows it.
double numberOf(const Field& object, const char* kind, const char* key) {
    return object[key].over(defaultsOf(definition(kind)["properties"][key]));
}

class LandmarkReader {
public:
    LandmarkReader(Island& island, const Field& entry, Diagnostics& diagnostics)
        : island_(island),
          entry_(entry),
          diagnostics_(diagnostics),
          edgeCount_(island.rings.empty() ? 0 : island.outline().size()) {}

    void read() {
        harborIsKnown_ = edgeCount_ > 0 && readHarbor();
        const Field anchors = entry_["anchors"];
        bool dockMayBeLost = anchors.size() == 0 && !anchors.isSound();
        for (std::size_t i = 0; i < anchors.size(); ++i) {
            const Field given = anchors.element(i);
            Anchor anchor{given.pointer()};
            if (readAnchor(anchor, given)) {
                island_.anchors.push_back(std::move(anchor));
            } else if (firstDock() == island_.anchors.end() &&
                       (anchor.type.empty() || anchor.type == dockType)) {
                dockMayBeLost = true;
                // A Dock that is only skipped, with a warning, leaves the harbour to the next.
                if (anchor.type.empty() || !given.isSound()) island_.harborIsSound = false;
            }
        }
        if (!island_.cityId.empty() && edgeCount_ > 0) checkDocks(dockMayBeLost);
        // Where an anchor stands depends on the harbour.
        if (!harborIsKnown_) island_.anchors.clear();
    }

private:
    bool isEdge(double number) const { return number >= 0 && number < static_cast<double>(edgeCount_); }
    bool hasLength(std::size_t edge) const {
        return island_.outline()[edge] != after(island_.outline(), edge);
    }
    std::string edgeRange() const { return fmt::format("{} has edges 0 to {}", island_.id, edgeCount_ - 1); }
    std::vector<Anchor>::const_iterator firstDock() const {
        return std::ranges::find(island_.anchors, dockType, &Anchor::type);
    }

    bool readHarbor() {
        if (!entry_["harborEdge"].isSound() || !entry_["harborWidth"].isSound()) return false;
        const double first = numberOf(entry_, "island", "harborEdge");
        const double width = numberOf(entry_, "island", "harborWidth");
        if (width == 0) return true;
        if (width > static_cast<double>(edgeCount_)) {
            diagnostics_.push_back(
                {code::harborWidth,
                 {entry_["harborWidth"].pointer()},
                 fmt::format("{} has only {} edges, so its harborWidth of {} makes them all harbour",
                             island_.id, edgeCount_, width),
                 "harborWidth counts edges, not metres"});
        }
        if (!isEdge(first)) {
            diagnostics_.push_back(
                {code::harborEdge,
                 {entry_["harborEdge"].pointer()},
                 fmt::format("{}, so its harbour cannot start on edge {}", edgeRange(), first),
                 "edges count from 0; for an island with no harbour, set harborWidth to 0"});
            return false;
        }
        island_.harborEdge = static_cast<std::size_t>(first);
        island_.harborWidth = static_cast<std::size_t>(std::min(width, static_cast<double>(edgeCount_)));
        return true;
    }

    bool readAnchor(Anchor& anchor, const Field& given) {
        readType(anchor, given["type"]);
        const std::string_view name = anchor.type.empty() ? std::string_view("anchor") : anchor.type;
        const double t = numberOf(given, "anchor", "t");
        anchor.t = std::clamp(t, 0.0, 1.0);
        if (anchor.t != t) {
            diagnostics_.push_back({code::anchorT,
                                    {given["t"].pointer()},
                                    fmt::format("the {} of {} has a t of {}, which is taken as {}", name,
                                                island_.id, t, anchor.t),
                                    "t is a share of the edge, from 0 at its start to 1 at its end"});
        }
        if (given["properties"].isUsable()) anchor.properties = given["properties"]->dump();
        return readEdge(anchor, given["edge"], name) && !anchor.type.empty() && given["t"].isSound();
    }

    void readType(Anchor& anchor, const Field& type) {
        if (!type.isUsable()) return;
        static const std::vector<std::string> known = definition("anchor")["properties"]["type"]["examples"];
        const std::string word = *type;
        if (std::ranges::find(known, word) != known.end()) {
            anchor.type = word;
            return;
        }
        diagnostics_.push_back({code::schema,
                                {type.pointer()},
                                fmt::format("an anchor of {} has the type \"{}\", but it must be {}",
                                            island_.id, shortened(word), alternatives(known)),
                                suggestion(word, known)});
    }

    bool readEdge(Anchor& anchor, const Field& given, std::string_view name) {
        if (edgeCount_ == 0 || !given.isUsable()) return false;
        const double edge = *given;
        std::string fault = fmt::format("{}, so its {} on edge {} is skipped", edgeRange(), name, edge);
        if (isEdge(edge)) {
            anchor.edge = static_cast<std::size_t>(edge);
            if (hasLength(anchor.edge)) return true;
            fault = fmt::format("edge {} of {} has no length, so the {} on it is skipped", edge, island_.id,
                                name);
        }
        diagnostics_.push_back({code::anchorEdge,
                                {given.pointer()},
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

    void checkDocks(bool dockMayBeLost) {
        const auto dock = firstDock();
        if (dock == island_.anchors.end()) {
            if (dockMayBeLost) return;
            diagnostics_.push_back(
                {code::noDock,
                 {entry_["cityId"].pointer()},
                 fmt::format("{} has no Dock, so {} gets no harbour", island_.id, island_.cityId),
                 fmt::format(R"(add {{"edge": {}, "type": "Dock"}} to its anchors)", edgeForDock())});
            return;
        }
        if (harborIsKnown_ && !dockMayBeLost && !island_.isHarborEdge(dock->edge)) {
            diagnostics_.push_back({code::dockOnCliff,
                                    {dock->pointer + "/edge"},
                                    fmt::format("the Dock of {} is on edge {}, which is no harbour edge, so "
                                                "it stands on top of the cliff",
                                                island_.id, dock->edge),
                                    harborEdges(island_)});
        }
        for (auto extra = dock + 1; extra != island_.anchors.end(); ++extra) {
            if (extra->type != dockType) continue;
            diagnostics_.push_back(
                {code::extraDock,
                 {extra->pointer},
                 fmt::format("{} has more than one Dock, and only the first is the harbour of {}", island_.id,
                             island_.cityId),
                 "remove this one, or add \"extra-dock\" to the island's allow list to keep it as scenery",
                 Note{"the harbour's Dock is here", {dock->pointer}}});
        }
    }

    Island& island_;
    const Field& entry_;
    Diagnostics& diagnostics_;
    std::size_t edgeCount_;
    bool harborIsKnown_ = false;
};

}  // namespace

void readLandmarks(Island& island, const Field& entry, Diagnostics& diagnostics) {
    LandmarkReader(island, entry, diagnostics).read();
}

}  // namespace baker
