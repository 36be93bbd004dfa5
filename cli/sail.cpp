#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "build/land_file.hpp"
#include "build/publish/file_guard.hpp"
#include "commands.hpp"
#include "inspect/report/trial_report.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

/// The track is made in memory, and read back before another replaces it.
constexpr std::size_t mostTrackRows = 4'000'000;

void checkTrackMayBeWritten(const SailFlags& flags, const TrialOptions& options) {
    if (const std::size_t rows = options.ships * (options.seconds + 1); rows > mostTrackRows) {
        throw CallError(
            fmt::format("the track would have {} rows, but the limit is {}: lower --ships or --minutes",
                        grouped(rows), grouped(mostTrackRows)));
    }
    FileGuard guard(flags.force);
    guard.addInputs({flags.file});
    guard.checkWrite(flags.track, FileKind::TrialTrack);
}

Trial runWithProgress(const landbake::World& world, const TrialOptions& options) {
    ProgressBar bar("sailing");
    return runTrial(world, options, [&](double share) { bar.show(share); });
}

}  // namespace

Exit sail(const SailFlags& flags) {
    const TrialOptions options{.ships = flags.ships,
                               .seconds = static_cast<std::size_t>(std::lround(flags.minutes * 60)),
                               .seed = flags.seed,
                               .keepsTrack = !flags.track.empty()};
    // Now too, so that a wrong name is not found only after a long run.
    if (options.keepsTrack) checkTrackMayBeWritten(flags, options);
    const LandFile file = openLandFile(flags.file);
    const Trial trial = runWithProgress(file.world(), options);
    if (options.keepsTrack) {
        checkTrackMayBeWritten(flags, options);
        replaceFile(flags.track, trial.track);
    }
    printResult(flags.json ? trialAsJson(trial) : trialAsText(trial));
    if (trial.track.size() > limit::trackBytes) {
        printAside(fmt::format("landbake: note: {} is larger than the {} MiB that `preview --track` reads\n",
                               printable(flags.track.string()), limit::trackBytes >> 20U));
    }
    return trial.passes() ? Exit::Done : Exit::BadInput;
}

}  // namespace baker::cli
