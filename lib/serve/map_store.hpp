// The project's maps on disk. A request gives a map's name, never a path, so it can reach no other file.
#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

#include "serve/edited_project.hpp"

namespace baker::serve {

struct NamedMap {
    std::string name;  ///< Its path from the project's folder.
    std::filesystem::path path;
};

struct StoredMap {
    std::string revision;  ///< A hash of the bytes, or "" for a missing file, which reads as an empty map.
    std::string bytes;
};

/// Threads may share it. What takes a name throws `Refusal` for one that `list` has never given, and
/// `CallError` for a map that now leads out of the project's bounds.
class MapStore {
public:
    /// Throws `CallError` for a map that is a folder, a device or a pipe, or is out of bounds.
    explicit MapStore(const EditedProject& project);

    /// With the maps that the project's folders hold now. One that has gone from them is left out, unless it
    /// has been opened.
    std::vector<NamedMap> list();

    NamedMap find(const std::string& name);
    const std::string& firstName() const { return firstName_; }

    StoredMap open(const std::string& name);

    struct Saved {
        bool isDone;
        std::string revision;  ///< The file's, whether or not it was replaced.
    };
    /// Replaces the file at one stroke, unless its revision is other than `over`.
    Saved save(const std::string& name, std::string_view bytes, const std::string& over);

    /// An empty map beside the first, with its settings. It is never written over a file.
    NamedMap create(const std::string& title);

    /// Whether one of the project's folders holds it.
    bool isInFolders(const NamedMap& map) const;

private:
    struct Known {
        NamedMap map;
        bool staysListed = false;
    };

    bool isInBounds(const std::filesystem::path& path) const;
    void checkIsInBounds(const NamedMap& map) const;
    std::vector<std::filesystem::path> mapsInFolders() const;
    NamedMap named(const std::filesystem::path& path) const;
    NamedMap add(const std::filesystem::path& path, bool staysListed);

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> mapFolders_, bounds_;
    std::string firstName_;
    std::mutex knowing_;
    std::vector<Known> known_;
    std::mutex saving_;
};

/// Throws `CallError` for a file that is there and cannot be read.
StoredMap readMap(const std::filesystem::path& path);

}  // namespace baker::serve
