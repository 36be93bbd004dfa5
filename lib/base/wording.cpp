#include "base/wording.hpp"

#include <fmt/format.h>

namespace baker {
namespace {

double rounded(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit + 0.0;  // Adding 0 turns -0 into 0.
}

}  // namespace

std::string grouped(std::size_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", grouped(count), noun)
                          : fmt::format("{} {}", grouped(count), plural);
}

std::string listed(const std::vector<std::string>& names, std::size_t most) {
    const std::size_t leading = std::min(names.size() - 1, most);
    std::string text;
    for (std::size_t i = 0; i < leading; ++i) text += names[i] + (i + 1 < leading ? ", " : " and ");
    return text + (names.size() - leading == 1 ? names.back() : grouped(names.size() - leading) + " more");
}

std::string metres(double distance) {
    return fmt::format("{} m", rounded(distance, distance < 1 ? 1000 : 100));
}

std::string coordinates(Vec2 point) {
    return fmt::format("[{}, {}]", rounded(point.x, 1000), rounded(point.z, 1000));
}

}  // namespace baker
