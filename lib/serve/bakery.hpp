// Bakes the texts that the editor sends, with as little work as it can.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "build/build.hpp"
#include "serve/edited_project.hpp"
#include "serve/job_queue.hpp"

namespace baker::serve {

/// The edited map comes first, and then any others of its world.
using BakedMaps = std::shared_ptr<const std::vector<Build>>;

/// Threads may share it. Bakes of one depth take turns, and never wait for those of the other.
class Bakery {
public:
    explicit Bakery(const EditedProject& project);

    /// `depth` is `Check` or `Whole`. The last result is given again while nothing has changed.
    BakedMaps bake(std::vector<MapText> maps, Depth depth);

    /// Rises when a model or an image that some bake has read changes.
    std::size_t inputsRevision();

private:
    struct Lane {
        Digest key{};
        BakedMaps last;
        JobQueue queue;
    };

    std::vector<Build> built(std::vector<MapText> maps, Depth depth);
    void watchInputs(const std::vector<Build>& builds);

    bool isWorld_;
    std::vector<std::filesystem::path> readableFolders_;
    Cache cache_;
    Lane checks_, wholes_;

    std::mutex watching_;  ///< Over all that follows.
    std::map<std::filesystem::path, std::pair<std::uintmax_t, std::filesystem::file_time_type>> stamps_;
    std::size_t inputsRevision_ = 0;
};

}  // namespace baker::serve
