#pragma once

#include "source/edit/operations/shores.hpp"

namespace baker::editing {

/// A ring whose places are metres along it from its first vertex.
class Coastline {
public:
    explicit Coastline(const Ring& ring) : ring_(ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) starts_.push_back(starts_.back() + lengthOf(ring, i));
        if (perimeter() == 0) refuse("this shore has no length; mend that first");
    }

    double perimeter() const { return starts_.back(); }
    double wrapped(double metres) const { return metres - perimeter() * std::floor(metres / perimeter()); }
    double metresTo(RingPlace place) const {
        return starts_[place.edge] + place.t * lengthOf(ring_, place.edge);
    }
    double metresTo(Point point) const { return metresTo(nearestOn(ring_, point)); }
    Vec2 spotAt(double metres) const { return pointAt(ring_, placeAt(metres)); }

    RingPlace placeAt(double metres) const {
        const double along = std::clamp(wrapped(metres), 0.0, std::nextafter(perimeter(), 0.0));
        const auto edge =
            static_cast<std::size_t>(std::ranges::upper_bound(starts_, along) - starts_.begin() - 1);
        return {edge, (along - starts_[edge]) / lengthOf(ring_, edge)};
    }

    /// Its `most` may be past the first vertex.
    Interval stretchOf(EdgeRun run) const {
        const std::size_t end = run.first + run.count;
        return {starts_[run.first],
                end > ring_.size() ? perimeter() + starts_[end - ring_.size()] : starts_[end]};
    }

    /// The shorter way round.
    Interval stretchBetween(Point from, Point to) const {
        const double way = std::remainder(metresTo(to) - metresTo(from), perimeter());
        const double start = metresTo(way < 0 ? to : from);
        return {start, start + std::abs(way)};
    }

private:
    Ring ring_;
    std::vector<double> starts_ = {0};
};

inline double widthOf(Interval stretch) { return stretch.most - stretch.least; }

}  // namespace baker::editing
