#include "uci/protocol_loop.hpp"

#include <stdexcept>

#include "support/watch.hpp"
#include "uci/agenda.hpp"

namespace vancura::uci {
namespace {

bool is_lost(const Output& output, const std::function<bool()>& host_is_gone) {
    return output.has_failed() || (host_is_gone && host_is_gone());
}

/// Says whether the host said `quit`.
bool read_commands(std::istream& input, Output& output, Agenda& agenda) {
    for (LineReader reader(input); !output.has_failed();) {
        const auto line = reader.next();
        if (!line) break;
        output.log_input(line->text);
        Command command = parse_command(*line);
        if (is(command, Order::Quit)) return true;
        if (is(command, Order::Stop)) {
            agenda.stop();
        } else if (is(command, Order::PonderHit)) {
            agenda.ponder_hit();
        } else {
            agenda.add(std::move(command));
        }
    }
    return false;
}

}  // namespace

void run_protocol(std::istream& input, std::ostream& stream, const std::function<bool()>& host_is_gone) {
    Output output(stream);
    Session session(output);
    Agenda agenda(output);
    const Watch watch([&] {
        if (is_lost(output, host_is_gone)) agenda.stop();
    });
    const auto worker = Thread::start([&] { agenda.work(session); });
    if (!worker) throw std::runtime_error(worker.error().message);
    try {
        agenda.close(read_commands(input, output, agenda));
    } catch (...) {
        // The worker is waited for on the way out.
        agenda.stop();
        agenda.close(true);
        throw;
    }
}

bool run_commands(const std::vector<std::string>& commands, std::ostream& stream,
                  const std::function<bool()>& host_is_gone) {
    Output output(stream);
    Session session(output);
    for (const std::string& text : commands) {
        Job job(parse_command({text}));
        if (is(job.command, Order::Quit)) break;
        if (job.go() && job.go()->is_endless()) job.control.stop();
        const Watch watch([&] {
            if (is_lost(output, host_is_gone)) job.control.stop();
        });
        if (const auto answer = session.execute(job.command, job.control)) output.write(*answer);
    }
    return !session.saw_error();
}

}  // namespace vancura::uci
