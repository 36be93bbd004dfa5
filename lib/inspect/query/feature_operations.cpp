#include "inspect/query/feature_operations.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {
namespace {

std::string idsInWords(const OrderedJson& ids) {
    return ids.empty() ? "none" : printable(listed(ids, ids.size()));
}

OrderedJson askNear(const Question& q) {
    const Vec2 point = q.point("point");
    OrderedJson features = idsOf(
        *Question::checked(q.world.featuresNear(q.scratch, point, q.amount("range"))), q.world.features());
    OrderedJson islands = idsOf(*Question::checked(q.world.islandsNear(q.scratch, point, q.amount("range"))),
                                q.world.islands());
    return {{"features", std::move(features)}, {"islands", std::move(islands)}};
}

std::string sayNear(const OrderedJson& answer) {
    return fmt::format("features: {}\nislands: {}", idsInWords(answer["features"]),
                       idsInWords(answer["islands"]));
}

OrderedJson askSurface(const Question& q) {
    const auto surface = q.world.surfaceAt(q.point("point"));
    if (!surface) return {{"surface", nullptr}};
    return {{"surface", surface->id()},
            {"tag", surface->tag()},
            {"friction", surface->rules().friction},
            {"bounce", surface->rules().bounce}};
}

std::string saySurface(const OrderedJson& answer) {
    if (answer["surface"].is_null()) return "none";
    return printable(fmt::format("{}: {}, friction {}, bounce {}", answer["surface"].get<std::string>(),
                                 answer["tag"].get<std::string>(), answer["friction"].get<double>(),
                                 answer["bounce"].get<double>()));
}

OrderedJson askPose(const Question& q) {
    const landbake::Feature mover = q.feature("mover");
    if (mover.kind() != FeatureKind::Mover)
        throw BadQuestion(fmt::format(R"("mover" is {}, which is a {})", mover.id(), nameOf(mover.kind())));
    const landbake::MoverPose pose = mover.poseAt(q.amount("seconds"));
    return {{"position", baker::toJson(pose.position)}, {"velocity", baker::toJson(pose.velocity)}};
}

std::string sayPose(const OrderedJson& answer) {
    const auto words = [&](const char* key) { return coordinates({answer[key][0], answer[key][1]}); };
    return fmt::format("at {}, moving {} a second", words("position"), words("velocity"));
}

OrderedJson askPlan(const Question& q) {
    const Vec2 position = q.point("position");
    const std::vector<std::uint32_t> loaded = q.loaded();
    const double hops = q.has("hops") ? q.amount("hops") : q.world.streaming().hops;
    if (hops != std::trunc(hops) || hops > 1e6)
        throw BadQuestion(R"("hops" must be a whole number, up to 1,000,000)");
    const auto region = q.world.regionAt(position);
    const bool isLoaded = *Question::checked(q.world.isLoaded(q.scratch, position, loaded));
    const auto plan =
        Question::checked(q.world.plan(q.scratch, position, loaded, static_cast<std::uint32_t>(hops)));
    return {{"region", region ? OrderedJson(region->id()) : OrderedJson()},
            {"isLoaded", isLoaded},
            {"load", idsOf(plan->load, q.world.regions())},
            {"drop", idsOf(plan->drop, q.world.regions())},
            {"portals", idsOf(plan->portals, q.world.features())}};
}

std::string sayPlan(const OrderedJson& answer) {
    return fmt::format(
        "in {}, which is {}\nload: {}\ndrop: {}\nportals to other maps: {}",
        answer["region"].is_null() ? "an empty cell" : printable(answer["region"].get<std::string>()),
        answer["isLoaded"] ? "loaded" : "not loaded yet", idsInWords(answer["load"]),
        idsInWords(answer["drop"]), idsInWords(answer["portals"]));
}

}  // namespace

std::vector<Operation> featureOperations() {
    return {{"near", {"point", "range"}, askNear, sayNear},
            {"surface", {"point"}, askSurface, saySurface},
            {"pose", {"mover", "seconds"}, askPose, sayPose},
            {"plan", {"position", "loaded", "hops"}, askPlan, sayPlan}};
}

}  // namespace baker
