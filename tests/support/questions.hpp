#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/sandbox.hpp"

namespace baker::test {

/// Each is a line for `landbake query`, from its operation on, and members that the answer must have.
using Questions = std::vector<std::pair<std::string, std::string>>;

/// Asks the m.land in `box`.
inline void checkAnswers(const Sandbox& box, const Questions& questions) {
    for (const auto& [question, members] : questions) {
        box.write("question", R"({"op": )" + question + "}");
        const auto answer = nlohmann::json::parse(box.run("landbake query m.land < question").out);
        nlohmann::json expected = answer;
        expected.update(nlohmann::json::parse(members));
        CHECK_MESSAGE(answer == expected, answer.dump());
    }
}

}  // namespace baker::test
