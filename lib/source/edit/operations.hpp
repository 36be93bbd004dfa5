// The edits of a map, as functions on its document. Each keeps harbours and anchors where they stood.
#pragma once

#include <string>
#include <vector>

#include "source/edit/rewrite.hpp"

namespace baker {

struct EditOutcome {
    std::vector<std::string> made;     ///< The pointers of the things that were added.
    std::vector<std::string> remarks;  ///< What else the designer should know of it.
};

/// `edit` is an object whose `op` names the operation. Throws `EditRefused`, and may then have changed the
/// document.
EditOutcome applyEdit(Json& document, const Json& edit);

}  // namespace baker
