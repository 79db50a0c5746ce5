#include <iostream>

#include "support/program.hpp"
#include "training/commands.hpp"

int main(int argc, char** argv) {
    using namespace vancura;
    const auto status = run_main(argc, argv, std::cout, [](const std::vector<std::string>& arguments) {
        return training::run_program(arguments, std::cout, std::cerr);
    });
    if (!status) std::cerr << "error: " << status.error().message << '\n';
    return status ? *status : failure_status;
}
