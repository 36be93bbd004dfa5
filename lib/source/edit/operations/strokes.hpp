// Outlines as they come from the pointer and from clipping, made fit for a map.
#pragma once

#include "source/edit/operations/edit.hpp"

namespace baker::editing {

/// The request's `polygon` as a simple ring of at most `most` vertices. With a `tolerance`, it is simplified.
Ring outlineDrawn(Edit& edit, std::size_t most);

}  // namespace baker::editing
