#include "source/import/svg_painter.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "source/import/budget.hpp"
#include "source/import/svg_labels.hpp"
#include "source/import/svg_paints.hpp"
#include "source/import/svg_shapes.hpp"
#include "source/import/svg_stencils.hpp"
#include "source/import/svg_values.hpp"
#include "source/import/xml.hpp"

namespace baker {
namespace {

/// Metres of the map by which an edge may miss its curve.
constexpr double svgCurveError = 0.1;

/// The elements that show but are no land, and what to say of each.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> notOutlines = {{
    {"text", "text is no outline; convert it to a path if it is land"},
    {"flowRoot", "text is no outline; convert it to a path if it is land"},
    {"image", "a picture is no outline; import it by itself, as a PNG mask"},
    {"foreignObject", "it is not SVG"},
    {"line", "a line has no inside"},
}};

/// What an element is drawn within.
struct Easel {
    PlaneTransform transform;
    Vec2 viewport{};
    SvgStyle style;
    std::shared_ptr<const Json> properties;
    pugi::xml_node use;       ///< The outermost `<use>` round it.
    bool isLabelled = false;  ///< Its `<use>` has a label, which stands for the element's own.
    bool isStencil = false;   ///< In a clip path or a mask.
    bool isClipPath = false;
};

using Figures = std::vector<Figure>;

class SvgPainter {
public:
    SvgPainter(double scale, SvgBudget& budget, Remarks& remarks)
        : scale_(scale), budget_(budget), remarks_(remarks), sheet_(budget, remarks) {}

    Painting paint(pugi::xml_node root) {
        gather(root);
        const Vec2 size = pageSizeOf(root);
        const bool hasPage = size.x > 0 && size.z > 0;
        const std::optional<Box> view = viewBoxOf(root);
        // A browser gives a drawing with no size this one.
        Easel easel{.viewport = view      ? view->size()
                                : hasPage ? size
                                          : Vec2{300, 150},
                    .style = sheet_.styleOf(root, {}),
                    .properties = std::make_shared<const Json>(Json::object())};
        Painting painting;
        if (hasPage) {
            easel.transform = fitOf(root, size);
            painting.page =
                view ? Box::of(easel.transform(view->min), easel.transform(view->max)) : Box{{0, 0}, size};
        }
        if (const double unit = easel.transform.xAxis.x;
            std::abs(unit - 1) > 0.001 && std::abs(unit / scale_ - 1) > 0.001) {
            remark(root, fmt::format("measured in pixels, of which a unit of the viewBox has {0:.6g}; "
                                     "--scale {0:.6g} makes that unit a metre",
                                     unit));
        }
        easel.transform = ownTransform(root, easel.style) * easel.transform;
        for (const pugi::xml_node child : root.children()) draw(child, easel, painting.figures);
        return painting;
    }

private:
    void gather(pugi::xml_node element) {
        if (const pugi::xml_attribute id = element.attribute("id")) byId_.emplace(id.value(), element);
        if (localName(element) == "style") return sheet_.add(element);
        for (const pugi::xml_node child : element.children()) gather(child);
    }

    void draw(pugi::xml_node element, const Easel& outer, Figures& figures) {
        if (outer.use || outer.isStencil) budget_.addCopy(element, outer.use ? outer.use : element);
        const std::string_view kind = localName(element);
        if (element.type() == pugi::node_pcdata && trimmed(element.value()).starts_with('&'))
            return remark(element.parent(),
                          "skipped an entity that stands for elements here; save the file as plain SVG");
        const auto* other =
            std::ranges::find(notOutlines, kind, [](const auto& entry) { return entry.first; });
        if (other != notOutlines.end()) return skip(element, other->second);
        const bool isShown = kind == "g" || kind == "a" || kind == "switch" || kind == "svg" ||
                             kind == "use" || isSvgShape(kind) ||
                             (kind == "symbol" && !open_.empty() && localName(open_.back()) == "use");
        if (!isShown || !enter(element)) return;

        Easel easel = outer;
        easel.style = sheet_.styleOf(element, outer.style);
        if (easel.style[Css::Display] == "none" ||
            (isZeroOpacity(easel.style[Css::Opacity]) && !easel.isClipPath)) {
            skip(element, "it is hidden");
        } else {
            easel.transform = outer.transform * ownTransform(element, easel.style);
            if (kind == "use")
                easel.transform =
                    easel.transform * PlaneTransform::shift(positionOf(element, easel.viewport));
            if (!easel.isStencil) takeProperties(element, easel);
            Figures own = contentOf(element, easel);
            if (!own.empty()) remarkOnFilter(element, easel.style[Css::Filter]);
            applyStencil(element, Css::ClipPath, easel, own);
            applyStencil(element, Css::Mask, easel, own);
            figures.insert(figures.end(), std::make_move_iterator(own.begin()),
                           std::make_move_iterator(own.end()));
        }
        open_.pop_back();
    }

