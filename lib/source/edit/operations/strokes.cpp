#include "source/edit/operations/strokes.hpp"

#include "geometry/repair.hpp"
#include "geometry/rings.hpp"
#include "geometry/simplify.hpp"
#include "source/edit/operations/shores.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

Ring withoutRepeats(Ring ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    return withoutClosingVertex(std::move(ring));
}

Ring inCentimetres(Ring ring) {
    for (Point& vertex : ring) vertex = rounded(toMetres(vertex));
    return withoutRepeats(std::move(ring));
}

/// The largest loop of a stroke that may cross itself.
Ring untangled(Edit& edit, const Ring& stroke) {
    if (isValid({stroke})) return stroke;
    const std::vector<Polygon> loops = repairedUnion(std::array{Polygon{stroke}});
    if (loops.empty()) refuse("that outline has no area");
    // A stroke that overshoots its start leaves a small loop, which nobody meant.
    if (loops.size() > 1 && areaOf(loops[1].front()) > areaOf(loops[0].front()) / 20)
        edit.remark("the outline crosses itself, so only its largest loop is kept");
    return loops.front().front();
}

}  // namespace

Ring outlineDrawn(Edit& edit, std::size_t most) {
    const Ring stroke = withoutRepeats(edit.request.points("polygon", 3));
    const double tolerance = edit.request.numberOr(0, "tolerance", {0, 100'000});
    Ring ring = untangled(edit, stroke);
    for (double leeway = tolerance; leeway > 0; leeway = ring.size() > most ? 2 * leeway + 0.01 : 0) {
        ring = simplified({{ring}}, leeway).front().front();
        if (leeway > 1e6) break;
    }
    if (ring.size() > most) refuse("that outline has {} vertices, but the limit is {}", ring.size(), most);
    // Clicks that have snapped to a neighbour's vertices keep their millimetres.
    if (tolerance == 0 && jsonOf(ring) == edit.request["polygon"]) return ring;
    const Ring tidied = inCentimetres(ring);
    return isValid({tidied}) ? tidied : ring;
}

}  // namespace baker::editing
