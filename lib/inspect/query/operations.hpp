#pragma once

#include <span>
#include <vector>

#include "inspect/query/question.hpp"

namespace baker {

/// One form of a query. Several may share a name, and differ in their keys.
struct Operation {
    std::string_view name;
    std::vector<std::string_view> keys;  ///< In the command line's order. The optional ones come last.
    OrderedJson (*answer)(const Question& question);
    std::string (*inWords)(const OrderedJson& answer);
};

/// On the command line these come by name, as `--nearest`, so that they need none of the keys before them.
inline bool isNamed(std::string_view key) { return key == "obstacles" || key == "nearest"; }

inline bool isOptional(std::string_view key) {
    return key == "clearance" || key == "rotation" || key == "buildings" || key == "open" ||
           key == "avoidHazards" || key == "loaded" || key == "hops" || isNamed(key);
}

std::span<const Operation> operations();

}  // namespace baker