    /// False for an element that is being drawn already.
    bool enter(pugi::xml_node element) {
        if (std::ranges::find(open_, element) != open_.end()) {
            skip(open_.back(), "it refers to something that holds it");
            return false;
        }
        if (open_.size() >= 2 * limit::nesting) {
            throw ImportFault{
                {code::limit,
                 {pointerTo(element)},
                 fmt::format("through clones and clip paths, this is nested deeper than the limit of {}",
                             2 * limit::nesting),
                 "unlink the clones"}};
        }
        open_.push_back(element);
        return true;
    }

    PlaneTransform ownTransform(pugi::xml_node element, const SvgStyle& style) {
        const std::string_view text = style[Css::Transform];
        if (text.empty()) return {};
        const std::optional<PlaneTransform> transform = transformIn(text);
        if (!transform)
            remark(element,
                   fmt::format("skipped the transform \"{}\", which cannot be read", shortened(text)));
        const std::string_view origin = style[Css::TransformOrigin];
        if (origin.find_first_not_of("0 px") != std::string_view::npos)
            remark(element, fmt::format("skipped the transform-origin \"{}\", so this may lie elsewhere",
                                        shortened(origin)));
        return transform.value_or(PlaneTransform{});
    }

    /// One that roughens or blurs a shape moves its shore in the picture.
    void remarkOnFilter(pugi::xml_node element, std::string_view filter) {
        if (!filter.empty() && filter != "none")
            remark(element, fmt::format("read {} without its filter", svgPhraseFor(element)));
    }

    void takeProperties(pugi::xml_node element, Easel& easel) {
        Json own = svgPropertiesOf(element);
        const std::string_view kind = localName(element);
        if (easel.isLabelled) own.erase("name");
        if (easel.isLabelled) own.erase("svgId");
        const bool isLabelled = easel.isLabelled || own.contains("name");
        easel.isLabelled = isLabelled && (kind == "use" || kind == "symbol" || isSvgShape(kind));
        if (own.empty()) return;
        Json all = *easel.properties;
        if (own.contains("name")) all.erase("svgId");
        all.update(own);
        budget_.addSteps(all.dump().size(), element);
        easel.properties = std::make_shared<const Json>(std::move(all));
    }

    Figures contentOf(pugi::xml_node element, const Easel& easel) {
        const std::string_view kind = localName(element);
        Figures figures;
        if (isSvgShape(kind)) {
            drawShape(element, easel, figures);
        } else if (kind == "use") {
            drawUse(element, easel, figures);
        } else if (kind == "svg" || kind == "symbol") {
            drawViewport(element, easel, figures);
        } else {
            for (const pugi::xml_node child : element.children()) {
                // A switch shows the first child that it can. Illustrator puts its private data before that.
                if (kind == "switch" &&
                    (child.attribute("requiredExtensions") || child.attribute("systemLanguage")))
                    continue;
                draw(child, easel, figures);
                if (kind == "switch") break;
            }
        }
        return figures;
    }

    /// By "#id" or "url(#id)".
    pugi::xml_node referredTo(std::string_view address) const {
        if (address.starts_with("url(")) address = address.substr(4, address.find(')') - 4);
        address = trimmed(address);
        if (address.size() > 1 && (address[0] == '"' || address[0] == '\''))
            address = address.substr(1, address.size() - 2);
        const auto found = address.starts_with('#') ? byId_.find(address.substr(1)) : byId_.end();
        return found == byId_.end() ? pugi::xml_node() : found->second;
    }

    void drawUse(pugi::xml_node use, Easel easel, Figures& figures) {
        const std::string_view address = use.find_attribute([](pugi::xml_attribute attribute) {
                                                const std::string_view name = attribute.name();
                                                return name == "href" || name.ends_with(":href");
                                            })
                                             .value();
        const pugi::xml_node original = referredTo(address);
        if (!original) return skip(use, fmt::format("\"{}\" is not in this file", shortened(address)));
        if (!easel.use) easel.use = use;
        draw(original, easel, figures);
    }

