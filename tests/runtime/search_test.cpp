#include <landbake/detail/access.hpp>

#include "support/sandbox.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

/// A sea in which one cape in `every` has lost its baked tangents.
class Thinned {
public:
    Thinned(const Sea& sea, std::size_t every)
        : tables_(tablesOf(*sea)), capes_(sea.water().capes.begin(), sea.water().capes.end()) {
        Dice dice(1);
        for (auto& cape : capes_) {
            if (dice.below(every) == 0) cape.toRight = landbake::detail::CapeRecord::unbaked;
        }
        tables_.water.capes = capes_;
        world_ = std::move(landbake::detail::Access::world(tables_).value);
    }
    const landbake::World& operator*() const { return world_; }

private:
    landbake::detail::Tables tables_;
    std::vector<landbake::detail::CapeRecord> capes_;
    landbake::World world_;
};

}  // namespace

TEST_CASE("routes are as short with the baked tangents, without them, and with some") {
    const Sea sea(projectFile("samples/aegean.json"));
    const Thinned none(sea, 1);
    const Thinned partly(sea, 2);
    landbake::Scratch scratch;
    Dice dice(1);
    const auto offCape = [&] {
        for (;;) {
            const Vec2 cape = toMetres(sea.water().points[dice.below(sea.water().capes.size())]);
            const Vec2 point = cape + Vec2{dice.between(-30, 30), dice.between(-30, 30)};
            if (!sea->contains(point)) return point;
        }
    };
    for (unsigned i = 0; i < seaCount(500); ++i) {
        const Vec2 from = offCape();
        const Vec2 to = offCape();
        const bool isListed = i % 2 == 0;
        const double clearance = isListed ? sea->settings().clearances()[0] : dice.between(0, 32);
        // A search may stop at a way that is 2% longer; for a listed size 0.8%, and only on a long voyage.
        const bool isLong = length(to - from) > 200 * clearance;
        const double slack = !isListed ? 0.021 : (isLong ? 0.0081 : 1e-4);
        INFO(from, " to ", to, " at ", clearance);
        const double baked = sea->route(scratch, from, to, clearance)->length;
        for (const double other : {(*none).route(scratch, from, to, clearance)->length,
                                   (*partly).route(scratch, from, to, clearance)->length,
                                   sea->route(scratch, to, from, clearance)->length})
            CHECK(std::abs(other - baked) <= slack * baked);
    }
}

TEST_CASE("corners in a row have tangents to their neighbours alone") {
    std::vector<std::string> row;
    row.reserve(100);
    for (int x = 0; x < 8000; x += 80) row.push_back(rectangle(x, 0, x + 20, 20));
    const Sea sea(row, "[16, 0]");
    CHECK(sea.water().tangents.size() < 4 * sea.water().capes.size());
    CHECK(sea.route({-100, 10}, {8100, 10}, 0).size() == 4);
}

}  // namespace baker::test
