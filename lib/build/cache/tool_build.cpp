#include "build/cache/tool_build.hpp"

namespace baker {

std::string_view toolBuildId() {
    return
#include "build_id.inc"
        ;
}

}  // namespace baker
