#include "support/threads.hpp"

#include <array>
#include <atomic>
#include <barrier>
#include <stdexcept>

#include "tests/helpers/catch.hpp"

// tests/process/surroundings_test.py has systems with small stacks, and with no room for threads.

namespace vancura::test {

TEST_CASE("Jobs run once each, and all at once") {
    std::array<std::atomic<int>, 5> runs{};
    std::barrier together(5);
    const auto job = [&](int index) {
        together.arrive_and_wait();
        ++runs.at(index);
    };
    unwrap(run_on_threads(5, job));
    run_on_available_threads(5, job);
    for (const auto& count : runs) CHECK(count == 2);
}

TEST_CASE("A job that runs out of memory is an error, and leaves nobody waiting") {
    std::barrier together(3);
    const auto job = [&](int index) {
        if (index == 1) throw std::bad_alloc();
        together.arrive_and_wait();
    };
    CHECK(error_of(run_on_threads(3, job, [&] { together.arrive_and_drop(); })) == "out of memory");
}

TEST_CASE("Any other exception reaches the caller") {
    const auto job = [](int index) {
        if (index == 1) throw std::logic_error("a fault");
    };
    CHECK_THROWS_AS(run_on_threads(2, job), std::logic_error);
    CHECK_THROWS_AS(run_on_available_threads(2, job), std::logic_error);
}

}  // namespace vancura::test
