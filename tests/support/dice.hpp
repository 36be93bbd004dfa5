#pragma once

#include <cmath>
#include <random>

namespace baker::test {

/// The same numbers for the same seed on every machine.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }
    int count(int low, int high) { return static_cast<int>(std::floor(between(low, high + 1))); }
    std::size_t below(std::size_t end) { return engine_() % end; }
    /// Even in its logarithm, so that small and large are as likely.
    double scale(double low, double high) { return std::exp(between(std::log(low), std::log(high))); }

private:
    std::mt19937 engine_;
};

}  // namespace baker::test
