#include "base/files.hpp"
#include "commands.hpp"

namespace baker::cli {

Exit edit(const EditFlags& /*flags*/) { throw CallError("not written yet"); }

}  // namespace baker::cli
