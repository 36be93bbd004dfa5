#pragma once

#include "check/proof/playthrough.hpp"

namespace baker {

/// Reports the goals that the rules allow, and that the walkthrough missed. What is missed only for want of
/// another is part of that one's warning.
void reportUnproved(Network& network, const Layout& layout, const Progress& progress, const Knowledge& known,
                    const Playthrough& played);

}  // namespace baker
