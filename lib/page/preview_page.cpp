#include "page/preview_page.hpp"

#include <fmt/format.h>

#include "base/base64.hpp"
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

}  // namespace

std::string writePreviewPage(std::string_view chartData, std::string_view glb, std::string_view revision) {
    const auto& files = pageFiles();
    const std::string head = fmt::format("<meta name=\"revision\" content=\"{}\">\n", revision) +
                             element("script", "", files.at("answer.js")) +
                             element("style", "", files.at("style.css")) +
                             element("script", R"( type="importmap")", importMap());
    // With no "<" in it, no text of the user's can end its element.
    std::string body =
        element("script", R"( id="chart-data" type="application/json")",
                escaped(chartData, {{"<", "\\u003c"}})) +
        element("script", R"( id="glb" type="text/plain")", toBase64(glb)) +
        fmt::format("<!-- The next three scripts are from three.js.\n\n{}-->\n", files.at("three.LICENSE"));
    for (const char* script : {"three.min.js", "GLTFLoader.js", "OrbitControls.js"})
        body += element("script", "", files.at(script));
    body += element("script", R"( type="module")", R"(import "page/main.mjs";)");
    return escaped(files.at("index.html"), {{"<!-- head -->", head}, {"<!-- body -->", body}});
}

}  // namespace baker
