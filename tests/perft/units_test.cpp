#include "perft/units/record.hpp"
#include "tests/perft/run_perft.hpp"

namespace vancura::test {
namespace {

namespace fs = std::filesystem;

/// A count from the start position, split into three units.
struct SplitRun {
    explicit SplitRun(const std::string& depth = "4") { REQUIRE(split(depth).status == 0); }

    PerftRun split(const std::string& depth) const {
        return run_perft({depth, "--split", folder.path().string(), "--units", "3"});
    }
    PerftRun work(int unit) const {
        return run_perft({"--unit", (folder / (std::to_string(unit) + ".unit")).string()});
    }
    void finish() const {
        for (const int unit : {1, 2, 3}) REQUIRE(work(unit).status == 0);
    }
    PerftRun merge() const { return run_perft({"--merge", folder.path().string()}); }
    std::string text_of(const std::string& file) const { return unwrap(read_file(folder / file, 1 << 20)); }

    void forge_result(const std::string& file, const std::string& unit, const std::string& count) const {
        perft::Record result("result");
        result.add("run", std::string(unwrap(perft::Record::load(folder / "plan", "plan")).value("run")));
        result.add("unit", unit);
        result.add("count", count);
        unwrap(result.save(folder / file));
    }

    ScratchFolder folder;
};

TEST_CASE("a split run names what is missing, resumes, and sums to the whole") {
    const SplitRun run;
    CHECK(contains(run.merge().err, "missing: units 1-3"));
    CHECK(run.work(2).status == 0);
    const PerftRun early = run.merge();
    CHECK((early.status == 1 && early.out.empty() && contains(early.err, "missing: units 1,3")));

    CHECK(run.split("4").status == 0);
    CHECK(contains(run.split("3").err, "holds another run"));
    CHECK(contains(run.work(2).err, "done already"));
    run.finish();
    const PerftRun merged = run.merge();
    CHECK((merged.status == 0 && merged.out == "197281\n"));
}

TEST_CASE("a run that release 1.0 split and half counted is finished") {
    const ScratchFolder folder;
    fs::copy(VANCURA_TESTS_FOLDER "/perft/released", folder.path());
    REQUIRE(run_perft({"--unit", (folder / "2.unit").string()}).status == 0);
    CHECK(contains(run_perft({"--merge", folder.path().string()}).out, "1424"));
}

TEST_CASE("a merge names doubled, foreign and damaged results") {
    const SplitRun run("2");
    run.finish();
    fs::create_directory(run.folder / "elsewhere");
    fs::copy(run.folder / "2.result", run.folder / "elsewhere");
    const PerftRun doubled = run.merge();
    CHECK((doubled.status == 1 && doubled.out == "400\n" && contains(doubled.err, "doubled: unit 2")));

    run.forge_result("elsewhere/2.result", "2", "7");
    const PerftRun disputed = run.merge();
    CHECK((disputed.status == 1 && disputed.out.empty() && contains(disputed.err, "disagree")));
    fs::remove_all(run.folder / "elsewhere");

    const SplitRun other("3");
    other.finish();
    saved(run.folder / "1.result", other.text_of("1.result"));
    CHECK(contains(run.merge().err, "foreign: "));
    CHECK(contains(run.work(1).err, "another unit"));

    std::string edited = run.text_of("3.result");
    saved(run.folder / "3.result", edited.insert(edited.find("count ") + 6, "1"));
    const PerftRun damaged = run.merge();
    CHECK((damaged.out.empty() && contains(damaged.err, "damaged: ") && contains(damaged.err, "units 1,3")));
    fs::remove(run.folder / "1.result");
    run.finish();
    CHECK(run.merge().out == "400\n");
}

TEST_CASE("a unit survives a change of line endings, but not of contents") {
    const SplitRun run("2");
    const std::string text = run.text_of("1.unit");
    saved(run.folder / "1.unit", text.substr(0, text.size() / 2));
    CHECK(contains(run.work(1).err, "cut short"));
    saved(run.folder / "1.unit", "vancura-perft unit 2\n");
    CHECK(contains(run.work(1).err, "version"));
    saved(run.folder / "1.unit", "");
    CHECK(contains(run.work(1).err, "not a unit file"));

    std::string windows = "\xef\xbb\xbf";
    for (const char c : text) windows += c == '\n' ? " \r\n" : std::string(1, c);
    saved(run.folder / "1.unit", windows);
    run.finish();
    CHECK(run.merge().out == "400\n");
}

TEST_CASE("a merge sums in 128 bits") {
    const SplitRun run("2");
    for (const std::string unit : {"1", "2", "3"})
        run.forge_result(unit + ".result", unit, "18446744073709551615");
    CHECK(run.merge().out == "55340232221128654845\n");
    run.forge_result("1.result", "1", perft::to_string(~perft::Count{0}));
    CHECK(contains(run.merge().err, "128 bits"));
}

TEST_CASE("a tree too small to split makes one unit") {
    for (const auto& [depth, total] : {std::pair{"0", "1\n"}, std::pair{"5", "0\n"}}) {
        const ScratchFolder folder;
        const std::string place = folder.path().string();
        CHECK(run_perft({"--split", place, depth, "startpos", "f2f3 e7e5 g2g4 d8h4"})
                  .out.starts_with("Wrote 1 unit "));
        CHECK(run_perft({"--unit", place + "/1.unit"}).status == 0);
        CHECK(run_perft({"--merge", place}).out == total);
    }
}

}  // namespace
}  // namespace vancura::test
