#!/usr/bin/env python3
"""Tests of scripts/match and scripts/improve, with a stand-in for the match runner. Set VANCURA_BUILD."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"

# Gives each opening the results in RESULTS for the first engine, as White and then as Black.
RUNNER = """
import os, sys
first, second = (word[5:] for word in sys.argv if word.startswith("name="))
with open("games.pgn", "w") as pgn:
    for opening, results in zip(open("openings.epd"), os.environ["RESULTS"].split(",")):
        for (white, black), result in zip([(first, second), (second, first)], results.split()):
            tags = dict(Event="?", Round=1, White=white, Black=black, Result=result, FEN=opening.strip())
            print(*(f'[{tag} "{value}"]' for tag, value in tags.items()), "", result, sep="\\n", file=pgn)
print(os.environ["VERDICT"])
"""


class Scripts(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="vancura test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "fastchess").write_text(f"#!{sys.executable}\n{RUNNER}")
        (self.folder / "fastchess").chmod(0o755)
        self.engine = str(Path(os.environ["VANCURA_BUILD"]) / "vancura")

    def run_script(self, script, *arguments, results="1-0 0-1", verdict=""):
        environment = {**os.environ, "PATH": str(self.folder), "RESULTS": results, "VERDICT": verdict}
        command = [sys.executable, SCRIPTS / script, *arguments]
        return subprocess.run(
            command, env=environment, cwd=self.folder, capture_output=True, encoding="utf-8"
        )

    def test_a_match_is_scored_by_pairs(self):
        run = self.run_script(
            "match",
            self.engine,
            self.engine,
            "--games",
            "8",
            results="1-0 1/2-1/2,1-0 1-0,1-0 1/2-1/2,1-0 1-0",
        )
        self.assertIn("8 games at 2+0.02: +4 =2 -2, 62.5%, +89 ± 109 Elo", run.stdout)

    def test_faults_are_named(self):
        self.assertIn("neither a program", self.run_script("match", "nobody", self.engine).stderr)
        self.assertIn("cannot read", self.run_script("match", "none.nnue", self.engine).stderr)
        (self.folder / "fastchess").unlink()
        run = self.run_script("match", self.engine, self.engine)
        self.assertEqual(run.returncode, 2)
        self.assertIn("github.com/Disservin/fastchess", run.stderr)

    def test_improve_starts_from_nothing_resumes_and_promotes_only_a_winner(self):
        arguments = [
            "--network",
            "best.nnue",
            "--work",
            "work",
            "--positions",
            "300",
            "--nodes",
            "5",
            "--games",
            "2",
            "--",
            "--held-out",
            "0",
        ]
        network, work = self.folder / "best.nnue", self.folder / "work"
        run = self.run_script("improve", *arguments, results="0-1 1-0", verdict="H0 was accepted")
        self.assertIn("round 1: rejected", run.stdout, run.stderr)
        self.assertEqual(network.read_bytes(), (work / "round-001/current.nnue").read_bytes())

        self.assertEqual(self.run_script("improve", *arguments, results="* *").returncode, 2)
        candidate = (work / "round-002/candidate.nnue").read_bytes()
        self.assertIn(
            "round 2: promoted", self.run_script("improve", *arguments, verdict="H1 was accepted").stdout
        )
        self.assertEqual(network.read_bytes(), candidate)
        facts = subprocess.check_output([f"{self.engine}-train", "inspect", network], text=True)
        experience = int(facts.partition("experience")[2].split()[0])
        self.assertGreaterEqual(experience, 600, "the rejected round's learning is kept")
        self.assertNotEqual(network.read_bytes(), (work / "round-002/current.nnue").read_bytes())

    def test_improve_finishes_a_round_with_the_embedded_network(self):
        shutil.copy(SCRIPTS.parent / "engine/nnue/default.nnue", self.folder / "best.nnue")
        arguments = ["--network=best.nnue", "--work=work", "--positions=300", "--nodes=5", "--games=2"]
        run = self.run_script("improve", *arguments, verdict="H0 was accepted")
        self.assertIn("round 1: rejected", run.stdout, run.stderr)

    def test_improve_is_not_bound_by_a_failed_start_and_finishes_a_consolidation(self):
        arguments = ["--network=best.nnue", "--work=work", "--positions=300", "--nodes=5", "--games=2", "--"]
        network, first = self.folder / "best.nnue", self.folder / "work/round-001"
        network.write_text("damaged")
        self.assertEqual(self.run_script("improve", *arguments).returncode, 2)
        network.unlink()
        self.assertEqual(self.run_script("improve", *arguments, "--consolidat=2").returncode, 2)
        self.run_script("improve", *arguments, "--consolidate=2", results="* *")
        self.assertIn("--consolidate=2", (first / "options.txt").read_text())

        (first / "candidate.nnue").rename(first / "learner.nnue")
        run = self.run_script("improve", *arguments, "--consolidate=2", verdict="H0 was accepted")
        self.assertIn("epoch 2/2", run.stderr)
        self.assertIn("round 1: rejected", run.stdout)


if __name__ == "__main__":
    unittest.main()
