#include "source/reader/read_ships.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"

namespace baker {
namespace {

/// The defaults that go by a ship's speed, which a schema cannot give.
constexpr double secondsToFullSpeed = 5, secondsToStop = 3;

std::optional<Diagnostic> faultOfHull(const Field& ship, std::size_t index) {
    const auto fault = [&](const Field& place, std::string_view what, const char* hint) {
        return Diagnostic{code::schema,
                          {place.pointer()},
                          fmt::format("settings.fleet.ships[{}] has {}", index, what),
                          hint};
    };
    const Field length = ship["length"];
    const Field beam = ship["beam"];
    if (ship["radius"].isGiven()) {
        if (!length.isGiven() && !beam.isGiven()) return std::nullopt;
        return fault(ship["radius"],
                     length.isGiven() ? "both a radius and a length" : "both a radius and a beam",
                     R"(keep either "radius", or "length" and "beam")");
    }
    if (!length.isGiven() && !beam.isGiven())
        return fault(ship, "no hull", R"(add "radius", or "length" and "beam")");
    if (!beam.isGiven()) return fault(ship, "a length but no beam", R"(add "beam", its width in metres)");
    if (!length.isGiven()) return fault(ship, "a beam but no length", R"(add "length", in metres)");
    if (*beam <= *length) return std::nullopt;
    return fault(beam, fmt::format("a beam of {}, but a length of only {}", metres(*beam), metres(*length)),
                 "swap the two");
}

}  // namespace

Json readShips(const Field& ships, Diagnostics& diagnostics) {
    Json sound = Json::array();
    // The elements of a list that is too long have not been judged.
    for (std::size_t i = 0; i < ships.size() && ships.isSound(); ++i) {
        const Field given = ships.element(i);
        if (const std::optional<Diagnostic> fault = faultOfHull(given, i)) {
            diagnostics.push_back(*fault);
            continue;
        }
        const double speed = *given["speed"];
        Json ship = defaultsOf(definition("ship"));
        ship["acceleration"] = speed / secondsToFullSpeed;
        ship["braking"] = speed / secondsToStop;
        ship.update(*given);
        sound.push_back(std::move(ship));
    }
    return sound;
}

landbake::ShipSpec toShipSpec(const Json& ship) {
    return {.radius = ship.value("radius", 0.0),
            .length = ship.value("length", 0.0),
            .beam = ship.value("beam", 0.0),
            .speed = ship["speed"],
            .acceleration = ship["acceleration"],
            .braking = ship["braking"],
            .turnRadius = ship["turnRadius"],
            .canGoAstern = ship["astern"]};
}

}  // namespace baker
