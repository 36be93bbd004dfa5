// The register of coordinate systems, which is PROJ's where the build has PROJ.
#pragma once

#include <optional>

#include "source/import/coordinate_system.hpp"

namespace baker {

struct SystemCode {
    std::string authority, code;  ///< Such as "EPSG" and "3395".
};

struct RegisterAnswer {
    std::optional<CoordinateSystem> system;
    std::string fault;  ///< Why there is none.
    bool hasRegister = true;
};

/// Never uses the network.
RegisterAnswer lookUpSystem(const SystemCode& wanted);

}  // namespace baker
