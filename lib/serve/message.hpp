// What the editor's page and its server say to each other: one line of JSON, a line feed, and then bytes.
#pragma once

#include <nlohmann/json.hpp>

#include <stdexcept>
#include <string>
#include <string_view>

namespace baker::serve {

using Json = nlohmann::json;

/// The numbers are HTTP's.
enum class Status {
    Done = 200,
    Malformed = 400,
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    TooLarge = 413,
    Impossible = 422,
    Failed = 500,
};

/// A request that is not carried out. The message is for the designer.
struct Refusal : std::runtime_error {
    Refusal(Status why, const std::string& message) : std::runtime_error(message), status(why) {}

    Status status;
};

struct Call {
    Json line;  ///< An object.
    std::string bytes;

    /// These throw `Refusal` for a member that is missing, or is not what they give.
    std::string text(const char* key) const;
    double number(const char* key, double least, double most) const;
    /// Empty for one that is absent or null.
    const Json& list(const char* key) const;
};

/// Throws `Refusal` for a body that does not start with a line that holds an object.
Call callIn(std::string body);

struct Reply {
    Status status = Status::Done;
    std::string body;
};

/// On one line. Bytes that are not UTF-8 become replacement characters.
std::string lineOf(const Json& value);

Reply replyOf(const Json& line, std::string_view bytes = {});

Reply replyOf(const Refusal& refusal);

}  // namespace baker::serve
