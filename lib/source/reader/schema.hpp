#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace baker {

using Json = nlohmann::json;

/// schemas/land-polygons.schema.json, as compiled in.
std::string_view schemaText();

const Json& mapSchema();

/// One of the schema's `definitions`.
const Json& definition(std::string_view name);

/// What a subschema stands for: itself, or the target of its `$ref`, which may be wrapped in an `allOf`.
const Json& resolved(const Json& schema);

/// Whether the subschema is that of a point's x or z.
bool isCoordinate(const Json& schema);

/// Where the subschema lists the member, from 0. One that it does not list comes after all that it does.
std::size_t rankOfKey(const Json& schema, const std::string& key);

/// The words that the subschema lists, as its `enum` or its `examples`. Null when it lists none.
const Json* knownWords(const Json& schema);

/// Whether this kind of feature takes the member. One with no `x-kinds` is taken by all.
bool isTakenBy(const Json& member, const std::string& kind);

/// The subschema's default or, for an object, those of its members. Null when there is none.
Json defaultsOf(const Json& schema);

/// The defaults of one of the schema's definitions, with those of one of its `x-presets` over them.
Json presetOf(const char* kind, const std::string& name);

}  // namespace baker
