#pragma once

#include <memory>
#include <span>

#include "bench/workload.hpp"

namespace baker::bench {

/// Answers a workload's questions about land, by their numbers. A peer has put the questions into its own
/// types beforehand, so that this is not timed. Yes is 1.
class LandPeer {
public:
    virtual ~LandPeer() = default;
    virtual void contains(std::span<double> answers) const = 0;
    virtual void segment(std::span<double> answers) const = 0;
    /// The distance, negative on land.
    virtual void shore(std::span<double> answers) const = 0;
};

std::unique_ptr<LandPeer> geosPeer(const Workload& workload);
std::unique_ptr<LandPeer> boostPeer(const Workload& workload);

/// Reads the map, indexes it, and says whether the point is land. GEOS indexes an island's edges only when
/// a question first comes to it.
bool openWithGeos(const std::filesystem::path& map, Vec2 point);

}  // namespace baker::bench
