// Any bytes under a good checksum are refused, or else every query, a game and `inspect` end and stay
// within bounds.
#include <cstring>
#include <vector>

#include <landbake/detail/format.hpp>

#include "inspect/report/inspection.hpp"
#include "random_play.hpp"

namespace baker::fuzz {
namespace {

namespace format = landbake::detail;
using landbake::Vec2;

/// An aligned copy, with the size and the checksum that its header should have.
std::vector<std::uint64_t> resealed(std::string_view bytes) {
    std::vector<std::uint64_t> words(bytes.size() / 8);
    std::memcpy(words.data(), bytes.data(), 8 * words.size());
    words[offsetof(format::Header, fileSize) / 8] = 8 * words.size();
    words[offsetof(format::Header, checksum) / 8] = format::checksumOf(std::as_bytes(std::span(words)));
    return words;
}

/// Points that `askEveryQuery` is unlikely to draw: a corner of the map, and a vertex of the shore.
void askAtExtremes(const landbake::World& world, landbake::Scratch& scratch, landbake::Random& random) {
    const auto side = [&] { return random.next() % 2 == 0 ? -500'000.0 : 500'000.0; };
    const Vec2 corner{side(), side()};
    const Vec2 vertex = world.shore({600 * random.share(), 200 * random.share()})->point;
    for (const auto& [from, to] : {std::pair(corner, vertex), std::pair(vertex, corner)}) {
        (void)world.segmentBlocked(from, to, 1000 * random.share());
        (void)world.raycast(from, to);
        (void)world.shore(from);
        (void)world.depth(from);
        (void)world.steer(from, {1, 0});
        (void)world.route(scratch, from, to, 0);
        (void)world.route(scratch,
                          {.from = from, .to = to, .clearance = 1000 * random.share(), .nearest = true});
    }
}

void askOfHarbors(const landbake::World& world, landbake::Scratch& scratch, landbake::Random& random) {
    if (world.harbors().empty()) return;
    const landbake::Harbor first = world.harbors()[0];
    const landbake::Harbor other = world.harbors()[random.next() % world.harbors().size()];
    (void)world.route(scratch, first, other);
    const Vec2 cell = *world.patrolPoint(random, other);
    (void)world.patrolPath(scratch, other, cell, *world.patrolPoint(random, other));
}

void tryLand(std::string_view bytes) {
    if (bytes.size() < sizeof(format::Header)) {
        expect(!landbake::World::fromBytes(std::as_bytes(std::span(bytes))), "less than a header is refused");
        return;
    }
    const std::vector<std::uint64_t> words = resealed(bytes);
    const auto world = landbake::World::fromBytes(std::as_bytes(std::span(words)));
    if (!world) return;

    // Seeded by the checksum, so that each input is asked other questions.
    landbake::Random random{words[offsetof(format::Header, checksum) / 8]};
    landbake::Scratch scratch;
    for (int i = 0; i < 3; ++i) {
        askEveryQuery(*world, scratch, random);
        askOfFeatures(*world, scratch, random);
        askAmongObstacles(*world, scratch, random);
    }
    if (!world->features().empty()) playAtRandom(*world, {}, random);
    askAtExtremes(*world, scratch, random);
    askOfHarbors(*world, scratch, random);
    worldAsText(*world);
    worldAsJson(*world);
}

}  // namespace
}  // namespace baker::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    baker::fuzz::tryLand(baker::fuzz::textOf(data, size));
    return 0;
}
