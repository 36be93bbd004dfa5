#include "serve/message.hpp"

#include <fmt/format.h>

namespace baker::serve {
namespace {

/// Copying and writing JSON recurse, so a deeper value could overflow the stack.
constexpr int mostLevels = 200;

bool refuseIfDeep(int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > mostLevels)
        throw Refusal(Status::Malformed, fmt::format("the request is nested more than {} deep", mostLevels));
    return true;
}

Refusal wrongMember(const char* key, std::string_view wanted) {
    return {Status::Malformed, fmt::format("\"{}\" must be {}", key, wanted)};
}

}  // namespace

std::string Call::text(const char* key) const {
    if (!line.contains(key) || !line[key].is_string()) throw wrongMember(key, "text");
    return line[key];
}

double Call::number(const char* key, double least, double most) const {
    if (!line.contains(key) || !line[key].is_number() || line[key] < least || line[key] > most)
        throw wrongMember(key, fmt::format("a number from {} to {}", least, most));
    return line[key];
}

const Json& Call::list(const char* key) const {
    static const Json none = Json::array();
    if (!line.contains(key) || line[key].is_null()) return none;
    if (!line[key].is_array()) throw wrongMember(key, "a list");
    return line[key];
}

Call callIn(std::string body) {
    const std::string_view first = std::string_view(body).substr(0, body.find('\n'));
    Json line = Json::parse(first, refuseIfDeep, false);
    if (!line.is_object())
        throw Refusal(Status::Malformed, "the request must start with a JSON object on one line");
    body.erase(0, first.size() + 1);
    return {std::move(line), std::move(body)};
}

std::string lineOf(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Reply replyOf(const Json& line, std::string_view bytes) {
    Reply reply{.body = lineOf(line) + "\n"};
    reply.body += bytes;
    return reply;
}

Reply replyOf(const Refusal& refusal) { return {refusal.status, replyOf({{"error", refusal.what()}}).body}; }

}  // namespace baker::serve
