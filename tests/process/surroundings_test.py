#!/usr/bin/env python3
"""Runs the programs with closed and full streams, small stacks and little memory. Set VANCURA_BUILD."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ["VANCURA_BUILD"]).resolve()


class Surroundings(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def shell(self, line: str) -> subprocess.CompletedProcess[str]:
        environment = {**os.environ, "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}
        return subprocess.run(
            ["bash", "-c", line],
            env=environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def test_a_closed_stream_harms_no_file(self) -> None:
        self.shell("vancura-train selfplay games.viri --positions 1 --nodes 5 --threads 1 <&- >&- 2>&-")
        self.shell("vancura-train selfplay games.viri --positions 300 --nodes 5 --threads 1 2>&-")
        self.assertEqual(self.shell("vancura-train inspect games.viri").returncode, 0)
        self.shell("vancura 'setoption name Debug Log File value log' isready >&-")
        self.assertEqual((self.folder / "log").read_text(), ">> readyok\n")

    def test_output_that_is_lost_is_an_error_and_ends_the_work(self) -> None:
        commands = ["genfens 1000000000", "bench 1", "go perft 2", "go depth 150", "--version"]
        lines = [f"vancura '{command}'" for command in commands]
        lines += ["yes isready | vancura", "vancura-perft 2", "vancura-train --help"]
        for loss in [">&-", *([">/dev/full"] if Path("/dev/full").exists() else [])]:
            for line in lines:
                with self.subTest(f"{line} {loss}"):
                    run = self.shell(f"{line} {loss}")
                    self.assertEqual(run.returncode, 2)
                    self.assertIn("cannot write", run.stderr)

    def test_work_ends_when_its_reader_does(self) -> None:
        for line in (
            "vancura bench 100",
            "vancura go perft 15",
            "echo bench 100 | vancura",
            "vancura-perft 15",
        ):
            self.assertEqual(self.shell(f"{line} | true").stderr, "")

    def test_a_deep_search_needs_nothing_of_the_systems_stack(self) -> None:
        position = "position fen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -"
        run = self.shell(
            f"ulimit -s 128; vancura 'setoption name Threads value 2' '{position}' 'go depth 16'"
        )
        self.assertIn("bestmove", run.stdout)

    @unittest.skipUnless(sys.platform == "linux", "other systems do not enforce the limit")
    def test_threads_that_cannot_be_had(self) -> None:
        limit = "ulimit -v 300000;"
        if self.shell(f"{limit} vancura --version").returncode != 0:
            self.skipTest("a sanitizer cannot start in so little")
        run = self.shell(f"{limit} vancura 'setoption name Threads value 64' 'go depth 2'")
        self.assertEqual(run.returncode, 2)
        self.assertRegex(run.stdout, r"(?s)cannot start 64 threads.*bestmove [a-h]")
        self.assertIn("197281", self.shell(f"{limit} vancura-perft 4 --threads 64 --hash 0").stdout)
        for command in ("selfplay games.viri --positions 9", "learn net.nnue --window 9 --positions 9"):
            run = self.shell(f"{limit} vancura-train {command} --threads 64")
            self.assertEqual(run.returncode, 2)
            self.assertIn("cannot start 64 threads", run.stderr)
        run = self.shell(
            "vancura-train selfplay games.viri --positions 300 --nodes 5 --threads 1;"
            "ulimit -v 1000000; vancura-train train -o net.nnue --threads 128 games.viri"
        )
        self.assertEqual(run.returncode, 2)
        self.assertRegex(run.stderr, "cannot start 128 threads|out of memory")

    def test_a_signal_ends_learning_with_the_network_written(self) -> None:
        network = self.folder / "learnt.nnue"
        command = [BUILD / "vancura-train", "learn", "--nodes=1", "--threads=2", "--window=1000", network]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            while process.poll() is None and not list(self.folder.glob("*.games/*.viri")):
                time.sleep(0.01)
            first = network.read_bytes()
            process.terminate()
            self.assertIn("wrote", process.communicate()[0])
        self.assertEqual(process.returncode, 0)
        self.assertNotEqual(network.read_bytes(), first)

    def test_a_signal_during_consolidation_keeps_what_was_learnt(self) -> None:
        self.shell("vancura-train seed seed.nnue")
        network = self.folder / "learnt.nnue"
        options = ["--nodes=1", "--positions=3000", "--consolidate=1000", "--threads=2"]
        command = [BUILD / "vancura-train", "learn", "--from", self.folder / "seed.nnue", *options, network]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            self.assertTrue(any(line.startswith("epoch 1/") for line in process.stderr))
            learnt = network.read_bytes()
            process.terminate()
            self.assertIn("was interrupted", process.stderr.read())
        self.assertEqual(process.returncode, 0)
        self.assertEqual(network.read_bytes(), learnt)


if __name__ == "__main__":
    unittest.main()
