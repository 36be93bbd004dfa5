#include "geometry/box_tree.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost.Geometry 1.74 itself includes one.
#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace baker {
namespace {

namespace bg = boost::geometry;
using TreeBox = bg::model::box<bg::model::point<double, 2, bg::cs::cartesian>>;
using TreeEntry = std::pair<TreeBox, std::size_t>;

TreeBox toTreeBox(const Box& box) { return {{box.min.x, box.min.z}, {box.max.x, box.max.z}}; }

}  // namespace

struct BoxTree::Tree : bg::index::rtree<TreeEntry, bg::index::linear<16>> {
    using rtree::rtree;
};

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<TreeEntry> entries;
    entries.reserve(boxes.size());
    for (const Box& box : boxes) entries.emplace_back(toTreeBox(box), entries.size());
    tree_ = std::make_unique<Tree>(entries.begin(), entries.end());
}

BoxTree::BoxTree(BoxTree&& other) noexcept = default;
BoxTree& BoxTree::operator=(BoxTree&& other) noexcept = default;
BoxTree::~BoxTree() = default;

std::vector<std::size_t> BoxTree::meeting(const Box& area,
                                          const std::function<bool(std::size_t)>& keep) const {
    std::vector<std::size_t> found;
    tree_->query(bg::index::intersects(toTreeBox(area)),
                 boost::make_function_output_iterator([&](const TreeEntry& entry) {
                     if (!keep || keep(entry.second)) found.push_back(entry.second);
                 }));
    std::ranges::sort(found);
    return found;
}

bool BoxTree::any(const Box& area, const std::function<bool(std::size_t)>& test) const {
    const auto passes = [&](const TreeEntry& entry) { return test(entry.second); };
    return tree_->qbegin(bg::index::intersects(toTreeBox(area)) && bg::index::satisfies(passes)) !=
           tree_->qend();
}

}  // namespace baker
