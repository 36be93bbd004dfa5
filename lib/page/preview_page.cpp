#include "page/preview_page.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "base/base64.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "page/page_files.hpp"

namespace baker {
namespace {

/// Modules can import each other only by address, and a data: address needs no other file.
std::string importMap() {
    std::vector<std::string> entries;
    for (const auto& [name, text] : pageFiles()) {
        if (name.ends_with(".mjs"))
            entries.push_back(
                fmt::format(R"("page/{}": "data:text/javascript;base64,{}")", name, toBase64(text)));
    }
    return fmt::format("{{\"imports\": {{\n{}\n}}}}", fmt::join(entries, ",\n"));
}

std::string element(std::string_view tag, std::string_view attributes, std::string_view content) {
    return fmt::format("<{0}{1}>{2}</{0}>\n", tag, attributes, content);
}

std::string deflated(std::string_view bytes) {
    // Higher levels take twice the time, to gain a few percent.
    constexpr int level = 4;
    uLong size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()),
                  level) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

/// A line of base64 for each piece, so that all cores can compress. No text of the user's can end its
/// element.
std::string dataElement(std::string_view id, std::string_view bytes) {
    constexpr std::size_t piece = 2 << 20;
    const std::vector<std::string> lines =
        madeForEach((bytes.size() + piece - 1) / piece,
                    [&](std::size_t i) { return toBase64(deflated(bytes.substr(i * piece, piece))); });
    return element("script", fmt::format(R"( id="{}" type="text/plain")", id),
                   fmt::format("{}", fmt::join(lines, "\n")));
}

}  // namespace

std::string writePreviewPage(std::string_view chartData, std::string_view glb, std::string_view revision) {
    const auto& files = pageFiles();
    const std::string head = fmt::format("<meta name=\"revision\" content=\"{}\">\n", revision) +
                             element("script", "", files.at("answer.js")) +
                             element("style", "", files.at("style.css")) +
                             element("script", R"( type="importmap")", importMap());
    std::string body =
        dataElement("chart-data", chartData) + dataElement("glb", glb) +
        fmt::format("<!-- The next three scripts are from three.js.\n\n{}-->\n", files.at("three.LICENSE"));
    for (const char* script : {"three.min.js", "GLTFLoader.js", "OrbitControls.js"})
        body += element("script", "", files.at(script));
    body += element("script", R"( type="module")", R"(import "page/main.mjs";)");
    return escaped(files.at("index.html"), {{"<!-- head -->", head}, {"<!-- body -->", body}});
}

}  // namespace baker
