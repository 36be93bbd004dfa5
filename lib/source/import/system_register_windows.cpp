#include "source/import/system_register.hpp"

namespace baker {

RegisterAnswer lookUpSystem(const SystemCode& /*wanted*/) {
    return {.fault = "the Windows build lacks the PROJ library, and reads only degrees and Web Mercator",
            .hasRegister = false};
}

}  // namespace baker
