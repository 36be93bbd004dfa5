#include "source/import/svg_style.hpp"

#include <fmt/format.h>

#include <cstring>

#include "base/wording.hpp"
#include "source/import/xml.hpp"

namespace baker {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Css::Count)> cssNames = {
    "fill",       "fill-rule", "fill-opacity", "stroke",          "color",     "clip-rule",
    "visibility", "display",   "opacity",      "overflow",        "clip-path", "mask",
    "mask-type",  "filter",    "transform",    "transform-origin"};

constexpr std::size_t mostCssSelectors = 200'000;
constexpr std::size_t mostSelectorBytes = 1'000;
constexpr std::string_view cssSpaces = " \t\r\n";

std::size_t cssIndexOf(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(cssNames, name) - cssNames.begin());
}

/// Takes all before the first of the `ends` from the front of the text, and that one too.
std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return trimmed(taken);
}

/// Takes all before the brace that closes an open block, and that brace too.
std::string_view takeBlock(std::string_view& text) {
    std::size_t end = 0;
    for (std::size_t depth = 1; end < text.size(); ++end) {
        if (text[end] == '{') ++depth;
        if (text[end] == '}' && --depth == 0) break;
    }
    const std::string_view block = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return block;
}

std::string withoutCssComments(std::string_view text) {
    std::string kept;
    for (std::size_t open = 0; (open = text.find("/*")) != std::string_view::npos;) {
        kept += text.substr(0, open);
        text.remove_prefix(std::min(text.find("*/", open + 2), text.size() - 2) + 2);
    }
    return kept += text;
}

bool passesCssTest(std::string_view test, pugi::xml_node element) {
    if (test.front() == '#') return test.substr(1) == element.attribute("id").value();
    if (test.front() != '.') return test == "*" || test == localName(element);
    for (std::string_view classes = element.attribute("class").value(); !classes.empty();) {
        if (takeUntil(classes, cssSpaces) == test.substr(1)) return true;
    }
    return false;
}

std::size_t specificityOf(std::string_view test) {
    if (test.front() == '#') return mostSelectorBytes * mostSelectorBytes;
    if (test.front() == '.') return mostSelectorBytes;
    return test == "*" ? 0 : 1;
}

}  // namespace

std::vector<StyleSheet::Declaration> StyleSheet::declarationsIn(std::string_view text) {
    std::vector<Declaration> declarations;
    while (!text.empty()) {
        std::string_view rest = takeUntil(text, ";");
        const std::size_t property = cssIndexOf(lowerCase(takeUntil(rest, ":")));
        const std::string_view value = takeUntil(rest, "!");
        if (property < cssNames.size() && !value.empty())
            declarations.push_back({property, value, trimmed(rest) == "important"});
    }
    return declarations;
}

std::optional<StyleSheet::Rule> StyleSheet::ruleFor(std::string_view selector) {
    if (selector.size() > mostSelectorBytes || selector.find_first_of(":[]+~()\\|") != std::string_view::npos)
        return std::nullopt;
    Rule rule;
    Compound next;
    while (!(selector = trimmed(selector)).empty()) {
        if (selector.front() == '>') {
            next.isChild = true;
            selector.remove_prefix(1);
            continue;
        }
        std::string_view compound = selector.substr(0, selector.find_first_of(" \t\r\n>"));
        selector.remove_prefix(compound.size());
        while (!compound.empty()) {
            const std::string_view test =
                next.tests.emplace_back(compound.substr(0, compound.find_first_of(".#", 1)));
            compound.remove_prefix(test.size());
            rule.specificity += specificityOf(test);
        }
        rule.selector.push_back(std::exchange(next, {}));
    }
    return rule.selector.empty() ? std::nullopt : std::optional(std::move(rule));
}

void StyleSheet::add(pugi::xml_node element) {
    std::string whole;
    for (const pugi::xml_node part : element.children()) whole += part.value();
    // The document keeps the text that the rules point into.
    element.text().set(withoutCssComments(whole).c_str());
    for (std::string_view text = element.text().get(); !(text = trimmed(text)).empty();) {
        const bool hasBlock = text.substr(std::min(text.find_first_of("{;"), text.size())).starts_with('{');
        const std::string_view head = takeUntil(text, "{;");
        const std::string_view block = hasBlock ? takeBlock(text) : "";
        if (!head.starts_with('@')) {
            addRules(head, block, element);
        } else if ((head.starts_with("@media") || head.starts_with("@import")) &&
                   ++selectors_ <= mostCssSelectors) {
            remarks_.push_back(
                {fmt::format("skipped the CSS rule \"{}\"", shortened(head)), {pointerTo(element)}});
        }
    }
}

