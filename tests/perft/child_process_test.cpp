#include "support/child_process.hpp"

#include "tests/helpers/catch.hpp"
#include "tests/helpers/scratch_folder.hpp"

#ifndef _WIN32

namespace vancura::test {
namespace {

/// Long enough never to pass, unless the test has failed.
ChildProcess::Clock::time_point patiently() { return ChildProcess::Clock::now() + std::chrono::seconds(30); }

std::string all_output(ChildProcess& child) {
    std::string output;
    while (const auto more = child.read(patiently())) {
        REQUIRE(!more->empty());
        output += *more;
    }
    return output;
}

TEST_CASE("a child takes more input than a pipe holds, and tells how it ended") {
    ChildProcess child = unwrap(ChildProcess::start("head -n 1 | wc -c; echo oops >&2; exit 7"));
    child.write(std::string(200'000, 'x') + '\n');
    CHECK(contains(all_output(child), "200001\noops\n"));
    CHECK(child.wait(patiently()) == "exit status 7");
    child.write("nobody reads this\n");

    CHECK(unwrap(ChildProcess::start("kill -s KILL $$")).wait(patiently()).value().starts_with("signal 9"));
}

TEST_CASE("a child's arguments reach it unchanged, and its input can end") {
    const std::string line =
        ChildProcess::command_line("echo oops >&2; cat; printf '<%s>'", {"a  b", "$HOME'; *"});
    ChildProcess child = unwrap(ChildProcess::start(line, ChildProcess::Errors::Dropped));
    child.write("input");
    child.close_input();
    CHECK(all_output(child) == "input<a  b><$HOME'; *>");
}

TEST_CASE("a child's own children die with it") {
    // The watcher reads a named pipe that the grandchild holds open, and so ends only when that does.
    const ScratchFolder folder;
    const std::string pipe = "'" + (folder / "pipe").string() + "'";
    ChildProcess watcher = unwrap(ChildProcess::start("mkfifo " + pipe + "; echo made; cat " + pipe));
    REQUIRE(watcher.read(patiently()) == "made\n");
    {
        const ChildProcess child =
            unwrap(ChildProcess::start("(echo alive; sleep 100) >" + pipe + " & wait"));
        REQUIRE(watcher.read(patiently()) == "alive\n");
    }
    CHECK(watcher.wait(patiently()) == "exit status 0");
}

}  // namespace
}  // namespace vancura::test

#endif
