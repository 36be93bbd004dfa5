#include "source/import/png_mask.hpp"

#include <fmt/format.h>
#include <potracelib.h>

#include <map>
#include <memory>

#include "base/wording.hpp"
#include "geometry/filled_area.hpp"
#include "source/import/budget.hpp"
#include "source/import/curves.hpp"
#include "source/import/png_pixels.hpp"

namespace baker {
namespace {

/// Sides of pixels between land and sea. Noise has many, and each costs time and memory.
constexpr std::size_t mostShorePixels = 2'000'000;
/// The limit for one island, before it is simplified. To repair a longer shore would take minutes.
constexpr std::size_t mostTracedVertices = 100'000;
/// Pixels by which an edge may miss the traced curve.
constexpr double maskCurveError = 0.1;
/// Land or water that is smaller than this, both in pixels and in square metres of the map, is a speck.
constexpr double leastMaskPiece = 4;

constexpr const char* lessDetail = "blur away any noise or dithering, or scale the picture down";

/// How many pixels have each value.
struct Shades {
    std::array<std::size_t, 256> counts{};

    std::size_t between(int first, int end) const {
        std::size_t sum = 0;
        for (int shade = first; shade < end; ++shade) sum += counts[static_cast<std::size_t>(shade)];
        return sum;
    }
    int least() const {
        return static_cast<int>(std::ranges::find_if(counts, std::identity()) - counts.begin());
    }
    int most() const {
        return static_cast<int>(counts.rend() -
                                std::find_if(counts.rbegin(), counts.rend(), std::identity())) -
               1;
    }
    /// The first of the upper half of the values that there are, or of all values if there is only one.
    int middle() const { return least() < most() ? (least() + most() + 1) / 2 : 128; }
};

/// Land is at least `alpha` opaque, and as light as the range allows.
struct LandRule {
    std::string name;
    int alpha = 0, leastLight = 0, mostLight = 255;

    bool holds(GreyPixel pixel) const {
        return pixel.alpha >= alpha && pixel.light >= leastLight && pixel.light <= mostLight;
    }
};

LandRule landRuleFor(const GreyPicture& picture, const std::string& asked, Remarks& remarks) {
    Shades alphas;
    for (const GreyPixel pixel : picture.pixels) ++alphas.counts[pixel.alpha];
    LandRule rule{asked, std::max(1, (alphas.most() + 1) / 2)};
    Shades lights;
    for (const GreyPixel pixel : picture.pixels)
        lights.counts[pixel.light] += pixel.alpha >= rule.alpha ? 1 : 0;
    const std::size_t opaque = alphas.between(rule.alpha, 256);
    const std::size_t clear = picture.pixels.size() - opaque;
    if (asked.empty()) {
        // A few clear pixels in a black and white mask are a slip of the eraser.
        const bool isCutOut =
            clear > picture.pixels.size() / 100 || (clear > 0 && lights.least() >= lights.most());
        rule.name = isCutOut ? "opaque" : "light";
        if (isCutOut && lights.most() - lights.least() > 127)
            remarks.push_back(
                {"took all that is opaque for land; --land light or --land dark takes a part of it", {}});
    }
    if (rule.name == "opaque") return rule;
    const int middle = lights.middle();
    (rule.name == "dark" ? rule.mostLight : rule.leastLight) = rule.name == "dark" ? middle - 1 : middle;
    const int quarter = (lights.most() - lights.least()) / 4;
    if (quarter > 0 && lights.between(middle - quarter, middle + quarter) > opaque / 10) {
        remarks.push_back({fmt::format("drew the shore where the lightness is {} of 255: much of the picture "
                                       "is neither light nor dark",
                                       middle),
                           {}});
    }
    return rule;
}

/// One bit for each pixel, as Potrace takes them.
class LandBits {
public:
    LandBits(const GreyPicture& picture, const LandRule& rule)
        : width_(picture.width),
          height_(picture.height),
          stride_((width_ + wordBits - 1) / wordBits),
          words_(stride_ * height_) {
        for (std::size_t y = 0; y < height_; ++y) {
            for (std::size_t x = 0; x < width_; ++x) {
                const std::size_t at = y * width_ + x;
                const bool isLand = rule.holds(picture.pixels[at]);
                if (isLand)
                    words_[y * stride_ + x / wordBits] |= potrace_word{1} << (wordBits - 1 - x % wordBits);
                if (x > 0 && isLand != rule.holds(picture.pixels[at - 1])) ++shore_;
                if (y > 0 && isLand != rule.holds(picture.pixels[at - width_])) ++shore_;
                if (x == 0 || y == 0 || x + 1 == width_ || y + 1 == height_) addBorder(isLand, x, y);
            }
            if (shore_ <= mostShorePixels) continue;
            throw ImportFault{
                {code::limit,
                 {fmt::format("pixel (0, {})", y)},
                 fmt::format("the shores pass the limit of {} pixels in length", grouped(mostShorePixels)),
                 lessDetail}};
        }
    }

