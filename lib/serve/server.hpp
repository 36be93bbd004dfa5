// The server of `landbake edit`: HTTP, and who may use it. api.hpp has what it does.
#pragma once

#include <functional>
#include <string>

#include "serve/edited_project.hpp"

namespace baker {

/// Serves on 127.0.0.1 until the process ends. With a `port` of 0 it takes the first free one from one that
/// follows from the project's path, since a browser keeps a page's storage by port. `onReady` is told the
/// address, which holds the secret token. Throws `CallError` when it cannot listen.
[[noreturn]] void serveEditor(const EditedProject& project, int port,
                              const std::function<void(const std::string& address)>& onReady);

}  // namespace baker