    void drawViewport(pugi::xml_node element, Easel easel, Figures& figures) {
        const Vec2 at = positionOf(element, easel.viewport);
        Vec2 size = sizeOf(element, easel.viewport, easel.viewport);
        if (open_.size() > 1 && localName(open_[open_.size() - 2]) == "use")
            size = sizeOf(open_[open_.size() - 2], easel.viewport, size);
        const PlaneTransform frame = easel.transform * PlaneTransform::shift(at);
        easel.transform = frame * fitOf(element, size);
        easel.viewport = viewBoxOf(element).value_or(Box{{0, 0}, size}).size();
        for (const pugi::xml_node child : element.children()) draw(child, easel, figures);
        if (easel.style[Css::Overflow] == "visible" || easel.style[Css::Overflow] == "auto") return;
        const Subpath edge{{0, 0}, {{{size.x, 0}}, {size}, {{0, size.z}}}};
        clip(figures,
             budget_.fill({contourOf(transformed(edge, frame), element)}, FillRule::NonZero, element));
    }

    Contour contourOf(const Subpath& subpath, pugi::xml_node at) {
        const Box reach = reachOf(subpath);
        if (reach.isEmpty())
            throw ImportFault{{code::limit,
                               {pointerTo(at)},
                               "this lies too far out for any scale",
                               "look for a mistyped number"}};
        // A small shape keeps its form, and one that is too large for the map is refused later, for its size.
        const double size = std::max({reach.size().x, reach.size().z, 1e-12});
        return flattened(subpath, std::clamp(svgCurveError * scale_, size / 200'000, size / 1'000),
                         budget_.pointsLeft());
    }

    /// With `isFilled`, a subpath that is open counts as closed, as in a browser.
    std::vector<Contour> contoursIn(pugi::xml_node shape, const Easel& easel, bool isFilled,
                                    std::size_t& open) {
        const pugi::xml_node at = easel.use ? easel.use : shape;
        const std::string data = pathDataOf(shape, easel.viewport);
        PathData path = pathDataIn(data, budget_.pointsLeft());
        if (path.subpaths.empty()) budget_.addPoints(path.points, at);
        if (!path.unread.empty())
            remark(shape, fmt::format("read {} only up to its mistake, at \"{}\"", svgPhraseFor(shape),
                                      shortened(path.unread)));
        std::vector<Contour> contours;
        for (Subpath& subpath : path.subpaths) {
            const std::size_t points = subpath.segments.size() + 1;
            const bool isClosed = subpath.isClosed || points == 1 ||
                                  length(subpath.segments.back().end - subpath.start) <=
                                      length(reachOf(subpath).size()) / 1'000;
            Contour contour = contourOf(transformed(std::move(subpath), easel.transform), at);
            budget_.addPoints(std::max(points, contour.size()), at);
            if (!isClosed && !isFilled) {
                ++open;
            } else if (contour.size() > 2) {
                contours.push_back(std::move(contour));
            }
        }
        return contours;
    }

    void drawShape(pugi::xml_node shape, const Easel& easel, Figures& figures) {
        const SvgStyle& style = easel.style;
        if (style[Css::Visibility] == "hidden" || style[Css::Visibility] == "collapse")
            return skip(shape, "it is hidden");
        if (isFigmaStroke(style)) return skip(shape, "it is the stroke of another shape");
        Figure figure{.element = easel.use ? easel.use : shape,
                      .fill = easel.isClipPath ? "#ffffff" : paintOf(style, Css::Fill),
                      .isStroked = !paintOf(style, Css::Stroke).empty(),
                      .isRound = localName(shape) == "circle" || localName(shape) == "ellipse",
                      .isLabelled = easel.isLabelled,
                      .properties = easel.properties};
        if (figure.fill.empty() && !figure.isStroked)
            return skip(shape, "it has neither a fill nor a stroke");
        std::size_t open = 0;
        std::vector<Contour> contours = contoursIn(shape, easel, !figure.fill.empty(), open);
        // A line that is not filled says nothing by its direction, so one outline within another is a lake.
        const bool isEvenOdd =
            style[easel.isClipPath ? Css::ClipRule : Css::FillRule] == "evenodd" || figure.fill.empty();
        figure.area = budget_.fill(std::move(contours), isEvenOdd ? FillRule::EvenOdd : FillRule::NonZero,
                                   figure.element);
        if (figure.area.empty())
            return skip(shape,
                        open > 0 ? "it is open and has no fill; close it if it is land" : "it has no area");
        if (open > 0)
            remark(shape, fmt::format("skipped the parts of {} that are open", svgPhraseFor(shape)));
        // Figma saves a picture so.
        if (localName(shape) == "rect" && figure.fill.starts_with("url(") &&
            localName(referredTo(style[Css::Fill])) == "pattern")
            remark(shape,
                   fmt::format("read only the rectangle of {}, and not the picture or pattern that fills it",
                               svgPhraseFor(shape)));
        if (!easel.isStencil) shapes_.addShape(pointerTo(figure.element), *figure.properties);
        figures.push_back(std::move(figure));
    }

