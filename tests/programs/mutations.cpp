// Under AddressSanitizer and UBSan: a damaged file with a good checksum is refused, or else every query on it
// ends and stays within bounds.
#include <cstring>
#include <filesystem>
#include <fstream>
#include <vector>

#include <landbake/detail/format.hpp>

#include "every_query.hpp"

int main(int argc, char** argv) {
    require(argc == 2, "a .land file is given");
    std::vector<std::uint32_t> sound(std::filesystem::file_size(argv[1]) / 4);
    std::ifstream(argv[1], std::ios::binary)
        .read(reinterpret_cast<char*>(sound.data()), std::streamsize(4 * sound.size()));

    landbake::Scratch scratch;
    landbake::Random random;
    int opened = 0;
    int refused = 0;
    for (std::size_t word = 4; word < sound.size(); ++word) {
        const std::uint32_t was = sound[word];
        for (const std::uint32_t value :
             {0U, was + 1, was - 4, was ^ 2U, was + 16, was ^ (1U << (random.next() % 32)), 0x7FFF'FFFFU,
              0x8000'0000U, 1'000'000'000U}) {
            std::vector<std::uint32_t> file = sound;
            file[word] = value;
            const auto bytes = std::as_bytes(std::span(file));
            const std::uint64_t checksum = landbake::detail::checksumOf(bytes);
            std::memcpy(&file[2], &checksum, sizeof checksum);
            const auto world = landbake::World::fromBytes(bytes);
            ++(world ? opened : refused);
            for (int i = 0; world && i < 4; ++i) {
                askEveryQuery(*world, scratch, random);
                askOfFeatures(*world, scratch, random);
            }
            if (world) askAmongObstacles(*world, scratch, random);
        }
    }
    std::printf("%d opened, %d refused\n", opened, refused);
    require(opened > 1000 && refused > 1000, "both ways are tested");
}
