#include "inspect/report/walkthrough.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "inspect/report/json.hpp"

namespace baker {
namespace {

/// What a kind of step has besides its map: the keys of its `id`, `name` and `amount`, and whether it has a
/// point. `words` has those four by their own names.
struct StepForm {
    const char *id, *name, *amount;
    bool hasPoint;
    std::string_view words;
};

/// In the order of `Step::Kind`.
constexpr std::array<StepForm, stepNames.size()> stepForms = {{
    {"spawn", nullptr, nullptr, true, "start a new game at {id}, on {map}"},
    {nullptr, "flag", nullptr, false, "  the game grants {name}"},
    {nullptr, "counter", "amount", false, "  the game gives {amount:.0f} {name}"},
    {nullptr, nullptr, nullptr, true, "  sail to {to}"},
    {nullptr, nullptr, "seconds", false, "  wait {amount:.1f} s"},
    {"mover", nullptr, "seconds", false, "  wait for {id}"},
    {"mover", nullptr, "seconds", true, "  ride {id} to {to}"},
    {"feature", nullptr, nullptr, false, "  use {id}"},
    {"feature", "actor", nullptr, true, "  hit {id}"},
    {"feature", "actor", nullptr, true, "  put a {name} on {id}"},
    {"feature", nullptr, nullptr, false, "  take it off {id}"},
    {"shop", "item", "count", false, "  buy {amount:.0f} {name} from {id}"},
    {"spawn", nullptr, nullptr, true, "arrive at {id}, on {map}"},
    {"feature", nullptr, nullptr, false, "    done: {id}"},
    {"city", nullptr, nullptr, false, "    done: {id}"},
}};

}  // namespace

std::string walkthroughAsText(const Walkthrough& steps) {
    std::string text;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        const bool goesOn = (step.kind == Step::Sail || step.kind == Step::Ride) && i + 1 < steps.size() &&
                            steps[i + 1].kind == step.kind;
        if (goesOn) continue;
        text += printable(fmt::format(fmt::runtime(stepForms.at(step.kind).words), fmt::arg("map", step.map),
                                      fmt::arg("id", step.id), fmt::arg("name", step.name),
                                      fmt::arg("amount", step.amount),
                                      fmt::arg("to", coordinates(toMetres(step.to))))) +
                "\n";
    }
    return text;
}

std::string walkthroughAsJson(const Walkthrough& steps) {
    std::vector<std::string> lines;
    for (const Step& step : steps) {
        const StepForm& form = stepForms.at(step.kind);
        OrderedJson entry = {{"do", stepNames.at(step.kind)}, {"map", step.map}};
        if (form.id != nullptr) entry[form.id] = step.id;
        if (form.name != nullptr) entry[form.name] = step.name;
        if (form.amount != nullptr) entry[form.amount] = step.amount;
        if (form.hasPoint) entry["at"] = toJson(toMetres(step.to));
        lines.push_back(entry.dump(-1, ' ', false, OrderedJson::error_handler_t::replace));
    }
    return fmt::format("[\n{}\n]\n", fmt::join(lines, ",\n"));
}

}  // namespace baker