    potrace_bitmap_t bitmap() {
        return {static_cast<int>(width_), static_cast<int>(height_), static_cast<int>(stride_),
                words_.data()};
    }

    void remarkOnBorder(bool mayBeReversed, Remarks& remarks) const {
        if (borderLand_ == 0) return;
        const bool looksReversed = mayBeReversed && borderLand_ > borderSea_;
        remarks.push_back(
            {fmt::format("cut the land off at the picture's edge{}",
                         looksReversed ? "; if the sea is the light part, give --land dark" : ""),
             {firstBorderLand_}});
    }

private:
    static constexpr std::size_t wordBits = 8 * sizeof(potrace_word);

    void addBorder(bool isLand, std::size_t x, std::size_t y) {
        if (isLand && borderLand_ == 0) firstBorderLand_ = fmt::format("pixel ({}, {})", x, y);
        ++(isLand ? borderLand_ : borderSea_);
    }

    std::size_t width_, height_, stride_;
    std::vector<potrace_word> words_;
    std::size_t shore_ = 0, borderLand_ = 0, borderSea_ = 0;
    std::string firstBorderLand_;
};

using Tracing = std::unique_ptr<potrace_state_t, decltype(&potrace_state_free)>;

Tracing traceBits(const potrace_bitmap_t& bitmap) {
    // Potrace's defaults, but that it keeps specks, so that we can count them.
    const potrace_param_t settings{.turdsize = 0,
                                   .turnpolicy = POTRACE_TURNPOLICY_MINORITY,
                                   .alphamax = 1,
                                   .opticurve = 1,
                                   .opttolerance = 0.2};
    Tracing tracing(potrace_trace(&settings, &bitmap), potrace_state_free);
    if (!tracing || tracing->status != POTRACE_STATUS_OK) throw std::bad_alloc();
    return tracing;
}

/// Smoothing cuts corners, which shrinks an island. This moves its whole shore out, by a part of a pixel.
std::vector<Vec2> grownToArea(const std::vector<Vec2>& shore, double area) {
    double traced = 0;  // Positive when the inside is on the left.
    double perimeter = 0;
    for (std::size_t i = 0; i < shore.size(); ++i) {
        traced += cross(shore[i], after(shore, i)) / 2;
        perimeter += length(after(shore, i) - shore[i]);
    }
    if (traced == 0) return shore;
    const double leftward = std::clamp((traced - std::copysign(area, traced)) / perimeter, -0.25, 0.25);
    std::vector<Vec2> grown = shore;
    for (std::size_t i = 0; i < shore.size(); ++i) {
        const Vec2 chord = after(shore, i) - before(shore, i);
        if (length(chord) > 0) grown[i] = shore[i] + leftOf(unit(chord)) * leftward;
    }
    return grown;
}

/// Upright, and within the picture.
std::vector<Vec2> shoreAlong(const potrace_path_t& traced, const potrace_bitmap_t& bitmap) {
    const potrace_curve_t& curve = traced.curve;
    const auto point = [&](int segment, int which) {
        return Vec2{curve.c[segment][which].x, curve.c[segment][which].y};
    };
    const auto isCorner = [&](int segment) { return curve.tag[segment % curve.n] == POTRACE_CORNER; };
    Subpath path;
    for (int i = 0; i < curve.n; ++i) {
        if (!isCorner(i)) {
            path.segments.push_back({point(i, 2), std::pair(point(i, 0), point(i, 1))});
            continue;
        }
        path.segments.push_back({point(i, 1)});
        // Between two corners, the segment's end is on the straight line.
        if (!isCorner(i + 1)) path.segments.push_back({point(i, 2)});
    }
    path.start = path.segments.back().end;
    const double tolerance = std::min(maskCurveError, length(reachOf(path).size()) / 100);
    std::vector<Vec2> shore =
        grownToArea(flattened(path, tolerance, std::numeric_limits<std::size_t>::max()), traced.area);
    for (Vec2& vertex : shore)
        vertex = {std::clamp<double>(vertex.x, 0, bitmap.w), std::clamp<double>(vertex.z, 0, bitmap.h)};
    turnUpright(shore);
    return shore;
}

std::string pixelOn(const potrace_path_t& path) {
    const potrace_dpoint_t point = path.curve.c[0][1];
    return fmt::format("pixel ({}, {})", std::max(0, static_cast<int>(point.x)),
                       std::max(0, static_cast<int>(point.y)));
}

void checkTracedSize(const DrawnPolygon& island, const std::string& pointer) {
    std::size_t vertices = 0;
    for (const std::vector<Vec2>& shore : island) vertices += shore.size();
    if (vertices <= mostTracedVertices) return;
    throw ImportFault{{code::limit,
                       {pointer},
                       fmt::format("an island has {} as it is traced, but the limit is {}",
                                   counted(vertices, "vertex", "vertices"), grouped(mostTracedVertices)),
                       lessDetail}};
}

/// The islands, from the top of the picture down.
Drawing islandsTraced(const potrace_bitmap_t& bitmap, double scale, Remarks& remarks) {
    const Tracing tracing = traceBits(bitmap);
    std::vector<std::string> specks;
    std::size_t speckCount = 0;
    const auto dropsAsSpeck = [&](const potrace_path_t& path) {
        if (path.area >= leastMaskPiece * std::min(1.0, scale * scale)) return false;
        if (++speckCount <= 3) specks.push_back(pixelOn(path));
        return true;
    };
    Drawing drawing;
    ImportBudget budget;
    std::multimap<double, DrawnFeature> byTop;
    for (const potrace_path_t* path = tracing->plist; path != nullptr; path = path->next) {
        if (path->sign != '+' || dropsAsSpeck(*path)) continue;
        const std::string pointer = pixelOn(*path);
        budget.addIsland(pointer, Json::object());
        DrawnPolygon polygon{shoreAlong(*path, bitmap)};
        for (const potrace_path_t* lake = path->childlist; lake != nullptr; lake = lake->sibling) {
            if (!dropsAsSpeck(*lake)) polygon.push_back(shoreAlong(*lake, bitmap));
        }
        checkTracedSize(polygon, pointer);
        const double top = -boxRound(polygon).max.z;
        byTop.emplace(top,
                      DrawnFeature{pointer, Json::object(), {DrawnShape{pointer, {std::move(polygon)}}}});
    }
    for (auto& [top, island] : byTop) drawing.features.push_back(std::move(island));
    if (speckCount > 0) {
        remarks.push_back({fmt::format("skipped {} of land or water, under {} pixels: at {}{}",
                                       counted(speckCount, "speck"), leastMaskPiece, fmt::join(specks, ", "),
                                       speckCount > specks.size() ? " and others" : ""),
                           {}});
    }
    return drawing;
}

}  // namespace

Drawing readPngMask(std::string_view bytes, const ImportOptions& options, Remarks& remarks) {
    const GreyPicture picture = decodePng(bytes);
    const LandRule rule = landRuleFor(picture, options.land, remarks);
    LandBits bits(picture, rule);
    bits.remarkOnBorder(options.land.empty() && rule.name == "light", remarks);
    Drawing drawing = islandsTraced(bits.bitmap(), options.scale, remarks);
    if (!drawing.features.empty()) return drawing;
    throw ImportFault{{code::schema,
                       {},
                       fmt::format("the picture has no {} area that can be an island", rule.name),
                       "paint the land white on black, or choose it with --land light, dark or opaque"}};
}

}  // namespace baker
