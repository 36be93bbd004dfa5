#include "build/project/starter.hpp"

#include <fmt/format.h>

#include <map>

#include "build/project/project.hpp"
#include "build/project/project_schema.hpp"
#include "build/publish/file_guard.hpp"

namespace baker {
namespace {

struct StarterFile {
    const char* name;
    std::string_view text;
    bool isVital = false;
};

/// The project's file is last, so that nothing takes half a project for a whole one.
std::vector<StarterFile> starterFiles() {
    const std::map<std::string_view, std::string_view> sources = {
#include "starter_files.inc"
    };
    return {{".gitignore", sources.at(".gitignore")},
            {"schemas/land-polygons.schema.json", schemaText()},
            {"schemas/landbake.schema.json", projectSchemaText()},
            {"maps/archipelago.json", sources.at("archipelago.json"), true},
            {projectFileName, sources.at(projectFileName), true}};
}

}  // namespace

StartedProject startProject(const std::filesystem::path& folder) {
    StartedProject project;
    std::vector<std::string_view> texts;
    FileGuard guard;
    for (const StarterFile& file : starterFiles()) {
        const std::filesystem::path path = folder == "." ? pathOf(file.name) : folder / file.name;
        if (std::error_code notThere; !exists(symlink_status(path, notThere))) {
            guard.planWrite(path, [] { return false; });
            project.written.push_back(path);
            texts.push_back(file.text);
        } else if (file.isVital) {
            throw CallError(fmt::format("{} is there already; nothing was written", path.string()));
        } else {
            project.kept.push_back(path);
        }
    }
    guard.enforce();
    for (std::size_t i = 0; i < texts.size(); ++i) replaceFile(project.written[i], texts[i]);
    return project;
}

}  // namespace baker
