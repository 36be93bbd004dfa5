#include "source/import/foreign_formats.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace baker {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::string_view sign, name, advice;
    std::size_t offset = 0;
};

constexpr std::string_view byGdal =
    "convert it to GeoJSON, with QGIS or `ogr2ogr -f GeoJSON land.geojson FILE`";
constexpr std::string_view byGdalInMetres =
    "save it as SVG, or convert it with `ogr2ogr -f GeoJSON land.geojson FILE` and give --crs none";
constexpr std::string_view asPngMask = "save it as a PNG, with the land white and the sea black";
constexpr std::string_view asSvgDrawing = "save it as SVG, from the program that made it or from Inkscape";
constexpr std::string_view byUnpacking = "unpack it, and import the file that is inside";
constexpr std::string_view asPrefab =
    "name a model in a map's settings.prefabs; for its outline, render it from above as a PNG mask";
constexpr std::string_view byTheShp =
    "convert the .shp beside it, with `ogr2ogr -f GeoJSON land.geojson FILE.shp`";
constexpr std::string_view byItsMap = "import a map that uses it";
constexpr std::string_view whatIsRead = "import reads GeoJSON, Tiled maps, SVG drawings and PNG masks";

/// By the bytes at an offset. The first that fits counts.
constexpr ForeignFormat foreignSignatures[] = {
    {"\0\0\x27\x0a"sv, "a shapefile",
     "convert it with `ogr2ogr -f GeoJSON land.geojson FILE.shp`, or with QGIS"},
    {"GPKG", "a GeoPackage", byGdal, 68},
    {"GP10", "a GeoPackage", byGdal, 68},
    {"GP11", "a GeoPackage", byGdal, 68},
    {"SQLite format 3", "an SQLite database, such as a GeoPackage or MBTiles", byGdal},
    {"fgb\3", "FlatGeobuf", byGdal},
    {"PAR1", "Parquet", byGdal},
    {"PMTiles", "PMTiles", byGdal},
    {"OSMHeader", "OpenStreetMap PBF", byGdal, 6},
    {"\x1e{", "a GeoJSON text sequence", byGdal},
    {"GEOGCS[", "the .prj of a shapefile", byTheShp},
    {"PROJCS[", "the .prj of a shapefile", byTheShp},
    {"\x1f\x8b", "compressed with gzip, as .svgz and .gz files are",
     "unpack it with `gzip -dc FILE > UNPACKED`, or save it as plain SVG"},
    {"7z\xbc\xaf", "a 7-Zip archive", byUnpacking},
    {"Rar!", "a RAR archive", byUnpacking},
    {"BZh", "compressed with bzip2", byUnpacking},
    {"\xfd"
     "7zXZ",
     "compressed with xz", byUnpacking},
    {"\x28\xb5\x2f\xfd", "compressed with Zstandard", byUnpacking},
    {"ustar\0"sv, "a tar archive", byUnpacking, 257},
    {"ustar  \0"sv, "a tar archive", byUnpacking, 257},
    {"\xff\xd8\xff", "a JPEG picture", asPngMask},
    {"WEBPVP8", "a WebP picture", asPngMask, 8},
    {"GIF8", "a GIF picture", asPngMask},
    {"BM", "a BMP picture", asPngMask},
    {"II*\0"sv, "a TIFF picture", asPngMask},
    {"MM\0*"sv, "a TIFF picture", asPngMask},
    {"II+\0"sv, "a TIFF picture", asPngMask},
    {"ftypavif", "an AVIF picture", asPngMask, 4},
    {"ftypheic", "a HEIC picture", asPngMask, 4},
    {"v/1\1", "an OpenEXR picture", asPngMask},
    {"DDS |", "a DDS texture", asPngMask},
    {"8BPS", "a Photoshop document (PSD)", asPngMask},
    {"gimp xcf", "a GIMP picture (XCF)", asPngMask},
    {"%PDF", "a PDF or an Illustrator (.ai) file", asSvgDrawing},
    {"%!PS", "PostScript (EPS, or an old .ai file)", asSvgDrawing},
    {"\xc5\xd0\xd3\xc6", "PostScript (EPS)", asSvgDrawing},
    {"fig-kiwi", "a Figma file", asSvgDrawing},
    {"\0\xffKA"sv, "an Affinity document", asSvgDrawing},
    {"AutoCAD Binary DXF", "a DXF drawing", byGdalInMetres},
    {"AC10", "a DWG drawing", "save it as SVG, from the program that made it"},
    {"glTF", "a glTF model", asPrefab},
    {"Kaydara FBX", "an FBX model", asPrefab},
    {"; FBX", "an FBX model", asPrefab},
    {"BLENDER", "a Blender file", asPrefab},
};

/// By the names of what is packed.
constexpr ForeignFormat foreignArchives[] = {
    {".kml", "KMZ, which is zipped KML", byGdal},
    {".shp", "a zip archive of a shapefile",
     "unpack it, and convert it with `ogr2ogr -f GeoJSON land.geojson FILE.shp`"},
    {"application/x-krita", "a Krita picture", asPngMask},
    {"image/openraster", "an OpenRaster picture", asPngMask},
    {"canvas.fig", "a Figma file", asSvgDrawing},
    {"", "a zip archive", byUnpacking},
};

