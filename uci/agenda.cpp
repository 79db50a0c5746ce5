#include "uci/agenda.hpp"

namespace vancura::uci {
namespace {

/// Scripts pipe in `bench`, `genfens` or `go perft` together with `quit`, and mean them to finish.
bool outlasts_quit(const Job& job) {
    if (std::holds_alternative<Bench>(job.command)) return true;
    const bool is_piped = search::now() - job.control.start() < std::chrono::seconds(1);
    return is_piped && (!job.go() || job.go()->perft);
}

}  // namespace

void Agenda::add(Command command) {
    const std::lock_guard lock(mutex_);
    const bool asks_if_ready = is(command, Order::IsReady);
    if (searching_ && asks_if_ready) return output_.write("readyok");
    jobs_.emplace_back(std::move(command));
    if (asks_if_ready) waiting_for_ready_.push_back(std::prev(jobs_.end()));
    changed_.notify_one();
}

void Agenda::stop() {
    const std::lock_guard lock(mutex_);
    for (auto job = jobs_.rbegin(); job != jobs_.rend() && !std::exchange(job->has_heard_stop, true); ++job)
        job->control.stop();
}

void Agenda::ponder_hit() {
    const std::lock_guard lock(mutex_);
    for (auto job = jobs_.rbegin(); job != jobs_.rend() && !std::exchange(job->has_heard_ponder_hit, true);
         ++job)
        job->control.ponder_hit();
}

void Agenda::close(bool told_to_quit) {
    const std::lock_guard lock(mutex_);
    for (Job& job : jobs_) {
        if ((job.go() && job.go()->is_endless()) || (told_to_quit && !outlasts_quit(job))) job.control.stop();
    }
    is_closed_ = true;
    changed_.notify_one();
}

void Agenda::work(Session& session) {
    search::Instant last_answer{};
    while (Job* const job = begin_next(last_answer)) {
        const auto answer = session.execute(job->command, job->control);

        const std::lock_guard lock(mutex_);
        jobs_.pop_front();
        searching_ = false;
        if (!answer) continue;
        last_answer = search::now();
        output_.write(*answer);
    }
}

Job* Agenda::begin_next(search::Instant last_answer) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !jobs_.empty(); });
    if (jobs_.empty()) return nullptr;
    Job& job = jobs_.front();
    if (job.control.start() < last_answer) job.control.restart();
    if (is(job.command, Order::IsReady)) waiting_for_ready_.pop_front();
    // A host may wait for `readyok` before it says `stop`. A count ends by itself, and scripts use `isready`
    // to wait for that.
    searching_ = job.go() && !job.go()->perft;
    for (; searching_ && !waiting_for_ready_.empty(); waiting_for_ready_.pop_front()) {
        jobs_.erase(waiting_for_ready_.front());
        output_.write("readyok");
    }
    return &job;
}

}  // namespace vancura::uci
