#include "inspect/query/query.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <sstream>

#include "base/numbers.hpp"
#include "base/wording.hpp"
#include "inspect/query/operations.hpp"

namespace baker {
namespace {

/// Throws when there is none.
std::vector<const Operation*> formsOf(std::string_view name) {
    const std::string wanted = lowerCase(name);
    std::vector<const Operation*> forms;
    for (const Operation& operation : operations()) {
        if (operation.name == wanted) forms.push_back(&operation);
    }
    if (!forms.empty()) return forms;
    throw BadQuestion(fmt::format("\"{}\" is no operation; use one of {}", shortened(name),
                                  fmt::join(operationNames(), ", ")));
}

std::string usageOf(const Operation& operation) {
    std::string usage(operation.name);
    for (const std::string_view key : operation.keys) {
        if (isNamed(key)) {
            usage += fmt::format(" [--{}{}]", key, key == "nearest" ? "" : " JSON");
            continue;
        }
        std::string word;
        for (const char letter : key)
            word +=
                letter < 'a' ? std::string{'_', letter} : std::string{static_cast<char>(letter - 'a' + 'A')};
        usage += isOptional(key) ? " [" + word + "]" : " " + word;
    }
    return usage;
}

/// A key that the operation would ignore is most likely a slip, and would give the answer to another
/// question.
std::vector<std::string> strayKeys(const Operation& operation, const OrderedJson& question) {
    std::vector<std::string> strays;
    for (const auto& member : question.items()) {
        const std::string& key = member.key();
        const bool asksNothing = member.value().is_null() || (key == "clearance" && member.value() == 0);
        if (key != "op" && !asksNothing && std::ranges::count(operation.keys, key) == 0)
            strays.push_back(key);
    }
    return strays;
}

const Operation& operationOf(const OrderedJson& question) {
    if (!question.is_object())
        throw BadQuestion(R"(a question is a JSON object, such as {"op": "contains", "point": [0, 0]})");
    if (!question.contains("op") || !question["op"].is_string())
        throw BadQuestion("\"op\" must name an operation");
    const std::vector<const Operation*> forms = formsOf(question["op"].get_ref<const std::string&>());
    const Operation& closest = *std::ranges::min(
        forms, {}, [&](const Operation* form) { return strayKeys(*form, question).size(); });
    const std::vector<std::string> strays = strayKeys(closest, question);
    if (strays.empty()) return closest;
    std::vector<std::string> keyLists;
    keyLists.reserve(forms.size());
    for (const Operation* form : forms) keyLists.push_back(fmt::format("{}", fmt::join(form->keys, ", ")));
    throw BadQuestion(fmt::format("\"{}\" does not belong here: {} takes {}", shortened(strays[0]),
                                  closest.name, fmt::join(keyLists, "; or ")));
}

OrderedJson parseQuestion(std::string_view line) {
    if (line.size() > mostQuestionBytes)
        throw BadQuestion(fmt::format("it is longer than the limit of {} bytes", grouped(mostQuestionBytes)));
    // The parser would take a NUL for the end.
    if (line.find('\0') != std::string_view::npos)
        throw BadQuestion("it holds a NUL, as UTF-16 does; save it as UTF-8");
    try {
        // Copying a deeper value, as an ordered object does when it grows, could overflow the stack.
        return OrderedJson::parse(
            line, [](int depth, OrderedJson::parse_event_t /*event*/, const OrderedJson& /*value*/) {
                return depth < 8 ? true : throw BadQuestion("it is nested deeper than any question");
            });
    } catch (const OrderedJson::parse_error& error) {
        throw BadQuestion(fmt::format(
            "it is not UTF-8 JSON, at byte {}; write one object a line, with no comment or trailing comma",
            error.byte));
    } catch (const OrderedJson::out_of_range&) {
        throw BadQuestion("a number in it is too large");
    }
}

/// `10,5,-20` or `[10, 5, -20]`. Anything else is left as text.
OrderedJson tripleIn(const std::string& word) {
    const std::size_t comma = std::min(word.rfind(','), word.size());
    const bool hasBrackets = word.starts_with('[') && word.ends_with(']');
    const std::string closer = hasBrackets ? "]" : "";
    const std::optional<Vec2> firstTwo = pointIn(word.substr(0, comma) + closer);
    const std::optional<Vec2> last = pointIn((hasBrackets ? "[0" : "0") + word.substr(comma));
    return firstTwo && last ? toJson(Vec3{firstTwo->x, firstTwo->z, last->z}) : OrderedJson(word);
}

/// `a,b`, or a JSON list, which `[]` is too.
OrderedJson idsIn(const std::string& word) {
    if (word.starts_with('[')) return parseQuestion(word);
    OrderedJson ids = OrderedJson::array();
    std::istringstream parts(word);
    for (std::string id; std::getline(parts, id, ',');) ids.push_back(id);
    return ids;
}

/// `10,-20` or `[10, -20]` is a point. What is neither that nor a number is left as text, for a city.
OrderedJson valueOf(std::string_view key, const std::string& word) {
    if (key == "city" || key == "island" || key == "type" || key == "mover") return word;
    if (key == "open" || key == "loaded") return idsIn(word);
    if (key == "avoidHazards")
        return word == "true" ? OrderedJson(true) : word == "false" ? OrderedJson(false) : OrderedJson(word);
    if (key == "buildings" || key == "obstacles") return parseQuestion(word);
    if (const std::optional<Vec2> point = pointIn(word)) return toJson(*point);
    if (key == "from" || key == "to") return tripleIn(word);
    if (key == "point" || key == "position" || key == "center") return word;
    if (const auto whole = numberIn<std::uint64_t>(word)) return *whole;
    const auto number = numberIn<double>(word);
    return number ? OrderedJson(*number) : OrderedJson(word);
}

/// Moves each `--key`, with its value if it takes one, into the question. False where a value is missing.
bool takeNamed(const Operation& form, std::vector<std::string>& arguments, OrderedJson& question) {
    for (const std::string_view key : form.keys) {
        const auto name = std::ranges::find(arguments, fmt::format("--{}", key));
        if (!isNamed(key) || name == arguments.end()) continue;
        const bool hasValue = key != "nearest";
        if (hasValue && name + 1 == arguments.end()) return false;
        question[key] = hasValue ? valueOf(key, name[1]) : OrderedJson(true);
        arguments.erase(name, name + (hasValue ? 2 : 1));
    }
    return true;
}

/// Nothing when the words are not of this form.
std::optional<OrderedJson> questionOf(const Operation& form, std::span<const std::string> words) {
    OrderedJson question = OrderedJson::object();
    std::vector<std::string> arguments(words.begin(), words.end());
    if (!takeNamed(form, arguments, question)) return std::nullopt;
    const auto least = std::ranges::count_if(form.keys, std::not_fn(isOptional));
    const auto most = std::ranges::count_if(form.keys, std::not_fn(isNamed));
    if (std::ssize(arguments) < least || std::ssize(arguments) > most) return std::nullopt;
    for (std::size_t i = 0; i < arguments.size(); ++i)
        question[form.keys[i]] = valueOf(form.keys[i], arguments[i]);
    if (question.contains("seed") && !question["seed"].is_number()) return std::nullopt;
    return question;
}

}  // namespace

std::string answerLine(const landbake::World& world, landbake::Scratch& scratch, std::string_view line) {
    const OrderedJson question = parseQuestion(line);
    return printed(operationOf(question).answer({world, scratch, question}));
}

std::string errorLine(std::size_t number, const BadQuestion& fault) {
    return printed({{"error", fmt::format("line {}: {}", number, fault.what())}});
}

std::string answerWords(const landbake::World& world, std::span<const std::string> words) {
    std::vector<std::string> usages;
    landbake::Scratch scratch;
    for (const Operation* form : formsOf(words[0])) {
        if (const std::optional<OrderedJson> question = questionOf(*form, words.subspan(1)))
            return form->inWords(form->answer({world, scratch, *question})) + "\n";
        usages.push_back(usageOf(*form));
    }
    throw BadQuestion(
        fmt::format("expected {}; a point is x,z with no space, or a city id", fmt::join(usages, ", or ")));
}

std::vector<std::string> operationNames() {
    std::vector<std::string> names;
    for (const Operation& operation : operations()) {
        if (names.empty() || names.back() != operation.name) names.emplace_back(operation.name);
    }
    return names;
}

std::string queryUsage() {
    std::string usage;
    for (const Operation& operation : operations()) usage += "  " + usageOf(operation) + "\n";
    return usage;
}

}  // namespace baker
