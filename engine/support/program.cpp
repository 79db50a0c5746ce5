#include "support/program.hpp"

#include "support/platform.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace vancura {

Result<int> run_main(int argc, char** argv, std::ostream& output,
                     const std::function<Result<int>(const std::vector<std::string>&)>& body) try {
    const std::vector<std::string> arguments = start_process(argc, argv);
    Result<int> status = 0;
    if (const auto ran = run_on_threads(1, [&](int /*index*/) { status = body(arguments); }); !ran)
        return ran.error();
    // A reader that has gone wanted no more.
    if (status && *status != failure_status && !output.flush() && !output_is_abandoned())
        return Error{"cannot write to standard output"};
    return status;
} catch (const std::exception& error) {
    return Error{printable(error.what())};
}

}  // namespace vancura