    /// Cuts an element's figures to its clip path or its mask.
    void applyStencil(pugi::xml_node element, Css property, const Easel& easel, Figures& figures) {
        const std::string_view address = easel.style[property];
        if (address.empty() || address == "none" || figures.empty()) return;
        const bool isClipPath = property == Css::ClipPath;
        const pugi::xml_node stencil = referredTo(address);
        if (localName(stencil) != (isClipPath ? "clipPath" : "mask")) {
            return remark(element, fmt::format("did not cut {} to \"{}\", which is no {} in this file",
                                               svgPhraseFor(element), shortened(address),
                                               isClipPath ? "clip path" : "mask"));
        }
        if (!enter(stencil)) return;
        budget_.addCopy(stencil, element);
        Easel inner{.transform = easel.transform,
                    .viewport = easel.viewport,
                    .style = styleInPlace(stencil),
                    .properties = easel.properties,
                    .use = easel.use,
                    .isLabelled = false,
                    .isStencil = true,
                    .isClipPath = isClipPath};
        if (isClipPath) inner.transform = inner.transform * ownTransform(stencil, inner.style);
        if (std::string_view(stencil.attribute(isClipPath ? "clipPathUnits" : "maskContentUnits").value()) ==
            "objectBoundingBox")
            inner.transform = inner.transform * unitBoxOf(figures, easel.transform);
        Figures cutters;
        for (const pugi::xml_node child : stencil.children()) draw(child, inner, cutters);
        applyStencil(stencil, Css::ClipPath, {easel.transform, easel.viewport, inner.style, easel.properties},
                     cutters);
        open_.pop_back();
        if (cutters.empty() && !isClipPath)
            return remark(element, fmt::format("did not cut {} to its mask, which has no shapes",
                                               svgPhraseFor(element)));
        clip(figures, shownBy(std::move(cutters), inner.style[Css::MaskType] != "alpha", budget_, element));
    }

    /// With what it inherits from where it stands in the file.
    SvgStyle styleInPlace(pugi::xml_node element) {
        if (element.type() != pugi::node_element) return {};
        const auto known = stylesInPlace_.find(element);
        if (known != stylesInPlace_.end()) return known->second;
        const SvgStyle style = sheet_.styleOf(element, styleInPlace(element.parent()));
        return stylesInPlace_[element] = style;
    }

    void clip(Figures& figures, const FilledArea& shown) {
        for (Figure& figure : figures) {
            cutTo(shown, figure, budget_);
            if (figure.area.empty()) skip(figure.element, "all of it is clipped away");
        }
        std::erase_if(figures, [](const Figure& figure) { return figure.area.empty(); });
    }

    void skip(pugi::xml_node element, std::string_view reason) {
        if (skipped_.insert(element).second)
            remark(element, fmt::format("skipped {}: {}", svgPhraseFor(element), reason));
    }

    /// Clones would repeat it.
    void remark(pugi::xml_node element, const std::string& message) {
        if (!said_.emplace(element, message).second) return;
        shapes_.addSkipped(pointerTo(element));
        remarks_.push_back({asUtf8(message), {pointerTo(element)}});
    }

    double scale_;
    SvgBudget& budget_;
    Remarks& remarks_;
    StyleSheet sheet_;
    ImportBudget shapes_;
    std::unordered_map<std::string_view, pugi::xml_node> byId_;
    std::map<pugi::xml_node, SvgStyle> stylesInPlace_;
    std::vector<pugi::xml_node> open_;  ///< The elements that are being drawn, the outermost first.
    std::set<pugi::xml_node> skipped_;
    std::set<std::pair<pugi::xml_node, std::string>> said_;
};

}  // namespace

Painting paintSvg(pugi::xml_node root, double scale, SvgBudget& budget, Remarks& remarks) {
    return SvgPainter(scale, budget, remarks).paint(root);
}

}  // namespace baker
