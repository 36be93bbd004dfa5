#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace baker::test {

struct Ran {
    int status = -1;
    std::string out, err;
};

/// An empty folder that lasts as long as this does.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    std::filesystem::path operator/(const std::string& name) const { return root_ / "work" / name; }
    void write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;
    /// Every file of a subfolder, hidden ones too, with its bytes.
    std::map<std::string, std::string> contents(const std::string& folder) const;
    /// Runs a shell command here, with the tool under test on the PATH.
    Ran run(const std::string& command) const;

private:
    std::filesystem::path root_;
};

/// A command that works whatever git has been told of its user.
inline const std::string gitCommit =
    "git -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit -qm test";

/// A file of the project, such as "samples/aegean.json".
std::string projectFile(const std::string& name);

}  // namespace baker::test
