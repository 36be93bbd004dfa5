#pragma once

#include "source/import/xml.hpp"

namespace baker {

/// A map, a tileset or a template of Tiled's XML, as Tiled would have saved it in JSON. With `isSource`, each
/// object also has its place in the XML, for `Node`.
Json tiledJsonOf(pugi::xml_node element, bool isSource = true);

}  // namespace baker
