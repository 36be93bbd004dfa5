// valijson judges each value. Its messages are vague, come several to a mistake and pile up without bound, so
// it is asked only for a yes or a no, and each is worded here from the schema's own keywords.
#include "source/reader/schema_check.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/wording.hpp"
#include "source/reader/json/positions.hpp"

namespace baker {
namespace {

/// A value that valijson objects to, or that holds one.
struct Suspect {
    const Json* value;
    const Json* schema;
    std::string pointer;
    std::string name;   ///< Such as polygon[3][0], within its island.
    std::string owner;  ///< That island's id.
    std::string_view whole = "the map";
};

/// Holds values against any part of a schema. A `$ref` is to the map's definitions.
class Judge {
public:
    bool passes(const Json& value, const Json& part) {
        const auto [parsed, isNew] = schemas_.try_emplace(&part);
        if (isNew) {
            const Json whole = {{"allOf", Json::array({part})}, {"definitions", mapSchema()["definitions"]}};
            valijson::SchemaParser(valijson::SchemaParser::kDraft7)
                .populateSchema(Adapter(whole), parsed->second);
        }
        return validator_.validate(parsed->second, Adapter(value), nullptr);
    }

private:
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    std::map<const Json*, valijson::Schema> schemas_;
    valijson::Validator validator_;
};

bool passes(const Json& value, const Json& schema) {
    // Parsing the schema takes far longer than checking a small map.
    thread_local Judge judge;
    return judge.passes(value, schema);
}

/// valijson is slow on points, which are most of a map. So the outlines that are plainly sound are kept from
/// it.
bool wholeMapPasses(Json& map) {
    std::vector<std::pair<Json*, Json>> keptBack;
    if (const auto islands = map.find("islands"); islands != map.end()) {
        for (Json& island : *islands) {
            const auto outline = island.find("polygon");
            if (outline != island.end() && outline->is_array() &&
                std::all_of(outline->begin(), outline->end(), isPointOnMap))
                keptBack.emplace_back(&*outline, std::exchange(*outline, Json::array()));
        }
    }
    const bool isSound = passes(map, mapSchema());
    for (auto& [place, outline] : keptBack) *place = std::move(outline);
    return isSound;
}

Suspect inside(Suspect suspect, const std::string& key, const Json& value, const Json& schema) {
    suspect.name += suspect.value->is_array() ? "[" + key + "]" : (suspect.name.empty() ? "" : ".") + key;
    suspect.value = &value;
    suspect.schema = &resolved(schema);
    suspect.pointer += pointerStep(key);
    if ((suspect.schema == &definition("island") || suspect.schema == &definition("feature") ||
         suspect.schema == &definition("region")) &&
        value.contains("id") && value["id"].is_string()) {
        suspect.owner = shortened(value["id"].get_ref<const std::string&>());
        suspect.name.clear();
    }
    return suspect;
}

std::string subjectOf(const Suspect& suspect) {
    if (suspect.pointer.empty()) return std::string(suspect.whole);
    if (suspect.owner.empty()) return suspect.name.empty() ? "the island" : suspect.name;
    return suspect.name.empty() ? suspect.owner : suspect.name + " of " + suspect.owner;
}

bool hasType(const Json& value, const Json& type) {
    if (type.is_array())
        return std::any_of(type.begin(), type.end(), [&](const Json& one) { return hasType(value, one); });
    return type == "integer" ? value.is_number_integer() : type == value.type_name();
}

std::string expected(const Json& schema) {
    if (schema.contains("x-expected")) return schema["x-expected"];
    if (schema.contains("enum")) return alternatives(schema["enum"]);
    const Json& type = schema["type"].is_array() ? schema["type"][0] : schema["type"];
    if (type == "string") return "text in double quotes";
    if (type == "object") return "an object";
    if (type == "boolean") return "true or false";
    if (type == "array") {
        return schema.contains("maxItems")
                   ? fmt::format("an array of at most {} items", schema["maxItems"].dump())
                   : "an array";
    }
    std::string words = type == "integer" ? "a whole number" : "a number";
    if (schema.contains("minimum")) words += " from " + schema["minimum"].dump();
    if (schema.contains("maximum")) return words + " to " + schema["maximum"].dump();
    return schema.contains("minimum") ? words + " up" : words;
}

std::string shown(const Json& value) {
    if (value.is_array()) return "an array of " + counted(value.size(), "item");
    return value.is_object() ? "an object" : shortened(value.dump());
}

/// The number or truth value that the text holds, if the schema takes one. Otherwise null.
Json unquoted(const std::string& text, const Json& schema) {
    const Json value = text.size() < 40 ? Json::parse(text, nullptr, false) : Json();
    return (value.is_number() || value.is_boolean()) && hasType(value, schema["type"]) ? value : Json();
}

std::string hintFor(const Json& value, const Json& schema) {
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        if (const Json* known = knownWords(schema)) return suggestion(text, *known);
        if (!unquoted(text, schema).is_null()) return "remove the quotes";
    }
    if (const Json* known = knownWords(schema)) return "use " + alternatives(*known);
    if (value.is_number() && hasType("", schema["type"])) return "put it in double quotes";
    if (schema["type"] == "array" && hasType(value, resolved(schema["items"])["type"]) &&
        &schema != &definition("point"))
        return "put it in square brackets";
    const std::string meaning = schema.value("description", "");
    return "write " + expected(schema) + (meaning.empty() ? "" : ". " + meaning);
}

std::vector<FixStep> fixFor(const Suspect& suspect) {
    const Json& value = *suspect.value;
    const Json& schema = *suspect.schema;
    const Json* known = knownWords(schema);
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        if (known != nullptr) return respelling(suspect.pointer, text, *known);
        if (const Json bare = unquoted(text, schema); !bare.is_null())
            return {{suspect.pointer, bare.dump()}};
    }
    if (known == nullptr && value.is_number_integer() && passes(value.dump(), schema))
        return {{suspect.pointer, Json(value.dump()).dump()}};
    if (schema["type"] == "array" && passes(Json::array({value}), schema))
        return {{suspect.pointer, std::string(inBrackets)}};
    return {};
}

