#include "geometry/library_versions.hpp"

#include <CGAL/version.h>
#include <clipper.hpp>

namespace baker {

std::string cgalVersion() { return CGAL_VERSION_STR; }

std::string clipperVersion() { return CLIPPER_VERSION; }

}  // namespace baker
