#include "bake/natural/tidying.hpp"

namespace baker {

void bluntNeedles(Sheet& sheet, double most) {
    std::vector<Interval> highestTwo(sheet.points.size());
    for (const Corners& corners : sheet.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            Interval& two = highestTwo[corners[k]];
            const double height = sheet.points[after(corners, k)].y;
            two = {std::clamp(height, two.least, two.most), std::max(height, two.most)};
        }
    }
    for (std::size_t i = 0; i < sheet.points.size(); ++i) {
        if (sheet.covers[i].isCrag)
            sheet.points[i].y = std::min(sheet.points[i].y, highestTwo[i].least + most);
    }
}

void smoothDunes(Sheet& sheet) {
    struct Mean {
        double sum = 0, weight = 0;
    };
    std::vector<Mean> means(sheet.points.size());
    for (const Corners& corners : sheet.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 neighbour = sheet.points[after(corners, k)];
            const double weight = 1 / length(planOf(neighbour - sheet.points[corners[k]]));
            Mean& mean = means[corners[k]];
            mean = {mean.sum + weight * neighbour.y, mean.weight + weight};
        }
    }
    for (std::size_t i = 0; i < sheet.points.size(); ++i) {
        if (sheet.covers[i].isTurf && sheet.covers[i].sand < 1 && means[i].weight > 0)
            sheet.points[i].y = std::lerp(sheet.points[i].y, means[i].sum / means[i].weight, 0.6);
    }
}

}  // namespace baker
