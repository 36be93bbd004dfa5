#include "export/images/svg.hpp"

#include <fmt/compile.h>

#include "base/wording.hpp"

namespace baker {

std::string xmlText(std::string_view text) {
    // XML cannot hold the last two at all.
    return escaped(printable(text), {{"&", "&amp;"},
                                     {"<", "&lt;"},
                                     {">", "&gt;"},
                                     {"\"", "&quot;"},
                                     {"\uFFFE", "\uFFFD"},
                                     {"\uFFFF", "\uFFFD"}});
}

std::string pathData(std::span<const Ring> rings, const std::function<Vec2(Point)>& onPage) {
    std::string data;
    for (const Ring& ring : rings) {
        for (const Point& vertex : ring) {
            const Vec2 at = onPage(vertex);
            data += fmt::format(FMT_COMPILE("{}{} {}"), &vertex == ring.data() ? 'M' : 'L', at.x, at.z);
        }
        data += 'Z';
    }
    return data;
}

}  // namespace baker
