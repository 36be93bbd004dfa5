#include "page/problem_data.hpp"

#include "base/files.hpp"
#include "base/wording.hpp"
#include "page/chart_json.hpp"

namespace baker {
namespace {

json placedData(const std::string& message, const Place& place, bool isDrawn) {
    return {{"message", printable(message)},
            {"line", place.line},
            {"column", place.column},
            {"area", isDrawn && place.area ? lineOf(std::vector{place.area->min, place.area->max}) : json()}};
}

json problemData(const ListedProblem& problem, const std::filesystem::path& drawnFile) {
    const Diagnostic& diagnostic = problem.diagnostic;
    const bool isDrawn = diagnostic.file == drawnFile.string();
    const Place& place = diagnostic.place;
    const std::optional<Note>& note = diagnostic.note;
    json data = placedData(diagnostic.message, place, isDrawn);
    data.update({{"severity", nameOf(diagnostic.code.severity)},
                 {"code", diagnostic.code.name},
                 {"hint", printable(diagnostic.hint)},
                 {"otherFile", isDrawn ? "" : printable(pathOf(diagnostic.file).filename().string())},
                 {"excerpt", {place.lead, place.token, place.tail}},
                 {"pointer", problem.pointer},
                 {"fix", printable(problem.fix)},
                 {"note", note ? placedData(note->message, note->place, isDrawn) : json()}});
    return data;
}

}  // namespace

json problemData(const ProblemList& list) {
    json data = {{"problems", json::array()}, {"unchecked", json::array()}};
    for (const ListedProblem& problem : list.problems)
        data["problems"].push_back(problemData(problem, list.drawnFile));
    for (const std::string& checks : list.unchecked) data["unchecked"].push_back(printable(checks));
    return data;
}

std::string writeProblemData(const ProblemList& list) { return textOf(problemData(list)); }

}  // namespace baker
