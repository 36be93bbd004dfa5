// SPDX-License-Identifier: MIT
// No way between two places is shorter than the difference of their distances from a landmark: Goldberg and
// Harrelson, "Computing the shortest path: A* search meets graph theory", 2005. The distances are a point's,
// past land alone, so the bound holds for any ship and among any obstacles.
#pragma once

#include <landbake/detail/water.hpp>

namespace landbake::detail {

/// What the landmarks tell of the ways to one place.
class Bearings {
public:
    Bearings() = default;
    Bearings(const Water& water, MeshPoint place) : at_(place.at) {
        most_.fill(SurveyRecord::farthest);
        if (water.survey.empty()) return;
        survey_ = water.survey[0];
        distances_ = water.distances.data();
        for (const std::uint32_t corner : water.triangles[place.triangle].corners) {
            // Each distance was rounded down, and so is this.
            const int apart =
                static_cast<int>(std::min(distance(at_, water.points[corner]) / survey_.unit, 1e6)) + 2;
            for (std::uint32_t k = 0; k < survey_.landmarks; ++k) {
                const int own = distances_[std::size_t{corner} * survey_.landmarks + k];
                least_[k] = static_cast<std::int16_t>(std::max<int>(least_[k], own - apart));
                most_[k] = static_cast<std::int16_t>(std::min<int>(most_[k], own + apart));
            }
        }
    }

    Point at() const { return at_; }

    /// No way from a corner of the water to the place is shorter than this many millimetres.
    double leastFrom(std::uint32_t corner) const {
        if (distances_ == nullptr) return 0;
        // A whole row is the quickest to read. What lies past the corner's own is within the widest bounds.
        const std::int16_t* row = distances_ + std::size_t{corner} * survey_.landmarks;
        std::int16_t gap = 0;
        for (std::size_t k = 0; k < SurveyRecord::mostLandmarks; ++k) {
            gap = std::max(gap, std::max(static_cast<std::int16_t>(row[k] - most_[k]),
                                         static_cast<std::int16_t>(least_[k] - row[k])));
        }
        return static_cast<double>(gap) * survey_.unit;
    }

private:
    Point at_;
    SurveyRecord survey_{};
    const std::int16_t* distances_ = nullptr;
    /// The place's own distance from each landmark lies between these.
    std::array<std::int16_t, SurveyRecord::mostLandmarks> least_{}, most_{};
};

}  // namespace landbake::detail
