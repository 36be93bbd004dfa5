#include "inspect/sail/trial.hpp"

#include "inspect/sail/dispatcher.hpp"
#include "inspect/sail/track_rows.hpp"

namespace baker {

double Trial::meanRatio() const {
    double sum = 0;
    for (const Trip& trip : trips) sum += trip.ratio();
    return trips.empty() ? 0 : sum / static_cast<double>(trips.size());
}

std::vector<landbake::ShipSpec> trialSizesOf(const landbake::World& world) {
    const landbake::Settings settings = world.settings();
    std::vector<landbake::ShipSpec> sizes(settings.shipSpecCount());
    for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] = settings.shipSpec(i);
    if (!sizes.empty()) return sizes;
    return {{.radius = 3, .speed = 10, .acceleration = 2, .braking = 3, .turnRadius = 15},
            {.radius = 6, .speed = 8, .acceleration = 1.2, .braking = 2, .turnRadius = 25},
            {.radius = 10, .speed = 6, .acceleration = 0.8, .braking = 1.2, .turnRadius = 40}};
}

Trial runTrial(const landbake::World& world, const TrialOptions& options,
               const std::function<void(double)>& onProgress) {
    constexpr std::size_t stepsInSecond = 10;
    constexpr double stepSeconds = 1.0 / stepsInSecond;
    Trial trial{.options = options, .sizes = trialSizesOf(world)};
    landbake::Result<landbake::Fleet> made = landbake::Fleet::create(world, options.seed);
    requireOk(made.status);
    landbake::Fleet& fleet = made.value;
    Dispatcher dispatcher(world, fleet, trial);

    std::vector<landbake::ShipSpec> specs(trial.ships.size());
    std::ranges::transform(trial.ships, specs.begin(),
                           [&](const TrialShip& ship) { return trial.sizes[ship.size]; });
    Lookout lookout(world, specs);
    std::vector<landbake::ShipPose> poses(specs.size());
    const auto logSecond = [&](std::size_t second) {
        lookout.watchHeadway(second, poses);
        for (std::size_t i = 0; i < poses.size() && options.keepsTrack; ++i)
            addTrackRow(trial.track, second, i, specs[i], poses[i]);
        if (onProgress) onProgress(static_cast<double>(second) / static_cast<double>(options.seconds + 1));
    };
    if (options.keepsTrack) trial.track = trialTrackHeader;
    for (std::size_t step = 0;; ++step) {
        const double time = static_cast<double>(step) / stepsInSecond;
        for (std::uint32_t ship = 0; ship < poses.size(); ++ship) {
            const landbake::ShipState state = *fleet.state(ship);
            poses[ship] = {state.position, state.heading, state.velocity};
        }
        lookout.watchHulls(time, poses);
        if (step % stepsInSecond == 0) logSecond(step / stepsInSecond);
        if (step == options.seconds * stepsInSecond) break;
        const auto events = fleet.update(stepSeconds, trialMask);
        requireOk(events.status);
        for (const landbake::ShipEvent event : *events) dispatcher.answer(event, time);
        requireOk(fleet.move(stepSeconds));
    }
    trial.mishaps = lookout.mishaps();
    return trial;
}

}  // namespace baker
