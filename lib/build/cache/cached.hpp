// What is cached, and what makes each result again:
// - An island's meshes, hulls, anchors, terrain and grid: its shape, names, anchors or terrain, or a setting
//   that those use. Its properties and its harbour's settings do not count.
// - A part of the land index or the shore index: an outline in or near that part.
// - The route data of a ship size: any outline, or the islands' order. Among barriers and hazards, also the
//   shape, the one-way side or the place in the list of one of those.
// Reading, harbours, features, regions and the proof are never cached.
#pragma once

#include "build/cache/cache.hpp"
#include "build/cache/raw_bytes.hpp"
#include "build/cache/tool_build.hpp"

namespace baker {

/// `name` tells one kind of entry from another.
template <class... Inputs>
Digest keyOf(std::string_view name, const Inputs&... inputs) {
    return digestOf(rawBytesOf(toolBuildId(), name, inputs...));
}

/// The piece that `stage(inputs...)` gives, from the cache if there is one and it has that piece. A stage is
/// a plain function, which sees nothing but its inputs, so the key cannot miss any.
template <class Piece, class... Parameters, class... Inputs>
Piece cached(Cache* cache, std::string_view name, Piece (*stage)(Parameters...), const Inputs&... inputs) {
    if (cache == nullptr) return stage(inputs...);
    const Digest key = keyOf(name, inputs...);
    if (const std::optional<std::string> bytes = cache->find(key)) return fromRawBytes<Piece>(*bytes);
    Piece piece = stage(inputs...);
    cache->keep(key, rawBytesOf(piece));
    return piece;
}

}  // namespace baker
