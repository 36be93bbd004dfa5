#include "source/reader/map_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/spelling.hpp"
#include "base/wording.hpp"
#include "source/reader/counts.hpp"
#include "source/reader/json/parser.hpp"
#include "source/reader/json/positions.hpp"
#include "source/reader/json/syntax_fix.hpp"
#include "source/reader/names.hpp"
#include "source/reader/problems.hpp"
#include "source/reader/read_coast.hpp"
#include "source/reader/read_features.hpp"
#include "source/reader/read_ground.hpp"
#include "source/reader/read_landmarks.hpp"
#include "source/reader/read_rings.hpp"
#include "source/reader/read_settings.hpp"
#include "source/reader/read_terrain.hpp"
#include "source/reader/schema_check.hpp"
#include "source/reader/terrain_limits.hpp"

namespace baker {
namespace {

std::vector<std::string> readAllowed(const Field& allow, Diagnostics& diagnostics) {
    static const std::vector<std::string> known = definition("allow")["items"]["examples"];
    std::vector<std::string> allowed;
    for (std::size_t i = 0; i < allow.size() && !hasTooManyProblems(diagnostics); ++i) {
        const Field given = allow.element(i);
        if (!given.isUsable()) continue;
        const std::string name = *given;
        if (std::ranges::count(allowed, name) > 0) continue;
        if (std::ranges::count(known, name) > 0) {
            allowed.push_back(name);
            continue;
        }
        diagnostics.push_back(
            {code::unknownCode,
             {given.pointer()},
             fmt::format("\"{}\" is not the code of a warning, so it silences nothing", shortened(name)),
             suggestion(name, known)});
        diagnostics.back().fix = respelling(given.pointer(), name, known);
    }
    return allowed;
}

/// Checks all of an island that can be checked, and returns it if the stages can work on it.
std::optional<MapIsland> readIsland(const Field& entry, SettingsReader& settings, const MapSettings& shared,
                                    LostHarbors lost, Diagnostics& diagnostics) {
    MapIsland island{
        {.pointer = entry.pointer(), .id = entry["id"].over(""), .cityId = entry["cityId"].over("")}};
    if (island.id.empty() || island.id.size() > limit::idBytes) island.id = "this island";
    if (island.cityId.size() > limit::idBytes) island.cityId = shortened(island.cityId);
    if (entry["size"].isUsable()) {
        island.size = static_cast<IslandSize>(
            std::ranges::find(sizeNames, entry["size"]->get<std::string>()) - sizeNames.begin());
    }
    if (entry["properties"].isUsable()) island.properties = entry["properties"]->dump();

    settings.applyTo(island, entry);
    RingsRead rings = readRings(entry, island.id, diagnostics);
    island.rings = std::move(rings.rings);
    readLandmarks(island, entry, shared, lost, diagnostics);
    if (!rings.areSound) return std::nullopt;
    readGround(island, entry["ground"]);
    island.coast = readCoast(island, entry, settings.given(), shared);
    island.terrain = readTerrain(island, entry, shared, diagnostics);
    if (!island.terrain) island.coast.reset();
    return island;
}

Box extentOf(const Sketch& sketch) {
    Box area;
    for (const std::optional<Point>& vertex : sketch.rings.front()) {
        if (vertex) area = area.with(toMetres(*vertex));
    }
    return area;
}

/// Removes what says nothing, so that it does not count in the map's hash.
void dropBlanks(Json& document) {
    document.erase("$schema");
    for (Json& island : document["islands"]) {
        if (island.value("cityId", "").empty()) island.erase("cityId");
    }
}

}  // namespace

MapFile::MapFile(std::string name, std::string text, LostHarbors lost)
    : name_(std::move(name)), text_(std::move(text)), lostHarbors_(lost) {
    text_.erase(0, text_.size() - withoutByteOrderMark(text_).size());
    std::optional<ParsedJson> parsed = parseJson(text_, diagnostics_);
    if (!parsed) {
        addSyntaxFix(text_, diagnostics_.back());
        return;
    }
    tokens_ = std::move(parsed->tokens);
    read(std::move(parsed->value));
}

Diagnostic MapFile::tooLarge(std::string name) {
    return {.code = code::limit,
            .message = fmt::format("the file is larger than the limit of {} MiB", limit::fileBytes >> 20U),
            .hint = "split it into several maps",
            .file = std::move(name)};
}

void MapFile::read(Json document) {
    spelling_ = normalize(document, diagnostics_);
    Faults faults;
    if (hasTooManyProblems(diagnostics_)) return stopAtProblemLimit(diagnostics_);
    if (!checkCounts(document, faults, diagnostics_)) return;
    if (!checkAgainstSchema(document, faults, diagnostics_)) return stopAtProblemLimit(diagnostics_);
    if (faults.empty()) dropBlanks(document);
    sideBySide({[&] {
                    readIslands(Field(document, faults));
                    readFeatures(Field(document, faults));
                },
                [&] { normalText_ = faults.empty() ? document.dump() : ""; }});
    if (countOf(Severity::Error, diagnostics_) > 0) normalText_.clear();
    if (hasTooManyProblems(diagnostics_)) {
        map_ = {};
        stopAtProblemLimit(diagnostics_);
    }
}

void MapFile::readIslands(const Field& root) {
    SettingsReader settings(root["settings"], diagnostics_);
    map_.settings = settings.shared();
    const Field islands = root["islands"];
    checkNames(islands, map_.settings.anchorTypes, diagnostics_);
    for (std::size_t i = 0; i < islands.size() && !hasTooManyProblems(diagnostics_); ++i) {
        const Field given = islands.element(i);
        Entry& entry =
            islandEntries_.emplace_back(Entry{.allowed = readAllowed(given["allow"], diagnostics_)});
        if (given["id"].isUsable()) entry.id = given["id"]->get<std::string>();
        if (entry.id && entry.id->size() > limit::idBytes) entry.id = shortened(*entry.id);
        if (std::optional<MapIsland> island =
                readIsland(given, settings, map_.settings, lostHarbors_, diagnostics_)) {
            island->mayOverlap = std::ranges::count(entry.allowed, code::overlap.name) > 0;
            island->mayBeCutOff = std::ranges::count(entry.allowed, code::unreachableHarbor.name) > 0;
            entry.area = Box::of(island->outline());
            map_.islands.push_back(std::move(*island));
        } else {
            map_.hasAllIslands &= given["polygon"].isUsable() && given["polygon"].size() < 3;
            entry.area =
                extentOf(map_.sketches.emplace_back(Sketch{entry.id.value_or(""), sketchRings(given)}));
        }
    }
    checkAllPatrols(map_.islands, diagnostics_);
    findSeaFloors(map_.islands, map_.settings.hullBottom);
    checkTerrainLimits(map_.islands, diagnostics_);
    extendGroundOverLandmasses(map_.islands, map_.settings);
    addCoastMaterials(map_.islands, map_.settings);
}

void MapFile::readFeatures(const Field& root) {
    const Field features = root["features"];
    checkIds(features, "feature", diagnostics_);
    for (std::size_t i = 0; i < features.size() && !hasTooManyProblems(diagnostics_); ++i) {
        const Field given = features.element(i);
        Entry& entry =
            featureEntries_.emplace_back(Entry{.allowed = readAllowed(given["allow"], diagnostics_)});
        if (std::optional<MapFeature> feature = readFeature(given, diagnostics_)) {
            entry.area = Box::of(feature->outline());
            map_.features.push_back(std::move(*feature));
        }
    }
    map_.hasAllFeatures = features.isSound() && map_.features.size() == features.size() &&
                          root["settings"]["gameFlags"].isSound() &&
                          root["settings"]["gameCounters"].isSound() && root["settings"]["player"].isSound();
    map_.regions = readRegions(root["regions"], diagnostics_);
}

const MapFile::Entry* MapFile::entryAt(const std::string& writtenPointer) const {
    for (const auto& [list, entries] :
         {std::pair("/islands", &islandEntries_), {"/features", &featureEntries_}}) {
        const std::string prefix = spelling_.asWritten(list) + "/";
        std::size_t index = entries->size();
        if (writtenPointer.starts_with(prefix))
            std::from_chars(&writtenPointer[prefix.size()], &writtenPointer[writtenPointer.size()], index);
        if (index < entries->size()) return &(*entries)[index];
    }
    return nullptr;
}

bool MapFile::allows(const Diagnostic& diagnostic) const {
    const Place& place = diagnostic.place;
    const Entry* entry = entryAt(place.span ? place.pointer : spelling_.asWritten(place.pointer));
    return diagnostic.code.severity == Severity::Warning && entry != nullptr &&
           std::ranges::count(entry->allowed, diagnostic.code.name) > 0;
}

Diagnostics MapFile::report(Diagnostics fromStages) const {
    Diagnostics all = diagnostics_;
    append(all, std::move(fromStages));
    std::erase_if(all, [&](const Diagnostic& diagnostic) { return allows(diagnostic); });
    for (Place* place : placesOf(all)) {
        if (!place->span) place->pointer = spelling_.asWritten(place->pointer);
    }
    findPositions(text_, all, tokens_);
    for (Diagnostic& diagnostic : all) {
        diagnostic.file = name_;
        const Entry* entry = entryAt(diagnostic.place.pointer);
        if (entry == nullptr) continue;
        diagnostic.island = entry->id;
        if (!diagnostic.place.area && !entry->area.isEmpty()) diagnostic.place.area = entry->area;
    }
    std::ranges::stable_sort(all, {},
                             [](const Diagnostic& d) { return std::pair(d.place.line, d.place.column); });
    return all;
}

}  // namespace baker
