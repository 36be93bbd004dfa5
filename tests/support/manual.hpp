#pragma once

#include <doctest/doctest.h>

#include "support/sandbox.hpp"

namespace baker::test {

/// The first block of code after some words on a page of the manual, so that tests run what readers copy.
inline std::string blockAfter(const std::string& words, const std::string& page) {
    const std::string text = projectFile("docs/" + page);
    const std::size_t fence = text.find("\n```", text.find(words));
    REQUIRE(fence != std::string::npos);
    const std::size_t begin = text.find('\n', fence + 1) + 1;
    return text.substr(begin, text.find("```", begin) - begin);
}

}  // namespace baker::test
