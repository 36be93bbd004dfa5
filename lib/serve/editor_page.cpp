#include "serve/editor_page.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "page/page_files.hpp"

namespace baker::serve {
namespace {

std::string styleLinksOf(std::string_view folder, const EmbeddedFiles& files) {
    std::string links;
    for (const auto& [name, text] : files) {
        if (name.ends_with(".css"))
            links += fmt::format("<link rel=\"stylesheet\" href=\"{}/{}\">\n", folder, name);
    }
    return links;
}

std::string editorPage(std::string_view nonce) {
    const std::string head = styleLinksOf("page", pageFiles()) + styleLinksOf("editor", editorFiles()) +
                             fmt::format(R"(<script type="importmap" nonce="{}">{}</script>)", nonce,
                                         R"({"imports": {"page/": "./page/", "editor/": "./editor/"}})");
    std::string body;
    for (const char* script : {"three.min.js", "GLTFLoader.js", "OrbitControls.js"})
        body += fmt::format("<script src=\"page/{}\"></script>\n", script);
    body += R"(<script type="module" src="editor/main.mjs"></script>)";
    return escaped(pageFiles().at("index.html"),
                   {{"<!-- head -->", head}, {"<!-- body -->", body}, {"landbake preview", "landbake edit"}});
}

std::string mediaTypeOf(std::string_view name) {
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".js") || name.ends_with(".mjs")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".svg")) return "image/svg+xml";
    return "text/plain; charset=utf-8";
}

std::optional<ServedFile> fileAmong(const EmbeddedFiles& files, std::string_view name) {
    const auto file = files.find(name);
    if (file == files.end()) return std::nullopt;
    return ServedFile{mediaTypeOf(name), std::string(file->second)};
}

}  // namespace

std::optional<ServedFile> servedFileAt(std::string_view address, std::string_view nonce) {
    if (address.empty()) return ServedFile{"text/html; charset=utf-8", editorPage(nonce)};
    const std::string_view name = address.substr(address.find('/') + 1);
    if (address.starts_with("page/")) return fileAmong(pageFiles(), name);
    if (address.starts_with("editor/")) return fileAmong(editorFiles(), name);
    return std::nullopt;
}

std::string contentPolicyFor(std::string_view nonce) {
    // three.js reads a scene's textures through blob: addresses, and a picture to trace is one too.
    return fmt::format(
        "default-src 'none'; script-src 'self' 'nonce-{}'; style-src 'self'; img-src 'self' blob: data:; "
        "connect-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        nonce);
}

}  // namespace baker::serve
