// The editor's benchmark: how soon its server answers while a vertex is dragged, over HTTP.
#include <fmt/format.h>

#include "bench/program.hpp"
#include "bench/targets.hpp"
#include "support/running_editor.hpp"

namespace baker::test {
namespace {

using nlohmann::json;

/// A drag of a vertex of the island with the most, which is the slowest to bake again.
class Drag {
public:
    Drag(const Sandbox& box, const std::string& text) : text_(text), editor_(box, "map.json --no-open") {
        const json islands = json::parse(text).at("islands");
        const auto largest = std::max_element(
            islands.begin(), islands.end(),
            [](const json& a, const json& b) { return a["polygon"].size() < b["polygon"].size(); });
        island_ = static_cast<std::size_t>(largest - islands.begin());
        at_ = largest->at("polygon").at(1);
    }

    /// The least time of a call. The vertex is at a new place for each, so that no answer is kept from
    /// before.
    double secondsOf(const std::string& name, int turns) {
        double least = HUGE_VAL;
        // One more, since the first fills the cache.
        for (int turn = 0; turn <= turns; ++turn) {
            at_[0] += 0.01;
            const json line = {{"map", "map.json"},
                               {"edits", json::array({vertexMovedTo(island_, 1, at_[0], at_[1])})}};
            const std::string body = line.dump() + "\n" + text_;
            const auto start = std::chrono::steady_clock::now();
            const httplib::Result reply =
                editor_.client().Post(editor_.root + "api/" + name, body, "application/octet-stream");
            const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
            if (!reply || reply->status != 200) throw std::runtime_error(name + " failed");
            least = std::min(least, time.count());
        }
        return least;
    }

private:
    std::string text_;
    RunningEditor editor_;
    std::size_t island_ = 0;
    std::array<double, 2> at_{};
};

void measureDrag(const std::string& what, const std::string& text, int turns) {
    const Sandbox box;
    box.write("map.json", text);
    const double cold = costsOf(box, {{"bake map.json -o out"}}, turns)[0].seconds;
    Drag drag(box, text);
    const double problems = drag.secondsOf("problems", turns);
    printTarget(what, problems / cold, Bound::AtMost, 0.33,
                fmt::format("{:.3f} s and {:.3f} s; the edit alone {:.3f} s, and the chart {:.3f} s",
                            problems, cold, drag.secondsOf("edit", turns), drag.secondsOf("chart", turns)));
}

void run(const std::vector<std::string>& words) {
    const std::string world = worldFrom(words);
    const std::string aegean = projectFile("samples/aegean.json");
    json natural = json::parse(aegean);
    natural["settings"]["coast"] = "natural";
    printHead("Problems after a vertex moves, to a cold bake | Measured | Target | | From");
    measureDrag("The Aegean", aegean, 20);
    measureDrag("The Aegean, with natural coasts", natural.dump(), 2);
    measureDrag("The world", world, 2);
}

}  // namespace
}  // namespace baker::test

int main(int argc, char** argv) { return baker::bench::statusOf(baker::test::run, argc, argv); }
