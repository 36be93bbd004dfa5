#include "support/sandbox.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace baker::test {
namespace {

namespace fs = std::filesystem;

std::string bytesOf(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

}  // namespace

Sandbox::Sandbox()
    : root_(fs::temp_directory_path() / fmt::format("landbake-test-{:x}", std::random_device()())) {
    fs::create_directories(root_ / "work");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
    fs::create_directories((*this / name).parent_path());
    std::ofstream(*this / name, std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const { return bytesOf(*this / name); }

std::map<std::string, std::string> Sandbox::contents(const std::string& folder) const {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(*this / folder)) {
        if (entry.is_regular_file()) files[entry.path().filename().string()] = bytesOf(entry.path());
    }
    return files;
}

Ran Sandbox::run(const std::string& command) const {
    const std::string line = fmt::format(
        "cd '{0}/work' && PATH='{1}':$PATH && export XDG_CACHE_HOME='{0}/cache' && ({2}) </dev/null >../out "
        "2>../err",
        root_.string(), fs::path(TOOL).parent_path().string(), command);
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, bytesOf(root_ / "out"), bytesOf(root_ / "err")};
}

std::string projectFile(const std::string& name) { return bytesOf(fs::path(SOURCE_DIR) / name); }

}  // namespace baker::test
