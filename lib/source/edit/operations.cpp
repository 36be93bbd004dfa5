#include "source/edit/operations.hpp"

#include <map>

#include "base/text.hpp"
#include "source/edit/operations/edit.hpp"

namespace baker {

EditOutcome applyEdit(Json& document, const Json& edit) {
    using namespace editing;
    static const std::map<std::string, void (*)(Edit&)> operations = {{"set", setValue},
                                                                      {"add", addThing},
                                                                      {"remove", removeThings},
                                                                      {"transform", transformThings},
                                                                      {"copy", copyThings},
                                                                      {"moveVertices", moveVertices},
                                                                      {"insertVertex", insertVertex},
                                                                      {"removeVertices", removeVertices},
                                                                      {"join", joinIslands},
                                                                      {"cut", cutIslands},
                                                                      {"lagoon", cutLagoon},
                                                                      {"roughen", roughenIslands},
                                                                      {"harbor", moveHarbor},
                                                                      {"link", linkFeatures}};
    Edit current{document, Request(edit)};
    const std::string name = current.request.text("op");
    const auto operation = operations.find(name);
    if (operation == operations.end()) editing::refuse(R"(there is no edit called "{}")", shortened(name));
    try {
        operation->second(current);
    } catch (const Json::exception&) {
        editing::refuse("a value of the wrong type is in the way of this edit; mend the map's errors first");
    }
    return std::move(current.outcome);
}

}  // namespace baker
