#include "source/import/import_file.hpp"

#include "base/wording.hpp"
#include "source/import/foreign_formats.hpp"
#include "source/import/geojson.hpp"
#include "source/import/png_mask.hpp"
#include "source/import/png_pixels.hpp"
#include "source/import/svg.hpp"
#include "source/import/tiled.hpp"
#include "source/import/tmx.hpp"
#include "source/import/xml.hpp"
#include "source/reader/json/parser.hpp"
#include "source/reader/json/positions.hpp"

namespace baker {
namespace {

Drawing readJson(const Json& document, const ImportOptions& options, Remarks& remarks) {
    if (isGeoJson(document)) return readGeoJson(JsonNode(document), options, remarks);
    if (isTiledMap(document)) return readTiled(JsonNode(document), options, remarks);
    if (document.contains("islands"))
        throw faultOfFile("this is a landbake map already", "give it to validate, preview or bake");
    if (const std::optional<ImportFault> fault = faultOfForeignJson(document)) throw ImportFault(*fault);
    throw faultOfFile("this is neither GeoJSON nor a Tiled map",
                      R"(GeoJSON has a "type" such as "FeatureCollection", and a Tiled map has "layers")");
}

Drawing readXml(std::string_view text, const ImportOptions& options, Remarks& remarks) {
    const pugi::xml_document document = parseXml(text);
    if (const pugi::xml_node map = document.child("map"))
        return readTiled(JsonNode(tiledJsonOf(map)), options, remarks);
    const pugi::xml_node root = document.document_element();
    if (localName(root) == "svg") return readSvg(root, options, remarks);
    throw faultOfForeignXml(asUtf8(root.name()));
}

void draftInto(DraftedFile& file, const Drawing& drawing, const ImportOptions& options) {
    Draft draft = draftOutlines(drawing, options, file.remarks);
    if (draft.empty())
        throw faultOfFile("the file has no shape that can be an island", "draw the land as polygons");
    nameIslands(draft, drawing, file.remarks);
    addAnchors(draft, drawing, options.scale, file.remarks);
    file.features = draftFeatures(drawing, options.scale, file.remarks);
    file.draft = std::move(draft);
    if (drawing.centre) file.centre = {drawing.centre->x, drawing.centre->z};
}

/// Leaves the draft empty where it adds to the errors. For JSON, it fills in `tokens`, even if it then
/// throws.
void readInto(DraftedFile& file, std::string_view text, const ImportOptions& options, JsonTokens& tokens) {
    // A tile layer may be one long string, so strings have no limit of their own.
    constexpr std::size_t mostStringBytes = limit::fileBytes;
    if (isPng(text)) {
        draftInto(file, readPngMask(text, options, file.remarks), options);
    } else if (trimmed(text).starts_with('<')) {
        draftInto(file, readXml(text, options, file.remarks), options);
    } else if (std::optional<ParsedJson> parsed = parseJson(text, file.errors, mostStringBytes);
               parsed && file.errors.empty()) {
        tokens = std::move(parsed->tokens);
        const Drawing drawing = readJson(parsed->value, options, file.remarks);
        parsed.reset();
        draftInto(file, drawing, options);
    }
}

/// For a file that has no lines. The pointer, such as "pixel (3, 4)", moves to the start of the message.
void sayPlace(std::string& message, Place& place) {
    if (!place.pointer.empty()) message = "at " + place.pointer + ", " + message;
    place = {"", false, TextSpan{}};
    place.line = place.column = 0;
}

void findLines(DraftedFile& file, std::string_view text, const JsonTokens& tokens) {
    std::vector<Place*> places = placesOf(file.errors);
    for (Note& remark : file.remarks) places.push_back(&remark.place);
    for (Place* place : places) {
        const std::optional<std::size_t> offset = offsetIn(place->pointer);
        if (!offset) continue;
        const std::size_t begin = std::min(*offset, text.size());
        *place = {"", false, TextSpan{begin, std::min(text.find_first_of(" \t\r\n/>", begin), text.size())}};
    }
    findPositions(text, places, tokens);
    std::ranges::stable_sort(file.remarks, {}, [](const Note& remark) {
        return std::pair(remark.place.line, remark.place.column);
    });
}

}  // namespace

DraftedFile draftFrom(const std::string& name, std::string_view text, const ImportOptions& options,
                      const std::function<void(DraftedFile&)>& use) {
    const std::optional<std::string> converted = xmlFromUtf16(text);
    text = converted ? std::string_view(*converted) : withoutByteOrderMark(text);
    const std::optional<ImportFault> foreign = isPng(text) ? std::nullopt : faultOfForeignBytes(text);
    DraftedFile file;
    JsonTokens tokens;
    try {
        if (foreign) throw ImportFault(*foreign);
        readInto(file, text, options, tokens);
        if (use && file.errors.empty()) use(file);
    } catch (ImportFault& fault) {
        // A file past a limit may have brought a remark for each of its shapes, which would bury the error.
        if (fault.diagnostic.code == code::limit) file.remarks.clear();
        file.errors.push_back(std::move(fault.diagnostic));
    }
    for (Diagnostic& error : file.errors) error.file = name;
    if (foreign || isPng(text)) {
        for (Diagnostic& error : file.errors) sayPlace(error.message, error.place);
        for (Note& remark : file.remarks) sayPlace(remark.message, remark.place);
    } else {
        findLines(file, text, tokens);
    }
    return file;
}

}  // namespace baker
