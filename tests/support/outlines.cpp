#include "support/outlines.hpp"

#include <fmt/format.h>

#include <map>
#include <numbers>
#include <set>

#include "support/dice.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

using Outline = std::vector<Vec2>;
constexpr double fullTurn = 2 * std::numbers::pi;

Vec2 polar(double radius, double angle) { return Vec2{std::cos(angle), std::sin(angle)} * radius; }

Outline star(Dice& dice) {
    const int corners = 2 * dice.count(3, 40);
    const double radius = dice.scale(3, 3000);
    const double inner = dice.between(0.05, 0.95);
    const double noise = dice.count(0, 1) * 0.45;
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const double reach = radius * (i % 2 == 0 ? 1 : inner) * (1 + dice.between(-noise, noise));
        outline.push_back(polar(reach, fullTurn * (i + dice.between(-noise, noise)) / corners));
    }
    return outline;
}

Outline comb(Dice& dice) {
    const int teeth = dice.count(2, 25);
    const double width = std::round(dice.scale(1, 80));
    const double gap = dice.scale(0.02, 40);
    const double spine = std::round(dice.scale(2, 100));
    const double reach = std::round(dice.scale(5, 300));
    const double ragged = dice.count(0, 1) * 0.8;
    Outline outline{{0, -spine}, {teeth * (width + gap) - gap, -spine}};
    for (int i = teeth - 1; i >= 0; --i) {
        const double x = i * (width + gap);
        const double tip = reach * (1 - dice.between(0, ragged));
        outline.insert(outline.end(), {{x + width, 0}, {x + width, tip}, {x, tip}, {x, 0}});
    }
    return outline;
}

Outline spiral(Dice& dice) {
    const int perTurn = dice.count(4, 24);
    const int steps = static_cast<int>(perTurn * dice.between(1, 4));
    const double pitch = dice.scale(5, 200);
    const double width = pitch * dice.between(0.1, 0.95);
    const auto at = [&](int i, double out) {
        return polar(pitch * (1 + 1.0 * i / perTurn) + out, fullTurn * i / perTurn);
    };
    Outline outline;
    for (int i = 0; i <= steps; ++i) outline.push_back(at(i, width));
    for (int i = steps; i >= 0; --i) outline.push_back(at(i, 0));
    return outline;
}

/// Grows a blob tile by tile, never closing a hole or touching at a corner, and walks round it.
Outline tileTraced(Dice& dice) {
    using Tile = std::pair<int, int>;
    const std::array<Tile, 8> round{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::vector<Tile> tiles{{0, 0}};
    std::set<Tile> filled{{0, 0}};
    const auto plus = [](Tile a, Tile b) { return Tile{a.first + b.first, a.second + b.second}; };
    for (int tries = dice.count(5, 900); tries > 0; --tries) {
        const Tile from = tiles[dice.below(tiles.size())];
        const Tile tile = plus(from, round[2 * dice.below(4)]);
        int changes = 0;
        for (std::size_t k = 0; k < 8; ++k) {
            if (filled.contains(plus(tile, round[k])) != filled.contains(plus(tile, after(round, k))))
                ++changes;
        }
        if (changes == 2 && filled.insert(tile).second) tiles.push_back(tile);
    }

    const std::array<Tile, 4> corners{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    std::map<Tile, Tile> next;
    for (const Tile& tile : tiles) {
        for (std::size_t k = 0; k < 4; ++k) {
            if (!filled.contains(plus(tile, round[2 * k])))
                next[plus(tile, corners[k])] = plus(tile, after(corners, k));
        }
    }
    const double side = std::array{1.0, 2.0, 4.0, 5.0, 8.0, 10.0, 14.0, 19.0, 28.0, 32.0}[dice.below(10)];
    const bool keepsStraightCorners = dice.count(0, 1) == 1;
    Outline outline;
    Tile corner = next.begin()->first;
    for (std::size_t i = 0; i < next.size(); ++i, corner = next[corner]) {
        const Tile middle = next[corner];
        const bool isStraight = plus(corner, next[middle]) == plus(middle, middle);
        if (keepsStraightCorners || !isStraight)
            outline.push_back({middle.first * side, middle.second * side});
    }
    return outline;
}

Outline nearlyCollinear(Dice& dice) {
    const int sides = dice.count(3, 6);
    const int steps = dice.count(2, 30);
    const double radius = dice.scale(10, 1000);
    const double wobble = dice.scale(0.0003, 0.05);
    Outline outline;
    for (int i = 0; i < sides; ++i) {
        const Vec2 from = polar(radius, fullTurn * i / sides);
        const Vec2 to = polar(radius, fullTurn * (i + 1) / sides);
        for (int k = 0; k < steps; ++k) {
            outline.push_back(lerp(from, to, 1.0 * k / steps) +
                              leftOf(unit(to - from)) * dice.between(-wobble, wobble));
        }
    }
    return outline;
}

Outline raggedCoast(Dice& dice) {
    const int corners = dice.count(20, 300);
    const double roughness = dice.scale(0.01, 0.3);
    const double radius = dice.scale(20, 6000);
    double swell = 0;
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        swell = std::clamp(swell + dice.between(-roughness, roughness), -1.5, 0.9);
        outline.push_back(polar(radius * std::exp(swell), fullTurn * (i + dice.between(0, 0.8)) / corners));
    }
    return outline;
}

}  // namespace

Generated generateIsland(unsigned seed) {
    using Kind = std::pair<const char*, Outline (*)(Dice&)>;
    const std::array<Kind, 6> kinds{{{"star", star},
                                     {"comb", comb},
                                     {"spiral", spiral},
                                     {"tile-traced", tileTraced},
                                     {"nearly collinear", nearlyCollinear},
                                     {"ragged coast", raggedCoast}}};
    Dice dice(seed);
    const auto [kind, draw] = kinds[seed % kinds.size()];
    Generated island{kind, std::string(sizeNames[dice.below(sizeNames.size())]), draw(dice)};
    const Vec2 axis = polar(1, std::array{0.0, fullTurn / 8, dice.between(0, fullTurn)}[dice.below(3)]);
    for (Vec2& point : island.outline) point = toMetres(toGrid(axis * point.x + leftOf(axis) * point.z));
    island.harborEdge = dice.below(island.outline.size());
    island.harborWidth = dice.below(island.outline.size() + 1);
    island.dockEdge = dice.below(island.outline.size());
    island.dockT = dice.count(0, 8) / 8.0;
    return island;
}

std::string Generated::text() const {
    return mapText(islandText(
        "a", size, textOf(outline),
        fmt::format(
            R"("harborEdge": {}, "harborWidth": {}, "anchors": [{{"edge": {}, "t": {}, "type": "Dock"}}])",
            harborEdge, harborWidth, dockEdge, dockT)));
}

Generated Generated::moved(Vec2 by) const {
    Generated other = *this;
    for (Vec2& point : other.outline) point = point + by;
    return other;
}

Generated Generated::reversed() const {
    const std::size_t count = outline.size();
    const auto renumbered = [&](std::size_t edge) { return (2 * count - 2 - edge % count) % count; };
    Generated other = *this;
    std::ranges::reverse(other.outline);
    other.harborEdge = renumbered(harborEdge + count + harborWidth - 1);
    other.dockEdge = renumbered(dockEdge);
    other.dockT = 1 - dockT;
    return other;
}

}  // namespace baker::test
