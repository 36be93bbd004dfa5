#include "serve/api.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

#include "base/base64.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "build/preview.hpp"
#include "inspect/report/trial_report.hpp"
#include "source/reader/schema.hpp"

namespace baker::serve {
namespace {

Json documentOrNull(std::string_view text) { return documentOf(text).value_or(Json()); }

/// For a line that is JSON text already.
Reply replyOfText(std::string line) { return {.body = std::move(line) + "\n"}; }

/// One map that cannot be read must not hide the rest. Opening it gives the reason.
std::string listedRevisionOf(MapStore& store, const std::string& name) try {
    return readMap(store.find(name).path).revision;
} catch (const std::runtime_error&) {
    return "unreadable";
}

/// The map's text in the page, where that is unsaved, or else on disk. Nothing if it has neither.
std::optional<std::string> textOfOther(const NamedMap& map, const Call& call) {
    if (!call.line.contains("others") || !call.line["others"].contains(map.name)) {
        StoredMap stored = readMap(map.path);
        return stored.revision.empty() ? std::nullopt : std::optional(std::move(stored.bytes));
    }
    std::optional<std::string> text = fromBase64(call.line["others"][map.name]);
    if (!text) throw Refusal(Status::Malformed, "\"others\" must hold base64");
    return text;
}

bool addsSpawn(const Json& edit) {
    const auto says = [&](const char* key, const char* word) {
        return edit.contains(key) && edit[key] == word;
    };
    return says("op", "add") && says("featureKind", "spawn");
}

bool hasStart(const MapText& map) {
    Json document = documentOrNull(map.text);
    if (!document.contains("features")) return false;
    const Json& features = document["features"];
    return std::any_of(features.begin(), features.end(), [](const Json& feature) {
        return feature.contains("start") && feature["start"] == true;
    });
}

/// As `--route` takes it.
std::string routeEndOf(const Json& point) {
    return fmt::format("{},{}", point.at(0).get<double>(), point.at(1).get<double>());
}

std::vector<RouteEnds> routesOf(const Call& call) {
    std::vector<RouteEnds> routes;
    for (const Json& ends : call.list("routes"))
        routes.emplace_back(routeEndOf(ends.at(0)), routeEndOf(ends.at(1)));
    return routes;
}

Box areaOf(const Call& call) {
    const Json& area = call.line.at("area");
    const auto side = [&](const char* name) { return area.at(name).get<double>(); };
    return {{side("west"), side("south")}, {side("east"), side("north")}};
}

TrialOptions trialOptionsOf(const Call& call) {
    const TrialOptions options{
        .ships = static_cast<std::size_t>(call.number("ships", 1, 5000)),
        .seconds = static_cast<std::size_t>(std::ceil(call.number("minutes", 0.1, 1440) * 60)),
        .seed = static_cast<std::uint64_t>(call.number("seed", 0, 1e15)),
        .keepsTrack = true};
    // The page holds each ship's place at each second.
    constexpr std::size_t mostShipMinutes = 12'000;
    if (options.ships * options.seconds > mostShipMinutes * 60)
        throw Refusal(
            Status::Impossible,
            fmt::format("ships times minutes may be {} at most; for a longer trial, use `landbake sail`",
                        mostShipMinutes));
    return options;
}

std::vector<std::string> linesIn(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        if (!line.empty()) lines.push_back(line);
    }
    return lines;
}

}  // namespace

EditorApi::EditorApi(const EditedProject& project) : project_(project), store_(project), bakery_(project) {}

Reply EditorApi::answer(std::string_view name, std::string body) try {
    const Call call = callIn(std::move(body));
    if (name == "project") return project();
    if (name == "schema") return replyOf(Json::object(), schemaText());
    if (name == "open") return open(call);
    if (name == "save") return save(call);
    if (name == "create") return create(call);
    if (name == "read") return replyOf({{"document", documentOrNull(call.bytes)}});
    if (name == "edit") return edit(call);
    if (name == "problems") return problems(call);
    if (name == "chart") return chart(call);
    if (name == "scene") return scene(call);
    if (name == "sail") return sail(call);
    throw Refusal(Status::NotFound, fmt::format("there is no call named \"{}\"", shortened(name)));
} catch (const Refusal& refusal) {
    return replyOf(refusal);
} catch (const EditRefused& refusal) {
    return replyOf(Refusal(Status::Impossible, refusal.what()));
} catch (const InputError& error) {
    return replyOf(Refusal(Status::Impossible, error.what()));
} catch (const Json::exception& error) {
    return replyOf(Refusal(Status::Malformed, fmt::format("the request makes no sense: {}", error.what())));
} catch (const std::exception& error) {
    return replyOf(Refusal(Status::Failed, error.what()));
}

