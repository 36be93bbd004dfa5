#include "geometry/library_versions.hpp"

#include <CGAL/version.h>

namespace baker {

std::string cgalVersion() { return CGAL_VERSION_STR; }

}  // namespace baker
