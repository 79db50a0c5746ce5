#pragma once

#include <functional>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace vancura::uci {

/// Speaks UCI until `quit` or the end of the input. The calling thread only reads, so it always hears
/// `stop`; another carries out the commands in order.
/// All work stops once the stream fails or `host_is_gone` says so. Throws if the engine cannot be started.
void run_protocol(std::istream& input, std::ostream& stream, const std::function<bool()>& host_is_gone = {});

/// Carries out each command to its end, unless the output is lost as above, and says whether all were
/// accepted.
bool run_commands(const std::vector<std::string>& commands, std::ostream& stream,
                  const std::function<bool()>& host_is_gone = {});

}  // namespace vancura::uci
