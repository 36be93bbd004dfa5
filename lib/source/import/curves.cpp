#include "source/import/curves.hpp"

namespace baker {
namespace {

/// Adds the vertices between the ends of a cubic curve.
void addInnerVertices(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double tolerance, std::vector<Vec2>& vertices) {
    if (std::max(distanceToSegment(b, a, d), distanceToSegment(c, a, d)) <= tolerance) return;
    // Wang's formula: the second differences bound how far a chord can stray.
    const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
    const int steps = static_cast<int>(std::min(1000.0, std::ceil(std::sqrt(0.75 * bend / tolerance))));
    for (int step = 1; step < steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const Vec2 middle = lerp(b, c, t);
        vertices.push_back(lerp(lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t), t));
    }
}

}  // namespace

Subpath transformed(Subpath subpath, const PlaneTransform& transform) {
    subpath.start = transform(subpath.start);
    for (auto& [end, handles] : subpath.segments) {
        end = transform(end);
        if (handles) handles = {transform(handles->first), transform(handles->second)};
    }
    return subpath;
}

Box reachOf(const Subpath& subpath) {
    Box box;
    bool isNear = true;
    const auto add = [&](Vec2 point) {
        isNear = isNear && std::abs(point.x) + std::abs(point.z) < 1e15;
        box = box.with(point);
    };
    add(subpath.start);
    for (const auto& [end, handles] : subpath.segments) {
        add(end);
        if (!handles) continue;
        add(handles->first);
        add(handles->second);
    }
    return isNear ? box : Box{};
}

std::vector<Vec2> flattened(const Subpath& subpath, double tolerance, std::size_t most) {
    std::vector<Vec2> vertices{subpath.start};
    for (const auto& [end, handles] : subpath.segments) {
        if (vertices.size() > most) return vertices;
        if (handles)
            addInnerVertices(vertices.back(), handles->first, handles->second, end, tolerance, vertices);
        vertices.push_back(end);
    }
    // Relative coordinates add up to an end that misses the start by their last digits.
    const auto isSame = [&](Vec2 a, Vec2 b) { return length(a - b) < tolerance / 100; };
    vertices.erase(std::unique(vertices.begin(), vertices.end(), isSame), vertices.end());
    if (vertices.size() > 1 && length(vertices.front() - vertices.back()) < tolerance / 2)
        vertices.pop_back();
    return vertices;
}

}  // namespace baker
