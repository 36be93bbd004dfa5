#pragma once

#include "inspect/query/operations.hpp"

namespace baker {

/// Those of features and regions.
std::vector<Operation> featureOperations();

}  // namespace baker
