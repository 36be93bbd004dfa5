// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/answers.hpp>
#include <landbake/detail/access.hpp>

namespace landbake::detail {

/// What `World::patrolPoint` gives, for a harbour of these tables.
Result<Vec2> drawPatrolPoint(const Tables& tables, Harbor harbor, Random& random);

bool isInPatrol(const Tables& tables, Harbor harbor, Point point);

}  // namespace landbake::detail
