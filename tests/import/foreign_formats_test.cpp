#include "support/imports.hpp"

namespace baker::test {

TEST_CASE("a format that import does not read is named, with how to convert it") {
    using namespace std::string_literals;
    const std::array<std::string, 3> cases[] = {
        {"\0\0\x27\x0a\0\0"s, "a shapefile", "ogr2ogr"},
        {"SQLite format 3\0"s + std::string(52, '\1') + "GPKG", "this is a GeoPackage", "ogr2ogr"},
        {"<?xml version='1.0'?><kml/>", "KML", "ogr2ogr"},
        {"PK\3\4\0\0doc.kml"s, "KMZ", "ogr2ogr"},
        {"PK\3\4\0\0land.shp"s, "a zip archive of a shapefile", "unpack"},
        {"PK\3\4\0\0notes"s, "a zip archive", "unpack"},
        {"\x1f\x8b\x08\0"s, ".svgz", "gzip -dc"},
        {"\xff\xd8\xff\xe0", "JPEG", "PNG"},
        {"RIFF\1\1\0\0WEBPVP8 "s, "WebP", "PNG"},
        {"8BPS\0\1"s, "Photoshop", "PNG"},
        {"%PDF-1.6\n", "Illustrator", "SVG"},
        {"  0\r\nSECTION\r\n  2\r\nHEADER", "DXF", "--crs none"},
        {"glTF\2\0\0\0"s, "glTF", "prefabs"},
        {R"({"asset": {"version": "2.0"}})", "glTF", "prefabs"},
        {R"({"type": "Topology", "arcs": []})", "TopoJSON", "ogr2ogr"},
        {R"({"type": "tileset", "tilecount": 4})", "a Tiled tileset", "a map that uses it"},
        {"{\"type\": \"Feature\"}\r\n{\"type\": \"Feature\"}", "GeoJSONL", "ogr2ogr"},
        {"<tileset/>", "a Tiled tileset", "a map that uses it"},
        {"\n<!DOCTYPE html><meta>", "a web page", "download"},
        {"<recipe/>", "<recipe>", "SVG drawings"},
        {"\7\0\x90"s, "a binary file", "PNG masks"},
        {"Dear diary", "other text", "PNG masks"}};
    for (const auto& [bytes, name, advice] : cases) {
        const Imported made = imported(bytes);
        CAPTURE(made.said);
        REQUIRE(made.diagnostics.size() == 1);
        CHECK(has(made.diagnostics[0].message, name));
        CHECK(has(made.diagnostics[0].hint, advice));
    }
    CHECK(imported("\xff\xd8\xff\xe0").diagnostics.at(0).place.line == 0);
}

}  // namespace baker::test
