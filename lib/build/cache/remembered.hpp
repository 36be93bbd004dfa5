#pragma once

#include <sstream>

#include "build/cache/cache.hpp"
#include "build/cache/stored_forms.hpp"
#include "build/cache/tool_build.hpp"

namespace baker {

template <class... Values>
std::string storedForm(const Values&... values) {
    std::ostringstream bytes;
    // Else a stream would swallow the lack of memory.
    bytes.exceptions(std::ios::badbit);
    (cereal::BinaryOutputArchive(bytes))(values...);
    return std::move(bytes).str();
}

/// What `stage(inputs...)` gives, from the cache where there is one and it has that. A stage is a plain
/// function, and can see nothing but its inputs, so the key cannot miss any.
template <class Result, class... Parameters, class... Inputs>
Result remembered(Cache* cache, const std::string& name, Result (*stage)(Parameters...),
                  const Inputs&... inputs) {
    if (cache == nullptr) return stage(inputs...);
    const Digest key = digestOf(storedForm(std::string(toolBuildId()), name, inputs...));
    Result result;
    if (std::optional<std::string> bytes = cache->find(key)) {
        std::istringstream stream(std::move(*bytes));
        (cereal::BinaryInputArchive(stream))(result);
    } else {
        result = stage(inputs...);
        cache->keep(key, storedForm(result));
    }
    return result;
}

}  // namespace baker
