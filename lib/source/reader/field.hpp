#pragma once

#include <set>
#include <string>

#include "base/plane.hpp"
#include "source/map/material.hpp"
#include "source/reader/schema.hpp"

namespace baker {

/// The pointers of the values that have been reported as wrong. Later checks pass over them, so that one
/// mistake gives one message, and the rest of the map is still checked.
using Faults = std::set<std::string>;

/// A value of the normalised map, or the place where one could be.
class Field {
public:
    Field(const Json& map, const Faults& faults) : value_(&map), faults_(&faults) {}

    Field operator[](std::string_view key) const;
    Field element(std::size_t index) const;
    /// The count of elements; 0 for anything but an array.
    std::size_t size() const;

    bool isGiven() const { return value_ != nullptr; }
    /// Whether nothing in it is at fault. An optional field that is not given is sound.
    bool isSound() const;
    bool isUsable() const { return isGiven() && isSound(); }

    /// The field is given.
    const Json& operator*() const { return *value_; }
    const Json* operator->() const { return value_; }
    const std::string& pointer() const { return pointer_; }

    /// `defaults`, overridden key by key and at every depth by what is usable here.
    Json over(Json defaults) const;

private:
    Field(const Field& parent, const Json* value, std::string_view name);

    const Json* value_;
    const Faults* faults_;
    std::string pointer_;
};

/// A member's value, or its default in the schema's definition `kind`. A double, so that no number in a file
/// overflows it.
double numberOf(const Field& object, const char* kind, const char* key);

/// Whether the value is a sound point.
bool isPointOnMap(const Json& value);

/// The value is a sound point.
Point toPoint(const Json& pair);

/// The field is a sound path.
NamedFile toNamedFile(const Field& path);

/// The value is a sound colour, which is sRGB.
Color toColor(const Json& value);

}  // namespace baker
