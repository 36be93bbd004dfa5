// The phrases that messages share.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "base/plane.hpp"
#include "base/text.hpp"

namespace baker {

/// "1 island", "12,000 islands". The plural adds an s unless it is given.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

/// "a", "a and b", or "a, b, c and 4 more" with a `most` of 3. There is at least one.
std::string listed(const std::vector<std::string>& names, std::size_t most);

/// "12,000".
std::string grouped(std::size_t number);

/// "12.5 m", to the centimetre, or to the millimetre under one metre.
std::string metres(double distance);

/// "[12.5, -3]", as a map would give it.
std::string coordinates(Vec2 point);

}  // namespace baker
