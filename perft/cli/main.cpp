#include <cstdlib>
#include <iostream>

#include "perft/cli/program.hpp"
#include "support/platform.hpp"
#include "support/program.hpp"
#include "support/terminal.hpp"

int main(int argc, char** argv) {
    using namespace vancura;
    const auto status = run_main(argc, argv, std::cout, [](const std::vector<std::string>& arguments) {
        perft::Console console(std::cout, std::cerr, is_terminal(Stream::Error));
        return perft::run_program(arguments, console, [] {
            if (output_is_abandoned()) std::_Exit(failure_status);
        });
    });
    if (!status) std::cerr << "vancura-perft: " << status.error().message << '\n';
    return status ? *status : failure_status;
}
