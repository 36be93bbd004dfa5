#include <new>

#include "base/files.hpp"
#include "flags/command_line.hpp"
#include "last_resort.hpp"
#include "process_calls.hpp"
#include "terminal.hpp"

int main(int argc, char** argv) {
    using baker::cli::printError;
    baker::cli::setLastResorts();
    baker::cli::handleSignals();
    try {
        baker::cli::setUpStreams();
        const std::span<char*> arguments = baker::cli::argumentsOf(argc, argv);
        return static_cast<int>(
            baker::cli::runCommandLine(static_cast<int>(arguments.size()), arguments.data()));
    } catch (const baker::cli::ClosedPipe&) {
        return static_cast<int>(baker::cli::Exit::BadCall);
    } catch (const std::bad_alloc&) {
        baker::cli::endForWantOfMemory();
    } catch (const baker::InputError& error) {
        printError(error.what());
        return static_cast<int>(baker::cli::Exit::BadInput);
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return static_cast<int>(baker::cli::Exit::BadCall);
}
