#pragma once

#include <string>
#include <vector>

namespace baker::test {

/// The texts of one or two maps, called "0" and "1": basins in a grid, with something in each channel between
/// them, and keys, switches, shops, portals and cities strewn about. Many such worlds cannot be finished.
/// `allowed` is what each feature and island silences.
std::vector<std::string> randomWorld(unsigned seed, const std::vector<std::string>& allowed);

}  // namespace baker::test
