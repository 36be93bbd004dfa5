#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace baker {

/// What scenes leave out of prefabs, kept so that each thing is said once.
class Omissions {
public:
    /// `what` is such as "animations", and `why` such as "FBX cannot hold them".
    void add(const std::string& type, const std::string& what, const std::string& why) {
        types_[why][what].insert(type);
    }

    void add(const Omissions& others);

    /// One for each reason and set of prefabs.
    std::vector<std::string> sentences() const;

private:
    std::map<std::string, std::map<std::string, std::set<std::string>>> types_;  ///< By why, then by what.
};

}  // namespace baker
