// The baked prisms in a real physics engine, set up as a game would.
#include <btBulletDynamicsCommon.h>

#include <deque>
#include <numbers>

#include "support/sandbox.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

btVector3 inSpace(Vec2 point, double y = 0) { return {btScalar(point.x), btScalar(y), btScalar(point.z)}; }

class Physics {
public:
    explicit Physics(const landbake::World& world) {
        for (const landbake::Island island : world.islands()) {
            btCompoundShape& shape = islands_.emplace_back();
            for (const landbake::Hull hull : island.hulls()) {
                const Vec2 origin = hull.footprint()[0];
                btConvexHullShape& prism = prisms_.emplace_back();
                for (const Vec2 corner : hull.footprint()) {
                    for (const double y : {hull.minY(), hull.maxY()})
                        prism.addPoint(inSpace(corner - origin, y));
                }
                shape.addChildShape(btTransform(btQuaternion::getIdentity(), inSpace(origin)), &prism);
            }
            dynamics_.addRigidBody(&bodies_.emplace_back(0, nullptr, &shape));
        }
        dynamics_.setGravity({0, 0, 0});
    }

    /// Where a ship of 12 by 4 m is at each of 60 steps a second, for 4 seconds from 50 m/s.
    std::vector<Vec2> fire(Vec2 from, Vec2 heading) {
        btBoxShape hull({2, 1.5F, 6});
        btVector3 inertia;
        hull.calculateLocalInertia(20'000, inertia);
        btRigidBody ship(20'000, nullptr, &hull, inertia);
        ship.setCenterOfMassTransform(
            btTransform(btQuaternion({0, 1, 0}, btScalar(std::atan2(heading.x, heading.z))), inSpace(from)));
        ship.setLinearFactor({1, 0, 1});
        ship.setAngularFactor({0, 1, 0});
        ship.setLinearVelocity(inSpace(unit(heading) * 50));
        dynamics_.addRigidBody(&ship);
        std::vector<Vec2> track;
        for (int step = 0; step < 240; ++step) {
            dynamics_.stepSimulation(1.0F / 60, 0);
            track.push_back({ship.getCenterOfMassPosition().x(), ship.getCenterOfMassPosition().z()});
        }
        dynamics_.removeRigidBody(&ship);
        return track;
    }

private:
    std::deque<btConvexHullShape> prisms_;
    std::deque<btCompoundShape> islands_;
    std::deque<btRigidBody> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld dynamics_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace

TEST_CASE("a ship fired at the prisms at 50 m/s never gets inside an island") {
    for (const char* map : {"samples/LandPolygons.json", "samples/aegean.json"}) {
        const Sea sea(projectFile(map));
        Physics physics(*sea);
        Dice dice(1);
        for (int shots = 0; shots < 150;) {
            // A vertex is where prisms meet, so every other shot is at a seam.
            const auto& edges = sea.land().edges;
            const auto [first, second, island] = edges[dice.below(edges.size())];
            const Vec2 target =
                lerp(toMetres(first), toMetres(second), shots % 2 == 0 ? 0 : dice.between(0, 1));
            const double angle = dice.between(0, 2 * std::numbers::pi);
            const Vec2 heading{std::cos(angle), std::sin(angle)};
            const Vec2 from = target - heading * 60;
            if (*sea->segmentBlocked(from, from, 8)) continue;
            ++shots;
            CAPTURE(from);
            const std::vector<Vec2> track = physics.fire(from, heading);
            CHECK(length(track.back() - (from + heading * 200)) > 1);
            for (std::size_t i = 1; i < track.size(); ++i)
                REQUIRE_FALSE(*sea->segmentBlocked(track[i - 1], track[i]));
        }
    }
}

TEST_CASE("a ship sails into a bay, and stops at its head") {
    const Sea sea(mapText(islandText("bay", "Big",
                                     "[[-200, 0], [-8, 0], [-8, 40], [-60, 120], [60, 120], [8, 40], [8, 0], "
                                     "[200, 0], [200, 300], [-200, 300]]")));
    const Vec2 rest = Physics(*sea).fire({0, -30}, {0, 1}).back();
    CHECK(rest.z > 100);
    CHECK(rest.z < 120);
}

}  // namespace baker::test
