// Any line gets one line of JSON for an answer, and any words get an answer or a refusal.
#include <nlohmann/json.hpp>

#include <sstream>

#include "inspect/query/query.hpp"
#include "target.hpp"

namespace baker::fuzz {
namespace {

/// The first has harbours, the second a build grid, the third features, and the fourth a seabed.
const landbake::World& worldFor(const std::string& line) {
    static const std::array worlds = {
        landbake::World::open(BAKED "/two-towns.land"), landbake::World::open(BAKED "/homestead.land"),
        landbake::World::open(BAKED "/locks.land"), landbake::World::open(BAKED "/shoal.land")};
    expect(worlds[0] && worlds[1] && worlds[2] && worlds[3], "the worlds are baked", BAKED);
    const auto has = [&](const char* word) { return line.find(word) != std::string::npos; };
    if (std::ranges::any_of(std::array{"open", "avoid", "near", "surface", "pose", "plan"}, has))
        return *worlds[2];
    if (has("depth")) return *worlds[3];
    return *worlds[has("home") || has("ground") || has("pick") ? 1 : 0];
}

void tryLine(const std::string& line, landbake::Scratch& scratch) {
    std::string answer;
    try {
        answer = answerLine(worldFor(line), scratch, line);
    } catch (const BadQuestion& fault) {
        answer = errorLine(1, fault);
    }
    expect(answer.find('\n') == answer.size() - 1, "an answer is one line", answer);
    expect(nlohmann::json::accept(answer), "an answer is JSON", answer);
    // That is how a number that is not finite would be printed.
    expect(answer.starts_with("{\"error\"") ||
               (answer.find("[null") == std::string::npos && answer.find("null]") == std::string::npos),
           "a point has two numbers", answer);
}

void tryWords(const std::string& line) {
    std::istringstream stream(line);
    const std::vector<std::string> words(std::istream_iterator<std::string>{stream}, {});
    if (words.empty()) return;
    try {
        expect(answerWords(worldFor(line), words).ends_with('\n'), "an answer ends its line");
    } catch (const BadQuestion& fault) {
        expect(*fault.what() != '\0', "a refusal says why");
    }
}

}  // namespace
}  // namespace baker::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::istringstream lines{std::string(baker::fuzz::textOf(data, size))};
    landbake::Scratch scratch;
    for (std::string line; std::getline(lines, line);) {
        baker::fuzz::tryLine(line, scratch);
        baker::fuzz::tryWords(line);
    }
    return 0;
}
