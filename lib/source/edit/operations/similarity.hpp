// Moves, turns and scales what a thing has in the sea's plane.
#pragma once

#include "source/edit/operations/things.hpp"

namespace baker::editing {

/// Scales and turns about a point, and then moves.
struct Similarity {
    Vec2 about, move;
    double turn = 0;  ///< Degrees, from +z toward +x.
    double scale = 1;
    /// Millimetres that points are rounded to. A plain move needs no rounding, and so keeps a shape exactly.
    int step = 10;

    bool isPlainMove() const { return turn == 0 && scale == 1; }
    Vec2 of(Vec2 point) const;
    Point of(Point point) const;
    /// From 0 up to 360.
    Json ofHeading(double heading) const;
};

/// The request's `move`, `turn`, `scale` and `about`. With no `about`, it is `centre`.
Similarity similarityOf(const Request& request, Vec2 centre);

/// Changes every point, heading and plan length of a thing, and writes those whose defaults no longer hold.
/// A wrong value is passed over.
void applyTo(Json& value, Kind kind, const Similarity& similarity);

/// Round all of a thing's points.
Box boxOf(const Json& value, Kind kind);

}  // namespace baker::editing
