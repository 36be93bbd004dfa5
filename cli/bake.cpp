#include <fmt/format.h>

#include "bake_check.hpp"
#include "bake_report.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "build/cache/cached.hpp"
#include "build/cache/receipt.hpp"
#include "build/exports.hpp"
#include "build/project/shared_meshes.hpp"
#include "build/project_folder.hpp"
#include "build/publish/orphans.hpp"
#include "build/publish/publish.hpp"
#include "each_map.hpp"
#include "inspect/report/annotations.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

using Clock = std::chrono::steady_clock;

Outputs filesFor(const Build& build, const Output& output) {
    if (!output.exported) return bakedOutputs(build);
    Outputs files = exportedOutputs(build, *output.exported);
    keepImportSettings(files, output.folder);
    return files;
}

Exit publishAll(std::span<const Outputs> maps, std::span<BakeReport> reports,
                const std::filesystem::path& folder, const FileGuard& guard) {
    if (maps.empty()) return Exit::Done;
    Exit exit = Exit::Done;
    const Publisher publisher(maps, folder, guard, printWaiting);
    for (std::size_t i = 0; i < maps.size(); ++i) {
        try {
            const Clock::time_point start = Clock::now();
            publisher.publish(i);
            reports[i].time += Clock::now() - start;
            printAside(summaryOf(reports[i], maps[i], folder));
        } catch (const CallError& error) {
            printError(error.what());
            exit = Exit::BadCall;
        }
    }
    return exit;
}

void clearOrphans(const std::filesystem::path& folder, const MapFlags& flags, const FileGuard& guard) {
    const FolderLock lock(folder, printWaiting);
    for (const std::filesystem::path& manifest : orphanedManifestsIn(folder, flags.maps)) {
        const RemovedOrphans removed = removeOrphans(manifest, guard);
        printAside(fmt::format("{}: gone from the project; removed {} from {}\n", printable(removed.map),
                               counted(removed.count, "file"), printable(folder.string())));
        for (const std::string& path : removed.kept)
            printAside(fmt::format("landbake: note: kept {}, which may be your own work\n", printable(path)));
    }
}

/// One call's work. Every map is built before any file is written, since the last may read a file that the
/// first would replace.
class Baking {
public:
    Baking(OutputFlags flags, Cache* cache)
        : flags_(std::move(flags)), cache_(cache), guard_(flags_.force), waiting_(flags_.outputs.size()) {
        for (const Output& output : flags_.outputs)
            meshOptions_.push_back(output.exported ? meshOptionsOf(*output.exported) : MeshOptions());
        flags_.meshOptions = meshOptionsForAll(meshOptions_);
        guard_.addInputs(flags_.maps);
    }

    Exit run() {
        const Exit built = forEachMap(flags_, [&](Build& build, bool passed) {
            take(build, passed);
            start_ = Clock::now();
        });
        const Exit exit = std::max(built, publish());
        // A renamed map that fails has no new files, so its old ones stay.
        if (exit == Exit::Done && flags_.hasAllMaps) {
            for (const Output& output : flags_.outputs) clearOrphans(output.folder, flags_, guard_);
        }
        return exit;
    }

    const Receipt& receipt() const { return receipt_; }

private:
    /// What is ready for one output's folder, map by map.
    struct Waiting {
        std::vector<Outputs> maps;
        std::vector<BakeReport> reports;
    };

    void take(Build& build, bool passed) {
        guard_.addInputs(inputsOf(build));
        const bool isForGithub = flags_.format == "github";
        const std::string problems =
            isForGithub ? "" : diagnosticsAsText(build.diagnostics, wantsColor(stderr));
        const std::string annotations = isForGithub ? diagnosticsAsGithub(build.diagnostics) : "";
        printAside(problems);
        printResult(annotations);
        const std::string name = printable(build.source.string());
        if (!passed)
            return printAside(fmt::format("{}: {}{}; nothing was written\n", name, tally(build.diagnostics),
                                          flags_.strict ? " under --strict" : ""));
        makeFiles(build);
        receipt_.results += annotations;
        receipt_.messages += fmt::format("{}{}{}: nothing has changed; {}\n", uncheckedText(build), problems,
                                         name, tally(build.diagnostics));
    }

