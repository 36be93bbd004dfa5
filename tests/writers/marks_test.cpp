#include "build/publish/marks.hpp"

#include "support/maps.hpp"

namespace baker::test {

TEST_CASE("the files of version 1 are known by their openings, each as its own kind alone") {
    using namespace std::string_view_literals;
    const std::vector<std::pair<FileKind, std::string_view>> openings = {
        {FileKind::LandFile, "\x89LAND\r\n\x1a"},
        {FileKind::Gltf,
         R"({"accessors":[],"asset":{"extras":{"bakeId":"f1041a699ce6d4e521c02e0bd7684600"},"generator":"landbake 1.0.0",)"},
        {FileKind::Fbx, "Kaydara FBX Binary  \0\x1a\0 Creator landbake 1.0.0, bake f1041a69"sv},
        {FileKind::Obj, "# landbake 1.0.0, bake f1041a69"},
        {FileKind::MinimapSvg,
         R"(<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024" viewBox="-6 -206 212 212">
<rect id="sea" x="-6" y="-206" width="212" height="212" fill="#10283c"/>
<g id="islands" fill="#33472f" fill-rule="evenodd" stroke="#99804d")"},
        {FileKind::PreviewPage, R"(<!doctype html>
        <title>landbake preview</title>
        <meta name="revision" content="">)"},
        {FileKind::ChangeSvg,
         R"(<svg xmlns="http://www.w3.org/2000/svg" width="960" height="512" viewBox="0 0 960 512">
<style>
.was { stroke: #ff8a80; stroke-dasharray: 5 3 }
.was-beach { stroke: #ff8a80; stroke-width: 9; opacity: 0.45 })"}};
    for (const auto& file : openings) {
        const FileKind kind = file.first;
        const std::string_view opening = file.second;
        INFO(opening);
        for (const auto& other : openings) CHECK(hasMark(opening, other.first) == (other.first == kind));
        CHECK_FALSE(hasMark("<?xml version=\"1.0\"?>\n" + std::string(opening), kind));
    }
}

}  // namespace baker::test
