// Under ThreadSanitizer: threads that share a world and obstacles get the answers that one thread does.
#include <array>
#include <thread>
#include <vector>

#include "every_query.hpp"

int main(int argc, char** argv) {
    require(argc == 2, "a .land file is given");
    const auto world = landbake::World::open(argv[1]);
    require(bool(world), "it opens");
    landbake::SeaObstacles obstacles;
    landbake::Random placing;
    scatterObstacles(*world, placing, obstacles, 5);
    const auto sail = [&](std::uint64_t seed) {
        landbake::Scratch scratch;
        landbake::Random random{seed};
        double sum = 0;
        for (int i = 0; i < 300; ++i)
            sum += askEveryQuery(*world, scratch, random) + askOfFeatures(*world, scratch, random);
        for (int i = 0; i < 30; ++i) sum += askAmongObstacles(*world, scratch, random, obstacles);
        return sum;
    };

    std::array<double, 6> sums{};
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < sums.size(); ++i) threads.emplace_back([&, i] { sums[i] = sail(i); });
    threads.clear();
    for (std::size_t i = 0; i < sums.size(); ++i)
        require(sums[i] != 0 && sums[i] == sail(i), "the answers are the same");
}
