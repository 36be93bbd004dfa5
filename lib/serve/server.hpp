// The server of `landbake edit`: HTTP, and who may use it. api.hpp has what it does.
#pragma once

#include <functional>
#include <string>

#include "serve/edited_project.hpp"

namespace baker::serve {

/// Told the page's address, which holds the secret token.
using OnReady = std::function<void(const std::string& address)>;

/// Serves on 127.0.0.1 until the process ends. A `port` of 0 stands for the project's own, which follows from
/// its path because a browser keeps a page's storage by port; if that is taken, the next free one serves.
/// Throws `CallError` when it cannot listen.
[[noreturn]] void serveEditor(const EditedProject& project, int port, const OnReady& onReady);

}  // namespace baker::serve