void StyleSheet::addRules(std::string_view selectors, std::string_view block, pugi::xml_node at) {
    std::vector<Declaration> declarations = declarationsIn(block);
    if (declarations.empty()) return;
    blocks_.push_back(std::move(declarations));
    while (!selectors.empty()) {
        if (++selectors_ > mostCssSelectors) {
            throw ImportFault{
                {code::limit,
                 {pointerTo(at)},
                 fmt::format("the drawing passes the limit of {} CSS selectors", grouped(mostCssSelectors)),
                 "save it with presentation attributes in place of a style sheet"}};
        }
        const std::string_view selector = takeUntil(selectors, ",");
        if (std::optional<Rule> rule = ruleFor(selector)) {
            rule->block = blocks_.size() - 1;
            const std::string_view key = rule->selector.back().tests.back();
            rules_[key].push_back(*std::move(rule));
        } else if (selector.find(":hover") == std::string_view::npos) {
            remarks_.push_back(
                {fmt::format("skipped the CSS rule for \"{}\": only types, classes and ids select",
                             shortened(selector)),
                 {pointerTo(at)}});
        }
    }
}

bool StyleSheet::matches(std::span<const Compound> selector, pugi::xml_node element) {
    const Compound& last = selector.back();
    const auto attributes =
        static_cast<std::size_t>(std::distance(element.attributes_begin(), element.attributes_end()));
    budget_.addSteps(last.tests.size() * (4 + attributes + std::strlen(element.attribute("class").value())),
                     element);
    if (!std::ranges::all_of(last.tests, [&](std::string_view test) { return passesCssTest(test, element); }))
        return false;
    if (selector.size() == 1) return true;
    for (pugi::xml_node outer = element.parent(); outer.type() == pugi::node_element;
         outer = outer.parent()) {
        if (matches(selector.first(selector.size() - 1), outer)) return true;
        if (last.isChild) break;
    }
    return false;
}

/// The weakest first.
std::vector<const StyleSheet::Rule*> StyleSheet::rulesFor(pugi::xml_node element) {
    std::vector<const Rule*> found;
    if (rules_.empty()) return found;
    const auto tryKey = [&](std::string_view key) {
        const auto entry = rules_.find(key);
        if (entry == rules_.end()) return;
        for (const Rule& rule : entry->second) {
            if (matches(rule.selector, element)) found.push_back(&rule);
        }
    };
    tryKey("*");
    tryKey(localName(element));
    tryKey(fmt::format("#{}", element.attribute("id").value()));
    for (std::string_view classes = element.attribute("class").value(); !classes.empty();)
        tryKey(fmt::format(".{}", takeUntil(classes, cssSpaces)));
    std::ranges::sort(found, {}, [](const Rule* rule) { return std::pair(rule->specificity, rule->block); });
    return found;
}

SvgStyle StyleSheet::styleOf(pugi::xml_node element, const SvgStyle& outer) {
    SvgStyle style;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::size_t property = cssIndexOf(attribute.name());
        if (property < cssNames.size()) style.values[property] = trimmed(attribute.value());
    }
    std::array<bool, cssNames.size()> isImportant{};
    const auto apply = [&](const std::vector<Declaration>& declarations) {
        for (const Declaration& declaration : declarations) {
            budget_.addSteps(1 + declaration.value.size() / 8, element);
            if (isImportant[declaration.property] && !declaration.isImportant) continue;
            isImportant[declaration.property] = declaration.isImportant;
            style.values[declaration.property] = declaration.value;
        }
    };
    for (const Rule* rule : rulesFor(element)) apply(blocks_[rule->block]);
    apply(declarationsIn(element.attribute("style").value()));
    for (std::size_t i = 0; i < cssNames.size(); ++i) {
        const bool isInherited = style.values[i].empty() && i <= static_cast<std::size_t>(Css::Visibility);
        if (isInherited || style.values[i] == "inherit") style.values[i] = outer.values[i];
    }
    return style;
}

}  // namespace baker
