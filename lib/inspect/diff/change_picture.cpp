#include "inspect/diff/change_picture.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"
#include "export/images/svg.hpp"

namespace baker {
namespace {

// Pixels.
constexpr double pageWidth = 960, keyHeight = 32, overviewHeight = 480, closeUpHeight = 400;
constexpr std::size_t closeUpColumns = 2, mostCloseUps = 6;
/// Metres across.
constexpr double leastCloseUp = 200;

constexpr std::string_view pictureStyle = R"(<style>
text { font: 13px sans-serif; fill: #e8eef2 }
path, circle { fill: none; fill-rule: evenodd; stroke-width: 1.5; stroke-linejoin: round }
.sea { fill: #10283c; stroke: #46607a }
.same { fill: #34495a }
.was { stroke: #ff8a80; stroke-dasharray: 5 3 }
.is { fill: #2f5d46; stroke: #7ee2a8 }
.was-beach { stroke: #ff8a80; stroke-width: 9; opacity: 0.45 }
.beach { stroke: #f2d68a; stroke-width: 3.5 }
.from { stroke: #ff8a80 }
.to { fill: #fff }
.move { stroke: #fff }
.break { stroke: #ff4040; stroke-width: 3.5 }
</style>
)";

constexpr std::string_view pictureKey =
    R"(<path class="was" d="M14 16h28"/><text x="50" y="21">old shore</text>
<path class="is" d="M140 9h28v14h-28z"/><text x="176" y="21">new shore</text>
<path class="was-beach" d="M272 16h28"/><text x="308" y="21">old harbour</text>
<path class="beach" d="M412 16h28"/><text x="448" y="21">new harbour</text>
<circle class="from" cx="562" cy="16" r="4"/><path class="move" d="M566 16h20"/><circle class="to" cx="588" cy="16" r="4"/><text x="600" y="21">was, is</text>
<path class="break" d="M680 10l12 12m0 -12l-12 12"/><text x="702" y="21">lost or cut off</text>
)";

/// A part of the sea, fitted into a part of the page.
class Panel {
public:
    Panel(const Box& sea, Vec2 corner, Vec2 size, Handedness handedness)
        : centre_(sea.centre()),
          corner_(corner),
          size_(size),
          handedness_(handedness),
          pixelsPerMetre_(
              0.82 * std::min(size.x / std::max(sea.size().x, 1.0), size.z / std::max(sea.size().z, 1.0))) {}

    void addIsland(const IslandVersion& island, std::string_view style) {
        const Box box = Box::of(island.outline());
        const Vec2 gap = (box.centre() - centre_) * (2 * pixelsPerMetre_);
        const Vec2 reach = size_ + box.size() * pixelsPerMetre_;
        if (std::abs(gap.x) > reach.x || std::abs(gap.z) > reach.z) return;
        content_ +=
            fmt::format("<path class=\"{}\" d=\"{}\"><title>{}</title></path>\n", style,
                        pathData(island.rings, [&](Point vertex) { return onPage(toMetres(vertex)); }),
                        xmlText(island.id()));
    }

    void addBeach(const IslandVersion& island, std::string_view style) {
        std::vector<Vec2> line;
        for (std::size_t i = 0; i <= island.view.harborWidth(); ++i)
            line.push_back(toMetres(island.outline()[(island.harborEdge() + i) % island.outline().size()]));
        addLine(line, style);
    }

    void addMarks(const Change& change) {
        if (change.from && change.to) addLine({*change.from, *change.to}, "move");
        if (change.from && change.kind.isBreak) {
            const Vec2 at = onPage(*change.from);
            content_ += fmt::format("<path class=\"break\" d=\"M{:.1f} {:.1f}l14 14m0 -14l-14 14\"/>\n",
                                    at.x - 7, at.z - 7);
        } else if (change.from) {
            addDot(*change.from, "from", change);
        }
        if (change.to) addDot(*change.to, "to", change);
        if (const std::optional<Vec2> spot = change.to ? change.to : change.from;
            spot && !change.label.empty()) {
            content_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"end\">{}</text>\n",
                                    onPage(*spot).x - 9, onPage(*spot).z + 4, xmlText(change.label));
        }
    }

    std::string svg(std::string_view title) const {
        return fmt::format(
            R"(<svg x="{0}" y="{1}" width="{2}" height="{3}"><rect class="sea" width="{2}" height="{3}"/>
{4}<text x="12" y="22">{5}</text><text x="12" y="{6}">{7} across</text></svg>
)",
            corner_.x, corner_.z, size_.x, size_.z, content_, xmlText(title), size_.z - 12,
            metres(std::round(size_.x / pixelsPerMetre_)));
    }

private:
    /// To a tenth of a pixel.
    Vec2 onPage(Vec2 point) const {
        const Vec2 exact = size_ * 0.5 + fromAbove(point - centre_, handedness_) * pixelsPerMetre_;
        return {std::round(exact.x * 10) / 10, std::round(exact.z * 10) / 10};
    }

    void addLine(const std::vector<Vec2>& points, std::string_view style) {
        content_ += fmt::format(R"(<path class="{}" d="M)", style);
        for (const Vec2 point : points) content_ += fmt::format(" {} {}", onPage(point).x, onPage(point).z);
        content_ += "\"/>\n";
    }

    void addDot(Vec2 point, std::string_view style, const Change& change) {
        content_ +=
            fmt::format("<circle class=\"{}\" cx=\"{}\" cy=\"{}\" r=\"4\"><title>{}</title></circle>\n",
                        style, onPage(point).x, onPage(point).z, xmlText(change.message));
    }

    Vec2 centre_, corner_, size_;
    Handedness handedness_;
    double pixelsPerMetre_;
    std::string content_;
};

Polygon ringsOfIsland(const Edition& edition, const std::string& id) {
    const auto island = std::ranges::find(edition.islands, id, &IslandVersion::id);
    return island == edition.islands.end() ? Polygon() : island->rings;
}

/// `box`, with the edges at each vertex that `other` does not have.
Box boxOfOwnEdges(const Polygon& rings, const Polygon& other, Box box) {
    std::set<Point> shared;
    for (const Ring& ring : other) shared.insert(ring.begin(), ring.end());
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (!shared.contains(ring[i]))
                box = box.with(Box::of(before(ring, i), after(ring, i))).with(toMetres(ring[i]));
        }
    }
    return box;
}

class ChangePicture {
public:
    ChangePicture(const Edition& before, const Edition& after, const Changes& changes)
        : before_(before), after_(after), changes_(changes) {
        // What needs attention comes first. A longer route says nothing of the island that it starts from.
        for (const bool isUrgent : {true, false}) {
            for (const Change& change : changes) {
                const bool isWanted = isUrgent ? change.kind.isBreak || !change.fix.empty()
                                               : change.kind.name != change::routeLonger.name;
                if (isWanted && !change.island.empty() && changed_.insert(change.island).second)
                    closeUps_.push_back(change.island);
            }
        }
        closeUps_.resize(std::min(closeUps_.size(), mostCloseUps));
        for (const Edition* edition : {&before, &after}) {
            for (const IslandVersion& island : edition->islands)
                whole_ = whole_.with(Box::of(island.outline()));
        }
    }

    std::string write() const {
        std::string panels = draw(whole_.isEmpty() ? Box::around({}, 100) : whole_, {0, keyHeight},
                                  {pageWidth, overviewHeight}, false)
                                 .svg(counted(changed_.size(), "island") + " changed");
        const Vec2 size{
            pageWidth / static_cast<double>(std::clamp<std::size_t>(closeUps_.size(), 1, closeUpColumns)),
            closeUpHeight};
        double height = keyHeight + overviewHeight;
        for (std::size_t i = 0; i < closeUps_.size(); ++i) {
            if (i % closeUpColumns == 0) height += size.z;
            const Vec2 corner{size.x * static_cast<double>(i % closeUpColumns), height - size.z};
            panels += draw(areaOfChange(closeUps_[i]), corner, size, true).svg(shortened(closeUps_[i]));
        }
        return fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
{2}<rect class="sea" width="{0}" height="{1}"/>
{3}{4}</svg>
)",
            pageWidth, height, pictureStyle, pictureKey, panels);
    }

private:
    /// The edges that only one version of an island has, and its marks; failing those, all of it.
    Box areaOfChange(const std::string& id) const {
        const Polygon was = ringsOfIsland(before_, id);
        const Polygon is = ringsOfIsland(after_, id);
        Box area = boxOfOwnEdges(is, was, boxOfOwnEdges(was, is, {}));
        for (const Change& change : changes_) {
            for (const std::optional<Vec2>& spot : {change.from, change.to}) {
                if (spot && change.island == id) area = area.with(*spot);
            }
        }
        if (area.isEmpty()) area = boxOfOwnEdges(is, {}, {});
        return area.with(Box::around(area.centre(), leastCloseUp / 2));
    }

    Panel draw(const Box& sea, Vec2 corner, Vec2 size, bool isCloseUp) const {
        Panel panel(sea, corner, size, after_.world.settings().handedness());
        for (const IslandVersion& island : after_.islands)
            panel.addIsland(island, changed_.contains(island.id()) ? "is" : "same");
        for (const IslandVersion& island : before_.islands) {
            if (!changed_.contains(island.id())) continue;
            panel.addIsland(island, "was");
            if (isCloseUp) panel.addBeach(island, "was-beach");
        }
        for (const IslandVersion& island : after_.islands) {
            if (isCloseUp && changed_.contains(island.id())) panel.addBeach(island, "beach");
        }
        for (const Change& change : changes_) {
            if (isCloseUp || change.kind.isBreak) panel.addMarks(change);
        }
        return panel;
    }

    const Edition& before_;
    const Edition& after_;
    const Changes& changes_;
    std::set<std::string> changed_;  ///< Island ids.
    std::vector<std::string> closeUps_;
    Box whole_;
};

}  // namespace

std::string writeChangePicture(const Edition& before, const Edition& after, const Changes& changes) {
    return ChangePicture(before, after, changes).write();
}

}  // namespace baker
