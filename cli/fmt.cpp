#include "base/files.hpp"
#include "commands.hpp"

namespace baker::cli {

Exit formatMaps(const FormatFlags& /*flags*/) { throw CallError("not written yet"); }

}  // namespace baker::cli
