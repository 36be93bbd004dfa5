#include "source/edit/operations/similarity.hpp"

#include <map>

#include "base/angles.hpp"
#include "source/edit/operations/conform.hpp"
#include "source/edit/operations/values.hpp"
#include "source/map/ground_frame.hpp"

namespace baker::editing {
namespace {

/// Calls `visit(value, schema)` on a value and then on all within it that the schema knows, but for the
/// ground's frame and the coast, which go by rules of their own.
template <class Value, class Visit>
void walk(Value& value, const Json& schema, const Visit& visit) {
    visit(value, schema);
    if (value.is_array() && schema.contains("items") && &schema != &definition("point")) {
        for (Value& element : value) walk(element, schemaOfElements(schema), visit);
    }
    if (!value.is_object() || !schema.contains("properties")) return;
    for (const auto& member : value.items()) {
        if (member.key() != "ground" && member.key() != "coast" &&
            schema["properties"].contains(member.key()))
            walk(member.value(), schemaOfMember(schema, member.key()), visit);
    }
}

bool isPoint(const Json& value, const Json& schema) {
    return &schema == &definition("point") && isPointOnMap(value);
}

bool isHeading(const Json& schema) { return memberOf(schema, "minimum") == -360; }

/// The sizes of noise are not among them, since the ground's frame scales those.
bool isPlanLength(const Json& objectSchema, const std::string& key) {
    static const std::map<const Json*, std::set<std::string>> lengths = {
        {&definition("terrain"), {"fade"}},       {&definition("zone"), {"radius", "crater"}},
        {&definition("image"), {"width"}},        {&definition("formation"), {"width", "depth"}},
        {&definition("scatterRule"), {"radius"}}, {&definition("feature"), {"radius"}}};
    const auto keys = lengths.find(&objectSchema);
    return keys != lengths.end() && keys->second.contains(key);
}

/// What an absent member counts as, or null where it follows from what is changed anyway.
Json defaultIn(const Json& object, const Json& schema, const std::string& key) {
    const std::string kind = textOf(memberOf(object, "kind"));
    const Json& member = schema["properties"][key];
    if (&schema == &definition("formation") && key != "heading")
        return memberOf(memberOf(schema["x-presets"], kind), key);
    const bool isPlaced = &schema == &definition("formation") || &schema == &definition("feature");
    if (!isPlaced || !isTakenBy(member, kind) || (key == "radius" && object.contains("polygon"))) return {};
    return memberOf(member, "default");
}

void changeMembers(Json& object, const Json& schema, const Similarity& similarity) {
    for (const auto& member : schema["properties"].items()) {
        const std::string& key = member.key();
        const bool isTurned = similarity.turn != 0 && isHeading(member.value());
        const bool isScaled = similarity.scale != 1 && isPlanLength(schema, key);
        if (!isTurned && !isScaled) continue;
        const Json old = object.contains(key) ? object[key] : defaultIn(object, schema, key);
        if (!old.is_number()) continue;
        object[key] = isTurned
                          ? similarity.ofHeading(old)
                          : tidy(std::clamp<double>(old.get<double>() * similarity.scale,
                                                    member.value()["minimum"], member.value()["maximum"]));
    }
}

/// Gives an image the heading that it has by default, so that there is one to turn.
void spellOutHeading(Json& holder, const char* key) {
    const Json& image = memberOf(holder, key);
    if (image.is_string() || (image.is_object() && !image.contains("heading")))
        objectAt(holder, key)["heading"] = 0;
}

/// A formation that has shrunk needs finer samples.
void limitResolution(Json& formation) {
    const double most = std::min(numberOr(Box::far, memberOf(formation, "width")),
                                 numberOr(Box::far, memberOf(formation, "depth"))) /
                        8;
    if (numberOr(0, memberOf(formation, "resolution")) > most)
        formation["resolution"] = tidy(std::floor(most * 100) / 100);
}

}  // namespace

Vec2 Similarity::of(Vec2 point) const {
    return GroundFrame{about + move, directionAt(turn), scale}.toMap(point - about);
}

Point Similarity::of(Point point) const { return rounded(of(toMetres(point)), isPlainMove() ? 1 : step); }

Json Similarity::ofHeading(double heading) const {
    const double turned = withoutLastDigits(heading + turn);
    return tidy(turned - 360 * std::floor(turned / 360), 6);
}

Similarity similarityOf(const Request& request, Vec2 centre) {
    Similarity similarity{.about = request.has("about") ? toMetres(request.point("about")) : centre,
                          .turn = tidy(std::remainder(request.numberOr(0, "turn", {-1e6, 1e6}), 360)),
                          .scale = tidy(request.numberOr(1, "scale", {0.001, 1000}), 6)};
    if (request.has("move")) similarity.move = request.shift("move");
    return similarity;
}

void applyTo(Json& value, Kind kind, const Similarity& similarity) {
    // A mask lies as its island's height map does, unless it says otherwise.
    const bool masksFollow = memberOf(value, "terrain").contains("heightMap");
    walk(value, schemaOf(kind), [&](Json& part, const Json& schema) {
        if (isPoint(part, schema)) part = jsonOf(similarity.of(toPoint(part)));
        if (!part.is_object() || !schema.contains("properties") || similarity.isPlainMove()) return;
        if (similarity.turn != 0) spellOutHeading(part, "heightMap");
        if (similarity.turn != 0 && !masksFollow) spellOutHeading(part, "mask");
        changeMembers(part, schema, similarity);
        if (&schema == &definition("formation")) limitResolution(part);
    });
}

Box boxOf(const Json& value, Kind kind) {
    Box box;
    walk(value, schemaOf(kind), [&](const Json& part, const Json& schema) {
        if (isPoint(part, schema)) box = box.with(toMetres(toPoint(part)));
    });
    return box;
}

}  // namespace baker::editing
