// These tests run the tool as a process. strace lists the system calls of a clean run, and then brings on the
// fault at each in turn, so that nothing is left to timing. They need ptrace and user namespaces, and no
// root.
#pragma once

#include <string>
#include <vector>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

/// Each file's bytes by its path. A folder's path ends in a slash.
using Tree = std::map<std::string, std::string>;

/// One system call of a run, such as its third `write`.
struct Moment {
    std::string call;
    int number = 0;
    std::string line;  ///< As strace shows it.

    /// A prefix for a command, which brings on a fault such as "signal=KILL" or "error=ENOSPC" at this call.
    std::string with(const std::string& fault) const;
};

/// Keeps the shell from becoming the command, so that a signal shows in the exit status.
inline const std::string thenExit = "; exit $?";

inline const std::string plainBake = "bake --jobs 1";
/// Adds a file to a subfolder, replaces one there and removes one.
inline const std::string splitExport = "export --jobs 1 --split island";

/// The folder `out` has the outputs of old/map.json among files of the user's, and new/map.json is about to
/// be baked into it.
class Rebake : public Sandbox {
public:
    explicit Rebake(std::string command = plainBake);

    /// The command for the map "old" or "new".
    std::string call(const std::string& map, const std::string& folder = "out") const;
    Tree tree(const std::string& folder = "out") const;
    /// Puts `out` back as it was.
    void reset() const;

    /// The calls whose names start with a match of `calls`, from when the new map is opened.
    std::vector<Moment> moments(const std::string& calls) const;

    /// Whether `out` has files that neither bake leaves.
    bool hasLitter() const;
    /// Whether `out` has all the files of that bake.
    bool holds(const Tree& bake) const;

    /// All that is promised after any fault: whole files, a true `--check`, and a next bake that tidies up.
    void checkPromises() const;

    Tree oldTree, newTree;

private:
    void copyFolder(const std::string& from, const std::string& to) const;

    std::string command_;
};

}  // namespace baker::test
