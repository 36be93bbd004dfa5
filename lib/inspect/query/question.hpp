#pragma once

#include <landbake/world.hpp>

#include "inspect/query/query.hpp"
#include "inspect/report/json.hpp"

namespace baker {

/// The members of a question, each as the runtime takes it. Every call throws `BadQuestion`.
class Question {
public:
    Question(const landbake::World& open, landbake::Scratch& memory, const OrderedJson& members)
        : world(open), scratch(memory), members_(members) {}

    const landbake::World& world;
    landbake::Scratch& scratch;

    /// A null member counts as absent.
    bool has(std::string_view key) const;
    /// A point on the map, or a city for its spawn point.
    landbake::Vec2 point(std::string_view key) const;
    landbake::RouteEnd routeEnd(std::string_view key) const;
    landbake::Vec2 pair(std::string_view key) const;
    double amount(std::string_view key) const;
    double clearance() const { return has("clearance") ? amount("clearance") : 0; }
    landbake::Random random() const;
    landbake::Harbor harbor(std::string_view key) const;
    landbake::Vec3 triple(std::string_view key) const;
    /// The build grid of the island whose id is given under `key`.
    landbake::BuildGrid buildGrid(std::string_view key) const;
    landbake::BuildingType buildingType(std::string_view key) const;
    std::uint32_t rotation() const;
    std::vector<landbake::Building> buildings() const;

    landbake::Feature feature(std::string_view key) const;
    /// The places of the regions that are `loaded`.
    std::vector<std::uint32_t> loaded() const;
    /// False where it is absent.
    bool flag(std::string_view key) const;
    /// From `open`, `avoidHazards` and `obstacles`; nothing with none. It lasts as long as the question. An
    /// obstacle's id is its place in the list.
    std::optional<landbake::Mask> mask() const;

    /// The result, unless it is an error.
    template <class T>
    static landbake::Result<T> checked(landbake::Result<T> result) {
        check(result.status);
        return result;
    }

private:
    static void check(landbake::Status status);
    const OrderedJson& member(std::string_view key) const;
    const std::string& name(std::string_view key) const;
    std::vector<std::string> names(std::string_view key) const;
    std::vector<landbake::Passage> passages() const;
    std::vector<landbake::Vec2> polygon() const;
    double cost() const;
    /// Reads the members as those of one obstacle.
    void putInto(landbake::SeaObstacles& obstacles, std::uint32_t id) const;
    landbake::SeaObstacles obstacles() const;

    const OrderedJson& members_;
    mutable std::vector<landbake::Passage> passages_;
    mutable landbake::SeaObstacles obstacles_;
};

}  // namespace baker
