// The only file that includes SVG++, whose grammars are slow to compile.
#include "source/import/svg_values.hpp"

#include <svgpp/factory/integer_color.hpp>
#include <svgpp/parser/grammar/color.hpp>
#include <svgpp/parser/grammar/length.hpp>
#include <svgpp/parser/grammar/path_data.hpp>
#include <svgpp/parser/grammar/transform.hpp>
#include <svgpp/utility/arc_endpoint_to_center.hpp>

#include "base/angles.hpp"
#include "base/text.hpp"

namespace baker {
namespace {

namespace qi = boost::spirit::qi;
namespace units = svgpp::tag::length_units;
using Absolute = svgpp::tag::coordinate::absolute;
using Relative = svgpp::tag::coordinate::relative;

/// Returns the text that is left. Spirit asserts that characters are ASCII, so it sees no others.
template <class Parse>
std::string_view unreadBy(std::string_view text, Parse parse) {
    const char* at = text.data();
    parse(at, std::find_if(at, at + text.size(), [](char c) { return static_cast<unsigned char>(c) > 127; }));
    return trimmed(text.substr(static_cast<std::size_t>(at - text.data())));
}

/// SVG++ calls the members that are named in its style.
class PathBuilder {
public:
    struct Full {};

    PathBuilder(PathData& path, std::size_t mostPoints) : path_(path), mostPoints_(mostPoints) {}

    void path_move_to(double x, double y, auto from) { startAt(point(x, y, from)); }
    void path_line_to(double x, double y, auto from) { add({point(x, y, from)}); }
    void path_line_to_ortho(double value, bool isHorizontal, auto from) {
        const Vec2 both = point(value, value, from);
        add({isHorizontal ? Vec2{both.x, pen_.z} : Vec2{pen_.x, both.z}});
    }
    void path_cubic_bezier_to(double x1, double y1, double x2, double y2, double x, double y, auto from) {
        addCubic(point(x1, y1, from), point(x2, y2, from), point(x, y, from));
    }
    void path_cubic_bezier_to(double x2, double y2, double x, double y, auto from) {
        addCubic(pen_ * 2 - cubicHandle_, point(x2, y2, from), point(x, y, from));
    }
    void path_quadratic_bezier_to(double x1, double y1, double x, double y, auto from) {
        addQuadratic(point(x1, y1, from), point(x, y, from));
    }
    void path_quadratic_bezier_to(double x, double y, auto from) {
        addQuadratic(pen_ * 2 - quadraticHandle_, point(x, y, from));
    }
    void path_elliptical_arc_to(double rx, double ry, double degrees, bool isLarge, bool isClockwise,
                                double x, double y, auto from) {
        addArc({rx, ry}, degrees * radiansInDegree, isLarge, isClockwise, point(x, y, from));
    }
    void path_close_subpath() {
        path_.subpaths.back().isClosed = true;
        pen_ = cubicHandle_ = quadraticHandle_ = path_.subpaths.back().start;
    }
    void path_exit() {}

private:
    static Vec2 point(double x, double y, Absolute /*from*/) { return {x, y}; }
    Vec2 point(double x, double y, Relative /*from*/) const { return pen_ + Vec2{x, y}; }

    void movePen(Vec2 to) {
        pen_ = cubicHandle_ = quadraticHandle_ = to;
        if (++path_.points > mostPoints_) throw Full{};
    }

    void startAt(Vec2 start) {
        path_.subpaths.push_back({start});
        movePen(start);
    }

    void add(const CurveSegment& segment) {
        if (path_.subpaths.back().isClosed) startAt(pen_);
        path_.subpaths.back().segments.push_back(segment);
        movePen(segment.end);
    }

    void addCubic(Vec2 first, Vec2 second, Vec2 end) {
        add({end, std::pair(first, second)});
        cubicHandle_ = second;
    }

    void addQuadratic(Vec2 handle, Vec2 end) {
        add({end, std::pair(lerp(pen_, handle, 2.0 / 3), lerp(end, handle, 2.0 / 3))});
        quadraticHandle_ = handle;
    }

    /// As cubic curves of up to 45°, which stray by 4 millionths of the radius.
    void addArc(Vec2 radii, double tilt, bool isLarge, bool isClockwise, Vec2 end) {
        constexpr double pi = std::numbers::pi;
        if (end == pen_) return;
        Vec2 centre{};
        double first = 0;
        double last = 0;
        svgpp::arc_endpoint_to_center(pen_.x, pen_.z, end.x, end.z, radii.x, radii.z, tilt, isLarge,
                                      isClockwise, centre.x, centre.z, first, last);
        double sweep = last - first;
        // A radius of 0 gives no number, and means a straight line.
        if (!std::isfinite(sweep)) return add({end});
        if (isClockwise != (sweep > 0)) sweep += isClockwise ? 2 * pi : -2 * pi;

        const PlaneTransform ellipse =
            PlaneTransform::shift(centre) * PlaneTransform::turn(tilt) * PlaneTransform::stretch(radii);
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (pi / 4) - 1e-6)));
        const double reach = 4.0 / 3 * std::tan(sweep / pieces / 4);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 from = PlaneTransform::turn(first + sweep * (piece - 1) / pieces).xAxis;
            const Vec2 to = PlaneTransform::turn(first + sweep * piece / pieces).xAxis;
            add({piece == pieces ? end : ellipse(to),
                 std::pair(ellipse(from + leftOf(from) * reach), ellipse(to - leftOf(to) * reach))});
        }
    }

    PathData& path_;
    std::size_t mostPoints_;
    /// A handle is at the pen unless the last segment was a curve of its kind.
    Vec2 pen_{}, cubicHandle_{}, quadraticHandle_{};
};

