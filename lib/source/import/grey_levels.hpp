// Height maps and masks, as terrain tools save them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace baker {

struct GreyLevels {
    std::size_t columns = 0, rows = 0;
    std::vector<std::uint16_t> levels;  ///< Row by row, from the top. What is transparent is black.
    bool isShallow = false;             ///< The file has at most 8 bits to a level.
    bool isColored = false;             ///< The levels are the brightness of a picture in colour.
};

/// Reads a PNG, or a square with no header, whose kind goes by the `ending` of its name, in lower case.
/// Throws `ImportFault`. The result has at least two columns and two rows.
GreyLevels readGreyLevels(std::string_view bytes, std::string_view ending);

}  // namespace baker
