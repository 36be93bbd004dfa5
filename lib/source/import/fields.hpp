// The properties of another program's object that name fields of a map.
#pragma once

#include <map>

#include "source/import/drawing.hpp"

namespace baker {

class FieldReader {
public:
    explicit FieldReader(Remarks& remarks) : remarks_(remarks) {}

    // Each removes from `properties` those that it gives back as fields. One that the map would refuse stays
    // a property, with a remark at the pointer.

    Json ofIsland(Json& properties, const std::string& pointer);
    Json ofAnchor(Json& properties, const std::string& pointer);
    /// `known` has its id, kind and shape. Nothing, with a remark, where it cannot be a feature.
    std::optional<Json> ofFeature(Json& properties, const Json& known, const std::string& pointer);

private:
    /// Where the fields go in a map that is otherwise sound.
    struct Trial {
        const char* definition;
        Json map;
        std::string entry;  ///< A JSON pointer.
    };

    std::optional<Json> take(Json& properties, const Trial& trial, const std::string& pointer);
    const std::optional<Diagnostic>& faultOf(const Trial& trial, const Json& fields);

    Remarks& remarks_;
    std::map<std::string, std::optional<Diagnostic>> faults_;  ///< By the text of a map that was tried.
};

}  // namespace baker
