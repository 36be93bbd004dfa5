#pragma once

#include <string>
#include <string_view>

namespace baker {

/// One HTML file that holds the files of page/, three.js, the chart's data and the GLB. With a `revision`,
/// the open page keeps looking at its file, and shows what is there when the revision differs.
std::string writePreviewPage(std::string_view chartData, std::string_view glb, std::string_view revision);

}  // namespace baker
