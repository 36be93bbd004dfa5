#include "serve/server.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "build/cache/secret.hpp"
#include "serve/api.hpp"
#include "serve/editor_page.hpp"

// Last, since on Windows it defines macros such as `far`.
#include <httplib.h>

namespace baker::serve {
namespace {

constexpr const char* loopback = "127.0.0.1";
/// A map at its limit, with room for the line before it.
constexpr std::size_t mostRequestBytes = 2 * limit::fileBytes;
/// A browser opens six connections at most, so calls of a few windows never wait for a thread.
constexpr std::size_t connectionThreads = 32;

/// Takes as long wherever they differ, so that the time gives nothing away.
bool startsWithSecret(std::string_view text, std::string_view secret) {
    if (text.size() < secret.size()) return false;
    volatile unsigned difference = 0;
    for (std::size_t i = 0; i < secret.size(); ++i)
        difference = difference | static_cast<unsigned char>(text[i] ^ secret[i]);
    return difference == 0;
}

/// The library's own options would let a second server share the port, and take some of the requests. This
/// one only lets a restart have the port while old connections linger, which Windows does unasked.
void keepPortToItself([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
}

/// The library compresses no reply of this type. That would take longer than it saves.
void send(Reply reply, httplib::Response& response) {
    response.status = static_cast<int>(reply.status);
    response.body = std::move(reply.body);
    response.set_header("Content-Type", "application/octet-stream");
}

/// The library does not compress what a provider gives.
void send(ServedFile file, httplib::Response& response) {
    const std::size_t size = file.text.size();
    if (size == 0) return response.set_content("", file.type);
    response.set_content_provider(
        size, file.type,
        [text = std::move(file.text)](std::size_t at, std::size_t count, httplib::DataSink& sink) {
            return sink.write(&text[at], count);
        });
}

bool isCallAddress(std::string_view address) {
    constexpr std::size_t mostLetters = 32;
    return address.starts_with("api/") && address.size() > 4 && address.size() <= mostLetters &&
           std::ranges::all_of(address.substr(4), [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

/// Refuses a body whose size is not known beforehand, since the library would read any amount of that.
void checkBodySize(const httplib::Request& request) {
    const std::string length = request.get_header_value("Content-Length");
    std::size_t size = 0;
    const auto [end, fault] = std::from_chars(length.data(), length.data() + length.size(), size);
    if (fault != std::errc() || *end != '\0' || request.has_header("Transfer-Encoding") ||
        request.has_header("Content-Encoding") || request.is_multipart_form_data())
        throw Refusal(Status::Malformed, "a call needs a plain body, and its Content-Length");
    if (size > mostRequestBytes)
        throw Refusal(Status::TooLarge,
                      fmt::format("the request is larger than the limit of {} MiB", mostRequestBytes >> 20U));
}

class EditorServer {
public:
    EditorServer(EditorApi& api, int port) : api_(api), port_(port) {
        http_.new_task_queue = [] { return new httplib::ThreadPool(connectionThreads); };
        http_.set_socket_options(keepPortToItself);
        http_.set_tcp_nodelay(true);
        // Otherwise the unread body of a refused request would be taken for the next request.
        http_.set_keep_alive_max_count(1);
        http_.set_default_headers({{"Content-Security-Policy", contentPolicyFor(nonce_)},
                                   {"Referrer-Policy", "no-referrer"},
                                   {"X-Frame-Options", "DENY"},
                                   {"X-Content-Type-Options", "nosniff"},
                                   {"Cross-Origin-Resource-Policy", "same-origin"},
                                   {"Cache-Control", "no-store"}});
        http_.set_pre_routing_handler(
            [this](const auto& request, auto& response) { return admit(request, response); });
        http_.Post(root_ + "api/([a-z]+)",
                   [this](const httplib::Request& request, httplib::Response& response,
                          const httplib::ContentReader& read) { answerCall(request, response, read); });
    }

    /// Returns only if it cannot have the port.
    void serve(const OnReady& onReady) {
        if (!http_.bind_to_port(loopback, port_)) return;
        onReady(fmt::format("http://{}:{}{}", loopback, port_, root_));
        http_.listen_after_bind();
        throw CallError("the server can take no more connections");
    }

private:
    using Routing = httplib::Server::HandlerResponse;

    /// Another site can point a name of its own at 127.0.0.1, but cannot choose `Host` or `Origin`.
    void checkIsOwnPage(const httplib::Request& request) const {
        const std::string host = request.get_header_value("Host");
        const std::string port = port_ == 80 ? "" : fmt::format(":{}", port_);
        const bool isOwnHost = host == loopback + port || host == "localhost" + port;
        const bool isOwnOrigin =
            !request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host;
        if (!isOwnHost || !isOwnOrigin || !startsWithSecret(request.path, root_))
            throw Refusal(Status::Forbidden,
                          "open the address that `landbake edit` printed, which is new on each run; unsaved "
                          "edits will be there");
    }

    /// Runs before any body is read, and answers all but the calls.
    Routing admit(const httplib::Request& request, httplib::Response& response) const try {
        checkIsOwnPage(request);
        if (request.has_header("Range")) throw Refusal(Status::Malformed, "ranges are not served");
        const std::string_view address = std::string_view(request.path).substr(root_.size());
        if (request.method == "POST" && isCallAddress(address)) {
            checkBodySize(request);
            return Routing::Unhandled;
        }
        std::optional<ServedFile> file =
            request.method == "GET" ? servedFileAt(address, nonce_) : std::nullopt;
        if (!file) throw Refusal(Status::NotFound, "there is nothing at this address");
        send(std::move(*file), response);
        return Routing::Handled;
    } catch (const Refusal& refusal) {
        send(replyOf(refusal), response);
        // So that a person who has typed a wrong address sees why, and is not offered a download.
        if (request.method == "GET") response.body = refusal.what();
        response.headers.erase("Content-Type");
        response.set_header("Content-Type", "text/plain; charset=utf-8");
        return Routing::Handled;
    }

    void answerCall(const httplib::Request& request, httplib::Response& response,
                    const httplib::ContentReader& read) {
        std::string body;
        const bool isWhole = read([&](const char* bytes, std::size_t count) {
            body.append(bytes, count);
            return true;
        });
        // Half a map must never be saved.
        send(isWhole ? api_.answer(request.matches.str(1), std::move(body))
                     : replyOf(Refusal(Status::Malformed, "the request was cut short")),
             response);
    }

    EditorApi& api_;
    int port_;
    std::string root_ = "/" + newSecret() + "/", nonce_ = newSecret();
    httplib::Server http_;
};

/// Below the ports that systems hand out to clients, and above all that browsers refuse.
int ownPortOf(const Digest& project) { return 20'000 + (project[0] * 256 + project[1]) % 10'000; }

}  // namespace

void serveEditor(const EditedProject& project, int port, const OnReady& onReady) {
    constexpr int sparePorts = 200;
    const int first = port == 0 ? ownPortOf(project.id()) : port;
    const int last = port == 0 ? first + sparePorts : port;
    EditorApi api(project);
    // In later releases of the library, a server that has failed to bind never binds again.
    for (int tried = first; tried <= last; ++tried) EditorServer(api, tried).serve(onReady);
    throw CallError(
        fmt::format("cannot listen on {}:{}: the port is in use, or is not allowed; name another with --port",
                    loopback, last));
}

}  // namespace baker::serve
