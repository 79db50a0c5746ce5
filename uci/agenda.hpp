#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "uci/session.hpp"

namespace vancura::uci {

/// A command, with the handle that can stop it.
struct Job {
    explicit Job(Command request) : command(std::move(request)), control(go() && go()->ponder) {}

    const Go* go() const { return std::get_if<Go>(&command); }

    Command command;
    search::Control control;
    /// A signal goes back through the queue only as far as the last one of its kind.
    bool has_heard_stop = false;
    bool has_heard_ponder_hit = false;
};

/// The commands that have been read and not finished. The first is the one being carried out. One thread
/// works through them, and any other may add and signal.
class Agenda {
public:
    explicit Agenda(Output& output) : output_(output) {}

    void add(Command command);

    /// These reach every unfinished command, begun or not.
    void stop();
    void ponder_hit();

    /// Stops what should not outlast the input, and lets `work` end after the rest.
    void close(bool told_to_quit);

    /// Carries out the commands until the agenda is closed and empty.
    void work(Session& session);

private:
    Job* begin_next(search::Instant last_answer);

    Output& output_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Job> jobs_;
    std::list<std::list<Job>::iterator> waiting_for_ready_;  ///< each `isready` among the jobs, in order
    bool searching_ = false;
    bool is_closed_ = false;
};

}  // namespace vancura::uci
