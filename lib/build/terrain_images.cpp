#include "build/terrain_images.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "source/import/drawing.hpp"
#include "source/import/grey_levels.hpp"
#include "source/map/image_samples.hpp"

namespace baker {
namespace {

/// How high a height map with no `range` is, as a share of its width.
constexpr double defaultRise = 1.0 / 6;

struct ImageUse {
    const MapIsland* island;
    PlacedImage* image;
    double step;  ///< Metres between its samples.
    bool isMask;

    Diagnostic diagnosticOf(Code code, std::string_view fault, std::string hint) const {
        return {code,
                {island->pointer + image->file.pointer},
                fmt::format("the {} {} of {} {}", isMask ? "mask" : "height map",
                            startOf(image->file.path, 256), island->id, fault),
                std::move(hint)};
    }
};

/// By path.
std::map<std::string, std::vector<ImageUse>> imageUsesOf(std::vector<MapIsland>& islands) {
    std::map<std::string, std::vector<ImageUse>> uses;
    for (MapIsland& island : islands) {
        if (!island.terrain) continue;
        TerrainPlan& plan = *island.terrain;
        const auto add = [&](std::optional<PlacedImage>& image, bool isMask) {
            if (image) uses[image->file.path].push_back({&island, &*image, plan.resolution, isMask});
        };
        add(plan.heightMap, false);
        for (Zone& zone : plan.zones) add(zone.heightMap, false);
        for (ScatterRule& rule : plan.scatter) add(rule.mask, true);
    }
    return uses;
}

/// An image as it lies on the map.
class LaidImage {
public:
    /// `spread` has the darkest and the brightest of its levels.
    LaidImage(const GreyLevels& grey, Interval spread, const ImageUse& use)
        : grey_(grey),
          use_(use),
          middle_(Vec2{static_cast<double>(grey.columns - 1), static_cast<double>(grey.rows - 1)} * 0.5),
          pixel_(std::max(use.image->reach.x / middle_.x, use.image->reach.z / middle_.z)),
          levels_(use.image->range ? Interval{0, UINT16_MAX} : spread),
          values_(use.image->range.value_or(Interval{0, defaultRise * 2 * middle_.x * pixel_})),
          taps_(static_cast<int>(std::clamp(std::round(use.step / pixel_), 1.0, 4.0))) {}

    /// The mean over a square of the lattice, so that detail which is too fine for it leaves no false
    /// pattern.
    double valueRound(Vec2 point) const {
        double sum = 0;
        for (int row = 0; row < taps_; ++row) {
            for (int column = 0; column < taps_; ++column)
                sum += levelAt(point +
                               Vec2{(column + 0.5) / taps_ - 0.5, (row + 0.5) / taps_ - 0.5} * use_.step);
        }
        const double share =
            (sum / (taps_ * taps_) - levels_.least) / std::max(levels_.most - levels_.least, 1.0);
        return std::max(std::lerp(values_.least, values_.most, share), 0.0);
    }

private:
    double levelAt(Vec2 point) const {
        const Vec2 way = (point - use_.image->centre) * (1 / pixel_);
        const Vec2 own{dot(way, use_.image->right), dot(way, use_.image->down)};
        const bool isBeyond = std::abs(own.x) > middle_.x + 0.5 || std::abs(own.z) > middle_.z + 0.5;
        return isBeyond && use_.isMask ? 0 : smoothlyAt(grey_.levels, grey_.columns, middle_ + own);
    }

    const GreyLevels& grey_;
    const ImageUse& use_;
    Vec2 middle_;   ///< In pixels from the first.
    double pixel_;  ///< Metres.
    Interval levels_, values_;
    int taps_;  ///< Along each side of a square.
};

/// They lie at whole steps from the map's origin, as the relief's do.
ImageSamples samplesOver(const Box& area, double step, const LaidImage& image) {
    if (area.isEmpty()) return {};
    const Vec2 first{std::floor(area.min.x / step) - 1, std::floor(area.min.z / step) - 1};
    ImageSamples samples{first * step, step, static_cast<std::size_t>(area.max.x / step - first.x) + 3,
                         static_cast<std::size_t>(area.max.z / step - first.z) + 3};
    samples.values.resize(samples.columns * samples.rows);
    forEachIndex(samples.rows, [&](std::size_t row) {
        for (std::size_t column = 0; column < samples.columns; ++column)
            samples.values[row * samples.columns + column] = static_cast<float>(image.valueRound(
                (first + Vec2{static_cast<double>(column), static_cast<double>(row)}) * step));
    });
    return samples;
}

void layImage(const GreyLevels& grey, const std::vector<ImageUse>& uses, Diagnostics& diagnostics) {
    const auto [darkest, brightest] = std::ranges::minmax(grey.levels);
    for (const ImageUse& use : uses) {
        if (grey.isColored && !use.isMask) {
            diagnostics.push_back(use.diagnosticOf(code::badImage, "is in colour, so its heights are unknown",
                                                   "save the heights themselves, as a grey 16-bit PNG"));
            continue;
        }
        if (grey.isShallow && !use.isMask)
            diagnostics.push_back(use.diagnosticOf(code::terracedHeights,
                                                   "has at most 256 levels, so its slopes will have terraces",
                                                   "save it with 16 bits from the program that made it"));
        use.image->samples =
            samplesOver(use.image->area, use.step, LaidImage(grey, {1.0 * darkest, 1.0 * brightest}, use));
    }
}

/// Throws `ImportFault`.
GreyLevels readImageFile(const std::filesystem::path& path, NamedFiles& files) {
    const std::optional<std::string> bytes = files.read(path);
    if (bytes) return readGreyLevels(*bytes, lowerCase(path.extension().string()));
    throw ImportFault{
        {code::badImage, {}, files.whyUnread(path), "check its path, which is from the map's folder"}};
}

}  // namespace

void loadTerrainImages(std::vector<MapIsland>& islands, NamedFiles& files, Diagnostics& diagnostics) {
    std::size_t pixels = 0;
    for (const auto& [path, uses] : imageUsesOf(islands)) {
        files.forgetRefusal();
        try {
            const GreyLevels grey = readImageFile(pathOf(path), files);
            pixels += grey.levels.size();
            layImage(grey, uses, diagnostics);
        } catch (const ImportFault& fault) {
            const Diagnostic& found = fault.diagnostic;
            files.explainRefusal(diagnostics.emplace_back(
                uses[0].diagnosticOf(found.code == code::limit ? code::limit : code::badImage,
                                     "cannot be used: " + found.message, found.hint)));
        }
        if (pixels > limit::allImagePixels)
            return diagnostics.push_back(
                uses[0].diagnosticOf(code::limit,
                                     fmt::format("takes the map's images past the limit of {} pixels",
                                                 grouped(limit::allImagePixels)),
                                     "scale them down"));
    }
}

}  // namespace baker
