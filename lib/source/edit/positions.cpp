#include "source/edit/positions.hpp"

#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"

namespace baker {
namespace editing {
namespace {

void placeIslandByPosition(Json& island, std::vector<std::string>& remarks) {
    const auto keep = [&](const std::string& what, const char* reason) {
        remarks.push_back(
            fmt::format("{} of {} keeps its edge number, since {}", what, nameOf(island), reason));
    };
    if (!namesItsHarbor(island) && !hasCity(island) && !island.contains("anchors")) return;
    const Shores shores = shoresOf(island);
    const bool isNumbered =
        namesItsHarbor(island) ? !island.contains("harborFrom") : meansItsHarbor(island, shores);
    if (isNumbered && memberOf(island, "harborWidth") != 0) {
        if (!shores.harbor) {
            keep("the harbour", "the island has no such edge");
        } else if (!placeHarborByPosition(island, shores.rings, *shores.harbor)) {
            keep("the harbour", "two points would mean the other way round, or other edges");
        }
    }
    for (std::size_t i = 0; i < shores.anchors.size(); ++i) {
        Json& anchor = island["anchors"][i];
        if (!anchor.contains("edge")) continue;
        const std::optional<RingPlace>& place = shores.anchors[i];
        if (!place || !placeAnchorByPosition(anchor, shores.outline(), *place))
            keep(fmt::format("anchors[{}]", i), "no point of the shore means that edge");
    }
}

}  // namespace
}  // namespace editing

std::vector<std::string> placeByPosition(Json& document) {
    std::vector<std::string> remarks;
    for (std::size_t i = 0; i < editing::elementsOf(document, "islands").size(); ++i)
        editing::placeIslandByPosition(document["islands"][i], remarks);
    return remarks;
}

}  // namespace baker
