// `landbake edit` as a process, and calls to it.
#pragma once

#include <fcntl.h>
#include <httplib.h>
#include <spawn.h>
#include <sys/wait.h>
#include <nlohmann/json.hpp>

#include <array>
#include <csignal>
#include <regex>

#include "support/sandbox.hpp"

namespace baker::test {

struct Answer {
    int status = 0;  ///< 0 where the server gave none.
    nlohmann::json line;
    std::string bytes;

    std::string error() const { return line.value("error", ""); }
};

/// Serves from a sandbox until it is killed or destroyed.
class RunningEditor {
public:
    /// `before` is what the shell runs first, such as an `export`.
    RunningEditor(const Sandbox& box, const std::string& arguments, const std::string& before = "true") {
        const std::string printed = start("cd '" + (box / "").string() + "' && exec 2>../editor.log && " +
                                          before + " && exec '" TOOL "' edit " + arguments);
        std::smatch parts;
        if (!std::regex_match(printed, parts,
                              std::regex(R"((http://127\.0\.0\.1:(\d+)(/[0-9a-f]{32}/))\n)"))) {
            kill();
            throw std::runtime_error("the editor printed: " + printed + box.read("../editor.log"));
        }
        address = parts[1];
        port = std::stoi(parts[2]);
        root = parts[3];
    }
    RunningEditor(const RunningEditor&) = delete;
    RunningEditor& operator=(const RunningEditor&) = delete;
    ~RunningEditor() { kill(); }

    void kill() {
        if (process_ == 0) return;
        ::kill(process_, SIGKILL);
        waitpid(std::exchange(process_, 0), nullptr, 0);
    }

    httplib::Client client() const {
        // A write to a server that has been killed must only fail.
        std::signal(SIGPIPE, SIG_IGN);
        httplib::Client http("127.0.0.1", port);
        http.set_read_timeout(300);
        http.set_tcp_nodelay(true);
        return http;
    }

    Answer post(const std::string& name, const std::string& body,
                const httplib::Headers& headers = {}) const {
        const httplib::Result result =
            client().Post(root + "api/" + name, headers, body, "application/octet-stream");
        if (!result) return {};
        const std::size_t end = result->body.find('\n');
        return {result->status, nlohmann::json::parse(result->body.substr(0, end)),
                result->body.substr(end + 1)};
    }

    Answer call(const std::string& name, const nlohmann::json& line = nlohmann::json::object(),
                const std::string& bytes = "") const {
        return post(name, line.dump() + "\n" + bytes);
    }

    std::string address, root;  ///< `root` is the path of the page, with the token.
    int port = 0;

private:
    /// Gives the first line that the command prints.
    std::string start(std::string command) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
        posix_spawn_file_actions_t streams;
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
        std::string shell = "/bin/sh";
        std::string flag = "-c";
        const std::array<char*, 4> words = {shell.data(), flag.data(), command.data(), nullptr};
        posix_spawn(&process_, shell.c_str(), &streams, nullptr, words.data(), environ);
        posix_spawn_file_actions_destroy(&streams);
        close(ends[1]);
        std::string line;
        for (char letter = 0; letter != '\n' && read(ends[0], &letter, 1) == 1;) line += letter;
        close(ends[0]);
        return line;
    }

    pid_t process_ = 0;
};

/// The edit that puts one vertex of an island's outline at a point.
inline nlohmann::json vertexMovedTo(std::size_t island, std::size_t index, double x, double z) {
    const nlohmann::json vertex = {
        {"ring", "/islands/" + std::to_string(island) + "/polygon"}, {"index", index}, {"to", {x, z}}};
    return {{"op", "moveVertices"}, {"vertices", nlohmann::json::array({vertex})}};
}

}  // namespace baker::test