/// Whether this is `holes` with a ring's points directly in it.
bool lacksBrackets(const Suspect& suspect) {
    const Json& value = *suspect.value;
    return suspect.schema == &definition("island")["properties"]["holes"] && value.is_array() &&
           !value.empty() && value[0].is_array() && value[0].size() == 2 && value[0][0].is_number();
}

class SchemaExplainer {
public:
    SchemaExplainer(Faults& faults, Diagnostics& diagnostics) : faults_(faults), diagnostics_(diagnostics) {}

    bool isPastLimit() const { return faults_.size() > limit::problems; }

    void explain(const Suspect& suspect) {
        const Json& value = *suspect.value;
        const Json& schema = *suspect.schema;
        const bool rightType = hasType(value, schema["type"]);
        if (lacksBrackets(suspect)) {
            faults_.insert(suspect.pointer);
            diagnostics_.push_back({code::schema,
                                    {suspect.pointer},
                                    subjectOf(suspect) + " is one ring, but it must be a list of rings",
                                    "put it in one more pair of square brackets"});
            diagnostics_.back().fix = fixFor(suspect);
        } else if (rightType && value.is_object()) {
            reportMissing(suspect);
            explainMembers(suspect);
        } else if (!rightType || !value.is_array() || value.size() < schema.value("minItems", 0U) ||
                   value.size() > schema.value("maxItems", value.size())) {
            reportValue(suspect, rightType && schema.contains("x-limit"));
        } else {
            explainElements(suspect);
        }
    }

    /// Says how many more points of each ring have the same kind of mistake.
    void finish() {
        for (const auto& [kind, repeats] : repeats_) {
            if (repeats.count > 0) {
                diagnostics_[repeats.first].message +=
                    fmt::format(" (and {} more like it in this ring)", grouped(repeats.count));
            }
        }
    }

private:
    struct Repeats {
        std::size_t first, count;
    };

