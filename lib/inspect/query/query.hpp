// The two forms of `landbake query`: JSON lines for scripts, and words for people.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <landbake/world.hpp>

namespace baker {

/// What is wrong with a question.
struct BadQuestion : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr std::size_t mostQuestionBytes = 65'536;

/// Answers one JSON object with another, on a line. Throws `BadQuestion`.
std::string answerLine(const landbake::World& world, landbake::Scratch& scratch, std::string_view line);

/// The line that stands for the answer to a bad one.
std::string errorLine(std::size_t number, const BadQuestion& fault);

/// Answers an operation and its arguments, such as `contains 10,-20`. Throws `BadQuestion`.
std::string answerWords(const landbake::World& world, std::span<const std::string> words);

std::vector<std::string> operationNames();

/// Each operation with its arguments, a line each.
std::string queryUsage();

}  // namespace baker
