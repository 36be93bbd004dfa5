#pragma once

#include <cstdio>
#include <exception>
#include <string>
#include <vector>

namespace baker::bench {

/// The body of a benchmark's `main`. `run` gets the arguments, and throws where it cannot measure.
template <class Run>
int statusOf(const Run& run, int argc, char** argv) try {
    run(std::vector<std::string>(argv + 1, argv + argc));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

}  // namespace baker::bench