    void explainMembers(const Suspect& object) {
        const Json& schema = *object.schema;
        for (const auto& member : object.value->items()) {
            // Normalising has removed the members that have neither.
            const Json& part = schema.contains("properties") ? schema["properties"].at(member.key())
                                                             : schema.at("additionalProperties");
            if (!passes(member.value(), part)) explain(inside(object, member.key(), member.value(), part));
        }
    }

    void explainElements(const Suspect& array) {
        const Json& part = array.schema->at("items");
        for (std::size_t i = 0; i < array.value->size() && !isPastLimit(); ++i) {
            const Json& element = (*array.value)[i];
            if (!passes(element, part)) explain(inside(array, std::to_string(i), element, part));
        }
    }

    void reportMissing(const Suspect& suspect) {
        require(suspect, suspect.schema->value("required", std::vector<std::string>()), "no");
        const Json dependencies = suspect.schema->value("dependencies", Json::object());
        for (const auto& needs : dependencies.items()) {
            if (suspect.value->contains(needs.key()))
                require(suspect, needs.value(), fmt::format("\"{}\", but no", needs.key()));
        }
    }

    void require(const Suspect& suspect, const std::vector<std::string>& keys, std::string_view lack) {
        for (const std::string& key : keys) {
            if (suspect.value->contains(key) || !faults_.insert(suspect.pointer + "/" + key).second) continue;
            diagnostics_.push_back(
                {code::schema,
                 {suspect.pointer},
                 fmt::format("{} has {} \"{}\"", subjectOf(suspect), lack, key),
                 fmt::format("add \"{}\", which is {}", key,
                             expected(resolved(suspect.schema->at("properties").at(key))))});
        }
    }

    void reportValue(const Suspect& suspect, bool isLimit) {
        const std::string parent = suspect.pointer.substr(0, suspect.pointer.rfind('/'));
        if (!faults_.insert(suspect.pointer).second) return;
        const Code kind = isLimit ? code::limit : code::schema;
        const bool isInPoint = isCoordinate(*suspect.schema);
        const std::string& point = isInPoint ? parent : suspect.pointer;
        // A vertex is an element of its ring; other points are members, with a name.
        if ((isInPoint || suspect.schema == &definition("point")) && std::isdigit(point.back()) != 0) {
            const std::string ring = point.substr(0, point.rfind('/'));
            const auto [repeats, isFirst] =
                repeats_.emplace(std::pair(ring, kind.name), Repeats{diagnostics_.size(), 0});
            if (!isFirst) {
                ++repeats->second.count;
                std::vector<FixStep>& fix = diagnostics_[repeats->second.first].fix;
                if (!fix.empty()) std::ranges::move(fixFor(suspect), std::back_inserter(fix));
                return;
            }
        }
        diagnostics_.push_back(
            {kind,
             {suspect.pointer},
             fmt::format("{} is {}, but {} {}", subjectOf(suspect), shown(*suspect.value),
                         isLimit ? "the limit is" : "it must be", expected(*suspect.schema)),
             isLimit ? "check that it is in metres" : hintFor(*suspect.value, *suspect.schema)});
        diagnostics_.back().fix = fixFor(suspect);
    }

    Faults& faults_;
    Diagnostics& diagnostics_;
    std::map<std::pair<std::string, std::string_view>, Repeats> repeats_;
};

}  // namespace

bool checkAgainstSchema(Json& map, Faults& faults, Diagnostics& diagnostics) {
    if (wholeMapPasses(map)) return true;
    SchemaExplainer explainer(faults, diagnostics);
    explainer.explain({&map, &mapSchema()});
    explainer.finish();
    return !explainer.isPastLimit();
}

void checkAgainstSchema(const Json& document, const Json& schema, std::string_view name,
                        Diagnostics& diagnostics) {
    Faults faults;
    SchemaExplainer(faults, diagnostics).explain({.value = &document, .schema = &schema, .whole = name});
}

}  // namespace baker
