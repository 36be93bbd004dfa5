#include "serve/bakery.hpp"

#include "base/files.hpp"

namespace baker::serve {
namespace {

/// All missing files have the same.
auto stampOf(const std::filesystem::path& path) {
    std::error_code missing;
    return std::pair(std::filesystem::file_size(path, missing),
                     std::filesystem::last_write_time(path, missing));
}

/// With room for what the other depth, the other maps and an undo will ask for.
CacheOptions inMemory(CacheOptions options) {
    options.isInMemory = true;
    options.spareMegabytes = 200;
    return options;
}

Digest keyOfTexts(const std::vector<MapText>& maps, std::size_t inputsRevision) {
    std::string key = std::to_string(inputsRevision);
    for (const auto& [path, text] : maps) key += " " + path.string() + toHex(digestOf(text));
    return digestOf(key);
}

}  // namespace

Bakery::Bakery(const EditedProject& project)
    : isWorld_(project.isWorld), readableFolders_(project.readableFolders), cache_(inMemory(project.cache)) {}

BakedMaps Bakery::bake(std::vector<MapText> maps, Depth depth) {
    Lane& lane = depth == Depth::Whole ? wholes_ : checks_;
    BakedMaps result;
    lane.queue.run([&] {
        if (const Digest key = keyOfTexts(maps, inputsRevision()); !lane.last || key != lane.key) {
            lane.last.reset();
            lane.last = std::make_shared<const std::vector<Build>>(built(std::move(maps), depth));
            lane.key = key;
            watchInputs(*lane.last);
        }
        result = lane.last;
    });
    return result;
}

std::vector<Build> Bakery::built(std::vector<MapText> maps, Depth depth) {
    const RunOptions options{.depth = depth, .cache = &cache_, .readableFolders = readableFolders_};
    if (isWorld_) return buildFirstInWorld(std::move(maps), options);
    std::vector<Build> alone;
    alone.push_back(buildText(maps[0].path, std::move(maps[0].text), options));
    return alone;
}

void Bakery::watchInputs(const std::vector<Build>& builds) {
    const std::scoped_lock lock(watching_);
    for (const Build& build : builds) {
        for (const auto& [name, hash] : build.otherInputs) {
            const std::filesystem::path path = build.source.parent_path() / pathOf(name);
            if (!stamps_.contains(path)) stamps_[path] = stampOf(path);
        }
    }
}

std::size_t Bakery::inputsRevision() {
    const std::scoped_lock lock(watching_);
    for (auto& [path, stamp] : stamps_) {
        if (const auto now = stampOf(path); std::exchange(stamp, now) != now) ++inputsRevision_;
    }
    return inputsRevision_;
}

}  // namespace baker::serve