/// SVG++ calls the members that are named in its style.
struct TransformBuilder {
    PlaneTransform all;

    void transform_matrix(const boost::array<double, 6>& m) {
        all = all * PlaneTransform{{m[0], m[1]}, {m[2], m[3]}, {m[4], m[5]}};
    }
    void transform_translate(double x, double y = 0) { all = all * PlaneTransform::shift({x, y}); }
    void transform_scale(double x, double y) { all = all * PlaneTransform::stretch({x, y}); }
    void transform_scale(double both) { transform_scale(both, both); }
    void transform_rotate(double degrees, double x = 0, double y = 0) {
        all = all * PlaneTransform::shift({x, y}) * PlaneTransform::turn(degrees * radiansInDegree) *
              PlaneTransform::shift({-x, -y});
    }
    void transform_skew_x(double degrees) {
        all = all * PlaneTransform{.zAxis = {std::tan(degrees * radiansInDegree), 1}};
    }
    void transform_skew_y(double degrees) {
        all = all * PlaneTransform{.xAxis = {1, std::tan(degrees * radiansInDegree)}};
    }
};

/// SVG++ knows neither CSS's units, nor numbers that a minifier has run together, as in "1-2" and ".5.5".
std::string plainTransform(std::string_view text) {
    std::string plain;
    bool isInFraction = false;
    for (const char c :
         escaped(text,
                 {{"px", ""}, {"deg", ""}, {"translateX(", "translate("}, {"translateY(", "translate(0,"}})) {
        const bool followsDigit = !plain.empty() && plain.back() >= '0' && plain.back() <= '9';
        if (followsDigit && (c == '-' || (c == '.' && isInFraction))) plain += ' ';
        if (c < '0' || c > '9') isInFraction = c == '.';
        plain += c;
    }
    return plain;
}

/// Makes lengths for SVG++. An em is that of a browser's default font.
struct PixelLengths {
    using length_type = double;
    using number_type = double;
    double whole = 0;

    static double create_length(double number, units::none /*unit*/) { return number; }
    static double create_length(double number, units::px /*unit*/) { return number; }
    static double create_length(double number, units::em /*unit*/) { return number * 16; }
    static double create_length(double number, units::ex /*unit*/) { return number * 8; }
    static double create_length(double number, units::in /*unit*/) { return number * 96; }
    static double create_length(double number, units::cm /*unit*/) { return number * 96 / 2.54; }
    static double create_length(double number, units::mm /*unit*/) { return number * 96 / 25.4; }
    static double create_length(double number, units::pt /*unit*/) { return number * 96 / 72; }
    static double create_length(double number, units::pc /*unit*/) { return number * 16; }
    double create_length(double number, units::percent /*unit*/, auto /*axis*/) const {
        return number * whole / 100;
    }
};

}  // namespace

PathData pathDataIn(std::string_view text, std::size_t mostPoints) {
    static const svgpp::path_data_grammar<const char*, PathBuilder, double> grammar;
    PathData path;
    PathBuilder builder(path, mostPoints);
    try {
        path.unread = unreadBy(text, [&](const char*& at, const char* end) {
            qi::phrase_parse(at, end, grammar(boost::phoenix::ref(builder)), qi::ascii::space);
        });
    } catch (const PathBuilder::Full&) {
        return {.points = path.points};
    }
    return path;
}

std::optional<PlaneTransform> transformIn(std::string_view text) {
    static const svgpp::transform_grammar<const char*, TransformBuilder> grammar;
    TransformBuilder builder;
    const auto parse = [&](const char*& at, const char* end) {
        qi::phrase_parse(at, end, grammar(boost::phoenix::ref(builder)), qi::ascii::space);
    };
    if (text != "none" && !unreadBy(plainTransform(text), parse).empty()) return std::nullopt;
    return builder.all;
}

std::optional<double> lengthIn(std::string_view text, double whole) {
    static const svgpp::length_grammar<svgpp::tag::source::attribute, const char*, PixelLengths> grammar;
    const PixelLengths lengths{whole};
    double pixels = 0;
    const auto parse = [&](const char*& at, const char* end) {
        qi::parse(at, end, grammar(boost::phoenix::cref(lengths)), pixels);
    };
    text = trimmed(text);
    if (text.empty() || !unreadBy(text, parse).empty() || !std::isfinite(pixels)) return std::nullopt;
    return pixels;
}

std::vector<double> numberListIn(std::string_view text) {
    const qi::real_parser<double, svgpp::detail::svg_real_policies<double>> number;
    std::vector<double> numbers;
    unreadBy(text, [&](const char*& at, const char* end) {
        qi::phrase_parse(at, end, number % -qi::lit(','), qi::ascii::space, numbers);
    });
    return numbers;
}

std::optional<std::uint32_t> colorIn(std::string_view text) {
    static const svgpp::color_grammar<svgpp::tag::source::attribute, const char*,
                                      svgpp::factory::color::integer<std::uint32_t>>
        grammar;
    std::uint32_t color = 0;
    const auto parse = [&](const char*& at, const char* end) { qi::parse(at, end, grammar, color); };
    if (text.empty() || !unreadBy(text, parse).empty()) return std::nullopt;
    return color;
}

}  // namespace baker
