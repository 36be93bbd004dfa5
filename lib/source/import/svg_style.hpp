// The CSS cascade, for the properties that decide what an SVG shape covers.
#pragma once

#include <array>
#include <map>

#include "source/import/drawing.hpp"
#include "source/import/svg_budget.hpp"

namespace baker {

/// The properties up to `Visibility` are inherited.
enum class Css {
    Fill,
    FillRule,
    FillOpacity,
    Stroke,
    CurrentColor,
    ClipRule,
    Visibility,
    Display,
    Opacity,
    Overflow,
    ClipPath,
    Mask,
    MaskType,
    Filter,
    Transform,
    TransformOrigin,
    Count
};

/// Each value points into the document or its `StyleSheet`, and is empty where nothing sets it.
struct SvgStyle {
    std::array<std::string_view, static_cast<std::size_t>(Css::Count)> values;

    std::string_view operator[](Css property) const { return values[static_cast<std::size_t>(property)]; }
};

class StyleSheet {
public:
    StyleSheet(SvgBudget& budget, Remarks& remarks) : budget_(budget), remarks_(remarks) {}

    /// Adds the rules of a `<style>` element.
    void add(pugi::xml_node element);

    /// From its attributes, the rules, its `style` attribute and the style of what it is drawn in.
    SvgStyle styleOf(pugi::xml_node element, const SvgStyle& outer);

private:
    struct Declaration {
        std::size_t property = 0;
        std::string_view value;
        bool isImportant = false;
    };
    /// What one element must be, such as "path", ".land" and "#main".
    struct Compound {
        std::vector<std::string_view> tests;
        bool isChild = false;  ///< Whether it must be a child of the previous compound, not any descendant.
    };
    struct Rule {
        std::vector<Compound> selector;
        std::size_t specificity = 0, block = 0;
    };

    static std::vector<Declaration> declarationsIn(std::string_view text);
    static std::optional<Rule> ruleFor(std::string_view selector);
    void addRules(std::string_view selectors, std::string_view block, pugi::xml_node at);
    bool matches(std::span<const Compound> selector, pugi::xml_node element);
    std::vector<const Rule*> rulesFor(pugi::xml_node element);

    SvgBudget& budget_;
    Remarks& remarks_;
    std::vector<std::vector<Declaration>> blocks_;
    /// By a test of the element that each styles, or by "*".
    std::map<std::string_view, std::vector<Rule>> rules_;
    std::size_t selectors_ = 0;
};

}  // namespace baker