/// By words near the start, in lower case.
constexpr ForeignFormat foreignTexts[] = {
    {"section\n", "a DXF drawing", byGdalInMetres},
    {"section\r", "a DXF drawing", byGdalInMetres},
    {"polygon((", "well-known text (WKT)", byGdal},
    {"polygon ((", "well-known text (WKT)", byGdal},
    {"ncols ", "an Esri ASCII grid", asPngMask},
    {"\nv ", "an OBJ model", asPrefab},
    {"mtllib ", "an OBJ model", asPrefab},
    {"azgaar", "a saved map of Azgaar's generator", "export its cells from there as GeoJSON"},
};

constexpr ForeignFormat foreignRoots[] = {
    {"kml", "KML", byGdal},
    {"gpx", "GPX", byGdal},
    {"osm", "OpenStreetMap XML", byGdal},
    {"FeatureCollection", "GML", byGdal},
    {"qgis", "a QGIS project", "export the layer of land as GeoJSON"},
    {"tileset", "a Tiled tileset", byItsMap},
    {"template", "a Tiled template", byItsMap},
    {"COLLADA", "a COLLADA model", asPrefab},
    {"mxfile", "a draw.io diagram", asSvgDrawing},
    {"vector", "an Android vector drawable", asSvgDrawing},
};

/// By a JSON pointer to a member that only they have.
constexpr ForeignFormat foreignMembers[] = {
    {"/arcs", "TopoJSON", byGdal},
    {"/geometryType", "Esri JSON", byGdal},
    {"/asset/version", "a glTF model", asPrefab},
    {"/tilecount", "a Tiled tileset", byItsMap},
    {"/object/id", "a Tiled template", byItsMap},
    {"/maps/0/fileName", "a Tiled world", "import each of its maps"},
    {"/defs/layers", "an LDtk project", "turn on its export of Tiled files, and import those"},
    {"/pack/cells", "the JSON of Azgaar's generator", "export its cells from there as GeoJSON"},
};

ImportFault notRead(std::string_view name, std::string_view advice) {
    return faultOfFile(fmt::format("this is {}, which import does not read", name), std::string(advice));
}

template <class Fits>
std::optional<ImportFault> firstThatFits(std::span<const ForeignFormat> formats, Fits fits) {
    const auto found = std::ranges::find_if(formats, fits);
    return found == formats.end() ? std::nullopt : std::optional(notRead(found->name, found->advice));
}

std::optional<ImportFault> firstFoundIn(std::string_view text, std::span<const ForeignFormat> formats) {
    return firstThatFits(formats, [&](const ForeignFormat& format) {
        return text.find(format.sign) != std::string_view::npos;
    });
}

/// JSON in UTF-16, an empty file and a Git LFS pointer have their own errors, as for a map.
bool mayBeJsonOrXml(std::string_view start) {
    const std::size_t first = start.find_first_not_of(" \t\r\n\0\xff\xfe"sv);
    return first == std::string_view::npos || "{[/<"sv.find(start[first]) != std::string_view::npos ||
           start.starts_with("version https://git-lfs");
}

/// Whether the first line is a whole object, and another follows.
bool isJsonLines(std::string_view text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    return trimmed(text.substr(end)).starts_with('{') && text.starts_with('{') &&
           Json::accept(text.substr(0, end));
}

}  // namespace

std::optional<ImportFault> faultOfForeignBytes(std::string_view bytes) {
    constexpr std::size_t enough = 4'096;
    // A zip archive lists its files at its end.
    if (bytes.starts_with("PK\3\4"))
        return firstFoundIn(fmt::format("{}{}", bytes.substr(0, enough),
                                        bytes.substr(bytes.size() - std::min(enough, bytes.size()))),
                            foreignArchives);
    const std::string start = lowerCase(bytes.substr(0, enough));
    if (trimmed(start).starts_with("<!doctype html") || trimmed(start).starts_with("<html"))
        return notRead("a web page", "download the file itself, rather than the page that shows it");
    if (isJsonLines(bytes)) return notRead("JSON with an object on each line, such as GeoJSONL", byGdal);
    const auto isSigned = [&](const ForeignFormat& format) {
        return bytes.substr(std::min(format.offset, bytes.size())).starts_with(format.sign);
    };
    const bool isText = start.find('\0') == std::string::npos;
    if (isText && mayBeJsonOrXml(start)) return std::nullopt;
    if (std::optional<ImportFault> fault = firstThatFits(foreignSignatures, isSigned)) return fault;
    if (mayBeJsonOrXml(start)) return std::nullopt;
    if (!isText)
        return bytes[0] == 3 ? notRead("a dBASE table, such as the .dbf of a shapefile", byTheShp)
                             : notRead("a binary file of some kind", whatIsRead);
    if (std::optional<ImportFault> fault = firstFoundIn(start, foreignTexts)) return fault;
    return notRead("neither GeoJSON nor a Tiled map, but other text", whatIsRead);
}

ImportFault faultOfForeignXml(std::string_view root) {
    return firstThatFits(foreignRoots, [&](const ForeignFormat& format) { return format.sign == root; })
        .value_or(notRead(fmt::format("XML of the kind <{}>", shortened(root)), whatIsRead));
}

std::optional<ImportFault> faultOfForeignJson(const Json& document) {
    return firstThatFits(foreignMembers, [&](const ForeignFormat& format) {
        return document.contains(Json::json_pointer(std::string(format.sign)));
    });
}

}  // namespace baker
