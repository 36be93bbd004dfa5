#include "complete.hpp"

#include "inspect/query/query.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

template <class Value>
std::vector<std::string> namesIn(const std::map<std::string, Value>& named) {
    std::vector<std::string> names;
    for (const auto& [name, value] : named) {
        if (!name.empty()) names.push_back(name);
    }
    return names;
}

std::vector<std::string> wordsAfter(const Vocabulary& vocabulary, const std::vector<std::string>& typed) {
    const bool isFlag = typed.back().starts_with('-');
    if (typed.size() == 1) return isFlag ? namesIn(vocabulary.at("")) : namesIn(vocabulary);
    const auto command = vocabulary.find(typed.front());
    if (command == vocabulary.end()) return {};
    const auto& [name, flags] = *command;
    if (isFlag) return namesIn(flags);
    if (const auto flag = flags.find(typed[typed.size() - 2]); flag != flags.end()) return flag->second;
    if (name == "explain") return codeNames();
    return name == "query" && typed.size() == 3 ? operationNames() : std::vector<std::string>();
}

}  // namespace

Exit complete(const Vocabulary& vocabulary, const std::vector<std::string>& typed) {
    if (typed.empty()) return Exit::BadCall;
    for (const std::string& word : wordsAfter(vocabulary, typed)) {
        if (word.starts_with(typed.back())) printResult(word + "\n");
    }
    return Exit::Done;
}

}  // namespace baker::cli
