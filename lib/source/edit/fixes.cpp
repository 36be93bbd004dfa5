#include "source/edit/fixes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/wording.hpp"
#include "source/edit/text/spacing.hpp"
#include "source/reader/json/positions.hpp"

namespace baker {
namespace {

TextSpan spanOfStep(const FixStep& step) { return step.place.span.value_or(TextSpan{}); }

/// Steps that do not overlap, and the text that they make.
class StepSet {
public:
    explicit StepSet(std::string_view text) : text_(text) {}

    /// Takes all the steps, or none.
    bool add(const std::vector<FixStep>& fix) {
        if (fix.empty() || !std::ranges::all_of(fix, [&](const FixStep& step) { return isFree(step); }))
            return false;
        for (const FixStep& step : fix) steps_.emplace(spanOfStep(step).begin, &step);
        return true;
    }

    std::string result() const {
        // Only a text that is JSON has removals.
        if (!hasRemovalIn(text_)) return spliced(text_);
        const FileText file(text_);
        return fmt::format("{}{}{}", file.before, patched(file.value, {.line = std::string(file.lineEnd)}),
                           file.after);
    }

private:
    using Steps = std::map<std::size_t, const FixStep*>;

    bool isFree(const FixStep& step) const {
        const auto [begin, end] = spanOfStep(step);
        if (!step.place.span || end > text_.size()) return false;
        const auto next = steps_.lower_bound(begin);
        return (next == steps_.end() || next->first >= std::max(end, begin + 1)) &&
               (next == steps_.begin() || spanOfStep(*std::prev(next)->second).end <= begin);
    }

    std::size_t offsetOf(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    std::pair<Steps::const_iterator, Steps::const_iterator> stepsIn(std::string_view part) const {
        return {steps_.lower_bound(offsetOf(part)), steps_.upper_bound(offsetOf(part) + part.size())};
    }

    bool hasRemovalIn(std::string_view part) const {
        const auto [first, last] = stepsIn(part);
        return std::any_of(first, last, [](const auto& step) { return !step.second->text; });
    }

    bool isRemoved(std::string_view keyOrValue) const {
        if (keyOrValue.empty()) return false;
        const auto step = steps_.find(offsetOf(keyOrValue));
        return step != steps_.end() && !step->second->text;
    }

    std::string spliced(std::string_view part) const {
        std::string text;
        std::size_t done = offsetOf(part);
        for (auto [step, last] = stepsIn(part); step != last; ++step) {
            const auto [begin, end] = spanOfStep(*step->second);
            const std::string written = step->second->text.value_or("");
            text += text_.substr(done, begin - done);
            text += written == inBrackets ? fmt::format("[{}]", text_.substr(begin, end - begin)) : written;
            done = end;
        }
        return text.append(part.substr(std::min(done - offsetOf(part), part.size())));
    }

    std::string patched(std::string_view value, const ItemSpacing& outer) const {
        if (!hasRemovalIn(value) || !isContainerText(value)) return spliced(value);
        const ContainerText container = containerOf(value);
        const ItemSpacing spacing = spacingOf(container, outer);
        std::vector<NewItem> items;
        for (std::size_t i = 0; i < container.items.size(); ++i) {
            const ItemText& item = container.items[i];
            if (!isRemoved(item.key) && !isRemoved(item.value))
                items.push_back(
                    {i, container.isObject ? spliced(item.key) : "", patched(item.value, spacing)});
        }
        return withItems(container, items, spacing, OrphanComments::Kept);
    }

    std::string_view text_;
    Steps steps_;  ///< By the offset at which each begins.
};

std::string titleOfStep(const FixStep& step) {
    if (!step.text) return "Remove this one";
    if (step.text->empty()) return step.place.token == "," ? "Remove the comma" : "Remove the character";
    if (step.text == ",") return "Write a comma";
    if (step.text == " ") return "Write a plain space";
    return step.text == inBrackets ? "Put it in square brackets" : "Write " + shortened(*step.text);
}

}  // namespace

std::string titleOfFix(const Diagnostic& diagnostic) {
    const std::vector<FixStep>& steps = diagnostic.fix;
    if (steps.empty()) return "";
    return titleOfStep(steps.front()) +
           (steps.size() > 1 ? ", and mend " + counted(steps.size() - 1, "more slip") : "");
}

FixedText withFixes(std::string_view text, std::span<const Diagnostic> diagnostics) {
    const std::string_view body = withoutByteOrderMark(text);
    FixedText fixed{.text = std::string(text.substr(0, text.size() - body.size()))};
    StepSet steps(body);
    for (const Diagnostic& diagnostic : diagnostics) {
        if (steps.add(diagnostic.fix)) fixed.mended.push_back(diagnostic);
    }
    fixed.text += steps.result();
    return fixed;
}

}  // namespace baker
