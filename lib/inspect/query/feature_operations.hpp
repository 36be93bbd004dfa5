#pragma once

#include "inspect/query/operations.hpp"

namespace baker {

/// The query operations on features and regions.
std::vector<Operation> featureOperations();

}  // namespace baker