Reply EditorApi::project() {
    Json maps = Json::array();
    for (const NamedMap& map : store_.list())
        maps.push_back({{"name", map.name}, {"revision", listedRevisionOf(store_, map.name)}});
    return replyOf({{"id", toHex(project_.id())},
                    {"first", store_.firstName()},
                    {"isWorld", project_.isWorld},
                    {"maps", std::move(maps)},
                    {"inputs", std::to_string(bakery_.inputsRevision())}});
}

Reply EditorApi::open(const Call& call) {
    const StoredMap map = store_.open(call.text("map"));
    return replyOf({{"revision", map.revision}}, map.bytes);
}

Reply EditorApi::save(const Call& call) {
    const std::string name = call.text("map");
    const auto [isDone, revision] = store_.save(name, call.bytes, call.text("over"));
    if (isDone) return replyOf({{"revision", revision}});
    const std::string error = name + (revision.empty() ? " is no longer on disk" : " has changed on disk");
    return {Status::Conflict, replyOf({{"error", error}, {"revision", revision}}).body};
}

Reply EditorApi::create(const Call& call) {
    const NamedMap map = store_.create(call.text("name"));
    Json line = {{"map", map.name}};
    if (!project_.file.empty() && !store_.isInFolders(map))
        line["remark"] = fmt::format(
            "Add \"{}\" to \"maps\" in {}, and start the editor again, so that it is checked and built with "
            "the others.",
            map.name, project_.file.filename().string());
    return replyOf(line);
}

Reply EditorApi::edit(const Call& call) {
    const EditedText result = edited(call);
    Json line = {{"made", result.made}, {"remarks", result.remarks}};
    line["document"] = documentOrNull(result.text);
    return replyOf(line, result.text);
}

Reply EditorApi::problems(const Call& call) {
    return replyOfText(problemsJsonOf(*baked(call, Depth::Check)));
}

Reply EditorApi::chart(const Call& call) {
    const PreviewOptions options{.routes = routesOf(call)};
    return replyOfText(chartJsonOf(*baked(call, Depth::Whole), options));
}

Reply EditorApi::scene(const Call& call) {
    const Box area = areaOf(call);
    return replyOf(Json::object(), sceneGlbOf(baked(call, Depth::Whole)->front(), area));
}

Reply EditorApi::sail(const Call& call) {
    const TrialOptions options = trialOptionsOf(call);
    const BakedMaps maps = baked(call, Depth::Whole);
    const Build& build = maps->front();
    if (countOf(Severity::Error, build.diagnostics) > 0)
        throw Refusal(Status::Impossible, "mend the map's errors before the fleet sails");
    const Trial trial = runTrial(build.world(), options);
    return replyOfText(fmt::format(R"({{"playback":{},"summary":{}}})",
                                   playbackJsonOf(readTrack(trial.track).ships, build.world()),
                                   lineOf(linesIn(trialAsText(trial)))));
}

std::vector<MapText> EditorApi::textsOf(const Call& call, std::string text) {
    const NamedMap own = store_.find(call.text("map"));
    std::vector<MapText> texts;
    texts.push_back({own.path, std::move(text)});
    if (!project_.isWorld) return texts;
    for (const NamedMap& map : store_.list()) {
        if (map.name == own.name) continue;
        if (std::optional<std::string> other = textOfOther(store_.find(map.name), call))
            texts.push_back({map.path, std::move(*other)});
    }
    return texts;
}

Json EditorApi::editsOf(const Call& call) {
    Json edits = call.list("edits");
    if (std::none_of(edits.begin(), edits.end(), addsSpawn)) return edits;
    // An edit sees one map, and makes its first spawn the start. But a world has only one.
    if (std::ranges::none_of(textsOf(call, ""), hasStart)) return edits;
    for (Json& edit : edits) {
        if (addsSpawn(edit)) edit["fields"].emplace("start", nullptr);
    }
    return edits;
}

EditedText EditorApi::edited(const Call& call) {
    // The map's own problems come first in the page's list, so an index means the same in both.
    return withEdits(call.bytes, editsOf(call), [&](const std::string& text) {
        return bakery_.bake(textsOf(call, text), Depth::Check)->front().diagnostics;
    });
}

BakedMaps EditorApi::baked(const Call& call, Depth depth) {
    return bakery_.bake(textsOf(call, edited(call).text), depth);
}

}  // namespace baker::serve
