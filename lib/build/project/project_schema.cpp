#include "build/project/project_schema.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "source/reader/json/cursor.hpp"
#include "source/reader/problems.hpp"

namespace baker {
namespace {

std::optional<std::string> inKnownCase(std::string_view word, const std::vector<std::string>& known) {
    const auto match = std::ranges::find(known, lowerCase(trimmed(word)), lowerCase);
    return match == known.end() ? std::nullopt : std::optional(*match);
}

std::vector<std::string> membersIn(const Json& object) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) keys.push_back(member.key());
    return keys;
}

bool isOfType(const Json& value, const Json& type) {
    if (type.is_array())
        return std::any_of(type.begin(), type.end(), [&](const Json& one) { return isOfType(value, one); });
    if (type == "integer") return value.is_number() && std::trunc(value.get<double>()) == value.get<double>();
    return type == value.type_name();
}

/// Whether the value itself is right, whatever it holds.
bool suits(const Json& value, const Json& schema) {
    if (!isOfType(value, schema["type"])) return false;
    if (schema.contains("enum")) return inKnownCase(value.get<std::string>(), schema["enum"]).has_value();
    if (value.is_string()) return value.get<std::string>().size() >= schema.value("minLength", 0U);
    if (value.is_array()) return value.size() >= schema.value("minItems", 0U);
    return !value.is_number() || (value.get<double>() >= schema.value("minimum", -HUGE_VAL) &&
                                  value.get<double>() <= schema.value("maximum", HUGE_VAL));
}

std::string whatSuits(const Json& schema) {
    const Json& type = schema["type"];
    if (schema.contains("enum")) return alternatives(schema["enum"]);
    if (type.is_array()) return "a path in double quotes, or false";
    if (type == "string") return "a path in double quotes";
    if (type == "boolean") return "true or false";
    if (type == "object") return "an object";
    if (type == "array") return schema.contains("minItems") ? "an array of at least one item" : "an array";
    return fmt::format("a {}number from {} {}", type == "integer" ? "whole " : "", schema["minimum"].dump(),
                       schema.contains("maximum") ? "to " + schema["maximum"].dump() : "up");
}

std::string howToSuit(const Json& value, const Json& schema) {
    if (schema["type"] == "array" && suits(value, schema["items"])) return "put it in square brackets";
    if (value.is_string()) {
        if (schema.contains("enum")) return suggestion(value.get<std::string>(), schema["enum"]);
        const Json unquoted = Json::parse(value.get<std::string>(), nullptr, false);
        if (unquoted.is_primitive() && suits(unquoted, schema)) return "remove the quotes";
    }
    return "write " + whatSuits(schema) + (schema.contains("description") ? ". " : "") +
           schema.value("description", "");
}

class ProjectConformer {
public:
    ProjectConformer(Spelling& spelling, Diagnostics& diagnostics)
        : spelling_(spelling), diagnostics_(diagnostics) {}

    /// `name` is what a message calls the value.
    void visit(Json& value, const Json& schema, const std::string& pointer, const std::string& name) {
        if (hasTooManyProblems(diagnostics_)) return;
        if (!suits(value, schema)) {
            report(
                {pointer},
                fmt::format("{} is {}, but it must be {}", name, shortened(value.dump()), whatSuits(schema)),
                howToSuit(value, schema));
        } else if (value.is_object()) {
            visitMembers(value, schema, pointer);
            checkRequired(value, schema, pointer, name);
        } else if (value.is_array()) {
            for (std::size_t i = 0; i < value.size(); ++i)
                visit(value[i], schema["items"], fmt::format("{}/{}", pointer, i),
                      fmt::format("{}[{}]", name, i));
        } else if (schema.contains("enum")) {
            value = inKnownCase(value.get<std::string>(), schema["enum"]).value_or("");
        }
    }

private:
    void report(Place place, std::string message, std::string hint) {
        diagnostics_.push_back({code::schema, std::move(place), std::move(message), std::move(hint)});
    }

    void visitMembers(Json& object, const Json& schema, const std::string& pointer) {
        const std::vector<std::string> known = membersIn(schema["properties"]);
        Json given = std::exchange(object, Json::object());
        for (const std::string& written : membersIn(given)) {
            if (hasTooManyProblems(diagnostics_)) return;
            const std::optional<std::string> key = inKnownCase(written, known);
            const Place place{pointer + pointerStep(written), true};
            if (!key) {
                report(place, fmt::format("\"{}\" is not a known key here", shortened(written)),
                       suggestion(written, known));
            } else if (object.contains(*key)) {
                diagnostics_.push_back(
                    {code::duplicateKey, place,
                     fmt::format("\"{}\" is given twice in one object, since letter case does not count",
                                 *key),
                     "remove one of the two"});
            } else if (!given[written].is_null()) {
                spelling_.keys[pointer + pointerStep(*key)] = written;
                visit(object[*key] = std::move(given[written]), schema["properties"][*key],
                      pointer + pointerStep(*key), *key);
            }
        }
    }

    void checkRequired(const Json& object, const Json& schema, const std::string& pointer,
                       const std::string& name) {
        const auto require = [&](const std::vector<std::string>& keys, const std::string& lack) {
            for (const std::string& key : keys) {
                if (object.contains(key)) continue;
                report({pointer}, fmt::format("{} has {} \"{}\"", name, lack, key),
                       fmt::format("add \"{}\", which is {}", key, whatSuits(schema["properties"][key])));
            }
        };
        require(schema["required"], "no");
        const Json needs = schema.value("dependencies", Json::object());
        for (const std::string& key : membersIn(needs)) {
            if (object.contains(key)) require(needs[key], fmt::format("\"{}\", but no", key));
        }
    }

    Spelling& spelling_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::string_view projectSchemaText() {
    return
#include "landbake.schema.json.inc"
        ;
}

const Json& projectSchema() {
    static const Json schema = Json::parse(projectSchemaText());
    return schema;
}

Spelling conformProject(Json& project, Diagnostics& diagnostics) {
    Spelling spelling;
    ProjectConformer(spelling, diagnostics).visit(project, projectSchema(), "", "the project");
    return spelling;
}

}  // namespace baker