    /// A map that one output cannot take goes into none, so that they all stay of one bake.
    void makeFiles(Build& build) {
        std::vector<std::pair<Outputs, BakeReport>> made;
        withMeshesForEach(build, meshOptions_, cache_, [&](std::size_t i) {
            Outputs files = filesFor(build, flags_.outputs[i]);
            const Clock::time_point began = std::exchange(start_, Clock::now());
            made.emplace_back(std::move(files),
                              BakeReport{printable(build.source.string()), tally(build.diagnostics),
                                         countsOf(build), std::exchange(build.cacheUse, {}), start_ - began});
        });
        if (cache_ != nullptr) receipt_.addInputs(build);
        for (std::size_t i = 0; i < made.size(); ++i) {
            if (cache_ != nullptr) receipt_.addOutputs(made[i].first, flags_.outputs[i].folder);
            waiting_[i].maps.push_back(std::move(made[i].first));
            waiting_[i].reports.push_back(std::move(made[i].second));
        }
    }

    Exit publish() {
        for (const Waiting& waiting : waiting_) {
            const std::string notes = notesOn(waiting.maps);
            printAside(notes);
            receipt_.messages += notes;
        }
        // The first folder's publisher asks for itself.
        for (std::size_t i = 1; i < waiting_.size(); ++i)
            checkMayPublish(waiting_[i].maps, flags_.outputs[i].folder, guard_, printWaiting);
        Exit exit = Exit::Done;
        for (std::size_t i = 0; i < waiting_.size(); ++i)
            exit = std::max(
                exit, publishAll(waiting_[i].maps, waiting_[i].reports, flags_.outputs[i].folder, guard_));
        return exit;
    }

    OutputFlags flags_;
    Cache* cache_;
    FileGuard guard_;
    std::vector<MeshOptions> meshOptions_;  ///< For each output, as is `waiting_`.
    std::vector<Waiting> waiting_;
    Receipt receipt_;
    Clock::time_point start_ = Clock::now();
};

/// Covers every flag that can change what the call writes, says or keeps.
Digest receiptKeyOf(const OutputFlags& flags) {
    const auto textsOf = [](const std::vector<std::filesystem::path>& paths) {
        std::vector<std::string> texts;
        texts.reserve(paths.size());
        for (const std::filesystem::path& path : paths) texts.push_back(path.string());
        return texts;
    };
    std::vector<std::filesystem::path> readable = flags.readableFolders;
    for (const std::filesystem::path& map : flags.maps)
        readable.push_back(projectFolderOf(map.parent_path()));
    std::vector<Call> calls;
    std::vector<std::filesystem::path> folders = {std::filesystem::current_path()};
    for (const Output& output : flags.outputs) {
        calls.push_back(callOf(output));
        folders.push_back(output.folder);
    }
    return keyOf("receipt", calls, textsOf(flags.maps), textsOf(readable), textsOf(folders), flags.isWorld,
                 flags.strict, flags.format, flags.cache.megabytes, wantsColor(stderr));
}

bool hasLeftovers(const OutputFlags& flags) {
    return std::ranges::any_of(flags.outputs, [&](const Output& output) {
        return holdsLitter(output.folder) ||
               (flags.hasAllMaps && !orphanedManifestsIn(output.folder, flags.maps).empty());
    });
}

}  // namespace

Exit writeOutputs(const OutputFlags& flags) {
    for (const Output& output : flags.outputs) checkNoClash(flags.maps, output.folder);
    if (flags.check) return checkOutputs(flags);
    if (flags.cache.folder.empty()) return Baking(flags, nullptr).run();

    const JobLimit jobs(flags.jobs);
    Cache cache(flags.cache);
    const Digest key = receiptKeyOf(flags);
    if (const std::optional<std::string> bytes = cache.find(key); bytes && !hasLeftovers(flags)) {
        if (const auto last = fromRawBytes<Receipt>(*bytes); last.stillHolds()) {
            printAside(last.messages);
            printResult(last.results);
            return Exit::Done;
        }
    }
    Baking baking(flags, &cache);
    const Exit exit = baking.run();
    if (exit == Exit::Done) cache.keep(key, rawBytesOf(baking.receipt()));
    cache.trim();
    return exit;
}

Exit bake(const BakeFlags& flags) {
    return writeOutputs({flags, {{flags.folder}}, flags.check, flags.force});
}

Exit exportMaps(const ExportFlags& flags) {
    checkExportOptions(flags);
    return writeOutputs({flags, {{flags.folder, flags}}, flags.check, flags.force});
}

}  // namespace baker::cli
