#include "page/page_files.hpp"

namespace baker {

const EmbeddedFiles& pageFiles() {
    static const EmbeddedFiles files = {
#include "page_files.inc"
    };
    return files;
}

const EmbeddedFiles& editorFiles() {
    static const EmbeddedFiles files = {
#include "editor_files.inc"
    };
    return files;
}

}  // namespace baker
