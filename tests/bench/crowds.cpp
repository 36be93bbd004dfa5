#include "bench/crowds.hpp"

#include <array>

namespace baker::bench {
namespace {

const landbake::ShipSpec& specOf(std::size_t ship) {
    static constexpr std::array<landbake::ShipSpec, 3> specs = {
        {{.radius = 3, .speed = 10, .acceleration = 2, .braking = 3, .turnRadius = 15},
         {.radius = 6, .speed = 8, .acceleration = 1.2, .braking = 2, .turnRadius = 25},
         {.radius = 10, .speed = 6, .acceleration = 0.8, .braking = 1.2, .turnRadius = 40}}};
    return specs[ship % specs.size()];
}

void expectOk(landbake::Status status) {
    if (status != landbake::Status::Ok) throw std::runtime_error(describe(status));
}

std::array<float, 3> inDetour(Vec2 point) { return {float(point.x), 0, float(point.z)}; }

}  // namespace

std::vector<Vec2> drawStops(const Workload& workload, DetourPeer& detour, std::size_t count) {
    std::vector<Vec2> vertices;
    for (const landbake::Island island : workload.world.islands()) {
        for (const Vec2 vertex : island.polygon()) vertices.push_back(vertex);
    }
    const Vec2 openSea = workload.bounds.min - Vec2{30, 30};
    landbake::Random random{1};
    landbake::Scratch scratch;
    std::vector<Vec2> stops;
    for (std::size_t draws = 0; stops.size() < count; ++draws) {
        if (draws > 1000 * count) throw std::runtime_error("the coasts have no room for the ships");
        const Vec2 off{90 * random.share() - 45, 90 * random.share() - 45};
        const Vec2 point = vertices[random.next() % vertices.size()] + off;
        if (workload.world.shore(point)->distance < 25 ||
            std::ranges::any_of(stops, [&](Vec2 stop) { return length(stop - point) < 30; }))
            continue;
        if (workload.world.route(scratch, point, openSea, 20) && !detour.route({point, openSea}).empty())
            stops.push_back(point);
    }
    return stops;
}

Crowd::Crowd(std::span<const Vec2> stops, std::size_t ships) : stops_(stops) {
    for (std::size_t ship = 0; ship < ships; ++ship) draws_.push_back({ship});
}

FleetCrowd::FleetCrowd(const landbake::World& world, std::span<const Vec2> stops, std::size_t ships)
    : Crowd(stops, ships) {
    auto created = landbake::Fleet::create(world);
    expectOk(created.status);
    fleet_ = std::move(created.value);
    for (std::size_t ship = 0; ship < ships; ++ship) {
        const auto id = fleet_.add(specOf(ship), stops[ship], world.shore(stops[ship])->normal);
        expectOk(id.status);
        expectOk(fleet_.sailTo(*id, nextGoal(ship)));
        ids_.push_back(*id);
        states_.push_back(*fleet_.state(*id));
    }
}

void FleetCrowd::advance() {
    for (std::size_t ship = 0; ship < ids_.size(); ++ship) expectOk(fleet_.report(ids_[ship], states_[ship]));
    const auto events = fleet_.update(crowdFrame);
    expectOk(events.status);
    for (const landbake::ShipEvent event : *events) {
        if (event.news == landbake::ShipNews::Stuck) continue;
        arrivals += event.news == landbake::ShipNews::Arrived ? 1 : 0;
        const auto ship = std::size_t(std::ranges::find(ids_, event.ship) - ids_.begin());
        expectOk(fleet_.sailTo(event.ship, nextGoal(ship)));
    }
    expectOk(fleet_.move(crowdFrame));
    for (std::size_t ship = 0; ship < ids_.size(); ++ship) {
        states_[ship] = *fleet_.state(ids_[ship]);
        speedSum += length(states_[ship].velocity) / specOf(ship).speed;
    }
}

DetourCrowd::DetourCrowd(DetourPeer& detour, std::span<const Vec2> stops, std::size_t ships)
    : Crowd(stops, ships), positions_(ships), goals_(ships) {
    if (!crowd_.init(int(ships), float(routeClearance), &detour.mesh()))
        throw std::runtime_error("DetourCrowd failed to start");
    for (std::size_t ship = 0; ship < ships; ++ship) {
        // The ranges and the flags are those of Recast's own sample.
        dtCrowdAgentParams agent{};
        agent.radius = float(specOf(ship).radius);
        agent.height = 3;
        agent.maxAcceleration = float(specOf(ship).braking);
        agent.maxSpeed = float(specOf(ship).speed);
        agent.collisionQueryRange = 12 * agent.radius;
        agent.pathOptimizationRange = 30 * agent.radius;
        agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS |
                            DT_CROWD_OPTIMIZE_TOPO;
        const dtCrowdAgent* added = crowd_.getAgent(crowd_.addAgent(inDetour(stops[ship]).data(), &agent));
        if (added == nullptr || added->state != DT_CROWDAGENT_STATE_WALKING)
            throw std::runtime_error("DetourCrowd has no place for a ship");
        positions_[ship] = {added->npos[0], added->npos[2]};
        sendOn(ship);
    }
}

void DetourCrowd::sendOn(std::size_t ship) {
    goals_[ship] = nextGoal(ship);
    dtPolyRef polygon = 0;
    std::array<float, 3> point{};
    crowd_.getNavMeshQuery()->findNearestPoly(inDetour(goals_[ship]).data(), crowd_.getQueryHalfExtents(),
                                              crowd_.getFilter(0), &polygon, point.data());
    if (!crowd_.requestMoveTarget(int(ship), polygon, point.data()))
        throw std::runtime_error("DetourCrowd refused a goal");
}

void DetourCrowd::advance() {
    for (std::size_t ship = 0; ship < positions_.size(); ++ship) {
        dtCrowdAgent& agent = *crowd_.getEditableAgent(int(ship));
        agent.npos[0] = float(positions_[ship].x);
        agent.npos[2] = float(positions_[ship].z);
    }
    crowd_.update(float(crowdFrame), nullptr);
    for (std::size_t ship = 0; ship < positions_.size(); ++ship) {
        const dtCrowdAgent& agent = *crowd_.getAgent(int(ship));
        positions_[ship] = {agent.npos[0], agent.npos[2]};
        speedSum += length(Vec2{agent.vel[0], agent.vel[2]}) / specOf(ship).speed;
        const bool hasArrived = length(positions_[ship] - goals_[ship]) < 2 * specOf(ship).radius;
        arrivals += hasArrived ? 1 : 0;
        if (hasArrived || agent.targetState == DT_CROWDAGENT_TARGET_FAILED) sendOn(ship);
    }
}

}  // namespace baker::bench
