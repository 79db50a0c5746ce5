#!/usr/bin/env python3
"""Tests of scripts/match, with a stand-in runner and any fastchess on PATH. Set VANCURA_BUILD."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

MATCH = Path(__file__).resolve().parents[2] / "scripts/match"
BUILD = Path(os.environ["VANCURA_BUILD"]).resolve()
ENGINE = str(BUILD / "vancura")
PAWNS = "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1"
CHESS960 = "qrbb1nkr/p1p1pppp/1p3n2/3p4/1P6/3PN3/P1P1PPPP/QRBBN1KR w KQkq - 2 4"

# Notes what it was given, and lets White win every game. With STOP_AFTER, it is interrupted after so many,
# and saves the whole pairs as fastchess does.
RUNNER = """
import json, os, signal, sys, time
words, done = sys.argv[1:], 0
if words[0] == "-config":
    saved = json.load(open("config.json"))
    words, done = saved["words"], saved["stats"]["both"]["wins"]
openings = open("openings.epd").read().splitlines()
json.dump({"words": words, "openings": openings}, open(os.environ["SEEN"], "w"))
names = [word[5:] for word in words if word.startswith("name=")]
rounds, games = (int(words[words.index(flag) + 1]) for flag in ("-rounds", "-games"))
last = int(os.environ.get("STOP_AFTER", rounds * games))
with open("games.pgn", "a") as pgn:
    for game in range(done, last):
        white, black = names[game % 2], names[1 - game % 2]
        tags = dict(Event="?", Round=game // games + 1, White=white, Black=black, Result="1-0")
        print(*(f'[{tag} "{value}"]' for tag, value in tags.items()), "", "1-0", sep="\\n", file=pgn)
if last < rounds * games:
    try:
        os.kill(os.getppid(), signal.SIGINT)
        time.sleep(60)
    except KeyboardInterrupt:
        stats = {"both": {"wins": last - last % games, "draws": 0, "losses": 0}}
        json.dump({"words": words, "stats": stats}, open("config.json", "w"))
"""


def hear_ctrl_c() -> None:
    """A job in the background starts out deaf to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="vancura test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.environment = {**os.environ, "VANCURA_BUILD": str(BUILD), "TMPDIR": str(self.folder)}

    def start(self, *arguments: str, **environment: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, MATCH, *arguments],
            env={**self.environment, **environment},
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=hear_ctrl_c,
        )

    def finish(self, process: subprocess.Popen[str], status: int = 0) -> str:
        said = "".join(process.communicate(timeout=300))
        self.assertEqual(process.returncode, status, said)
        return said

    def match(self, *arguments: str, status: int = 0, **environment: str) -> str:
        return self.finish(self.start(ENGINE, ENGINE, *arguments, **environment), status)

    def resume(self, said: str, status: int = 0, **environment: str) -> str:
        arguments = shlex.split(said.partition("To go on: ")[2])[1:]
        return self.finish(self.start(*arguments, **environment), status)

    def seed_network(self) -> None:
        command = [str(BUILD / "vancura-train"), "seed", "seed.nnue"]
        subprocess.run(command, cwd=self.folder, capture_output=True, check=True)


class WithStandIn(InFolder):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "fastchess").write_text(f"#!{sys.executable}\n{RUNNER}")
        (self.folder / "fastchess").chmod(0o755)
        self.environment |= {"PATH": str(self.folder), "SEEN": str(self.folder / "seen")}

    def seen(self, what: str) -> list[str]:
        return list(json.loads((self.folder / "seen").read_text())[what])

    def test_engines_work_in_the_users_folder(self) -> None:
        self.seed_network()
        self.match("--games", "2", "--first-option", "EvalFile=seed.nnue")
        self.assertEqual(self.seen("words").count(f"dir={self.folder}"), 2)

    def test_an_option_that_would_not_take_effect_is_refused(self) -> None:
        for option, cause in {
            "Hush=1": "no option 'Hush'",
            "Hash=0": "from 1 to",
            "Ponder=yes": "true or false",
            "EvalFile=none.nnue": "cannot read",
            "BookFile=a\nquit": "one line",
            "OwnBook=true": "no book",
        }.items():
            self.assertIn(cause, self.match("--games", "2", "--second-option", option, status=2))
        self.assertIn("did not answer", self.finish(self.start(ENGINE, str(shutil.which("true"))), 2))
        self.assertFalse((self.folder / "seen").exists())

    def test_options_are_spelled_as_the_runner_needs(self) -> None:
        self.match("--games", "2", "--option", "hash=2", "--option", "uci_showwdl=True")
        self.assertLessEqual({"option.Hash=2", "option.UCI_ShowWDL=true"}, set(self.seen("words")))

    def test_openings_are_read_as_people_save_them(self) -> None:
        book = self.folder / "book.txt"
        for encoding in ("utf-16", "utf-8-sig"):
            book.write_bytes(f"{PAWNS}\r  \r{PAWNS}\r".encode(encoding))
            self.match("--games", "2", "--openings", "book.txt")
            self.assertEqual(self.seen("openings"), [PAWNS, PAWNS])
            self.assertNotIn("-variant", self.seen("words"))
        for text in ("", f"{PAWNS}\n8/8/8 w - -\n"):
            book.write_text(text)
            self.assertIn("book.txt", self.match("--openings", "book.txt", status=2))

    def test_chess960_is_played_when_the_openings_or_the_engines_are(self) -> None:
        (self.folder / "960.epd").write_text(f"{PAWNS}\n{CHESS960}\n")
        for arguments in (["--openings", "960.epd"], ["--first-option", "UCI_Chess960=true"]):
            self.match("--games", "2", *arguments)
            self.assertIn("fischerandom", self.seen("words"))
        self.match("--openings", "960.epd", "--option", "UCI_Chess960=false", status=2)

    def test_an_odd_number_of_games(self) -> None:
        self.assertIn("+1 =0 -0", self.match("--games", "1"))
        self.assertIn("+2 =0 -1", self.match("--games", "3"))
        first, second, third = self.seen("openings")
        self.assertTrue(first == second != third)

    def test_arguments_are_passed_on(self) -> None:
        said = self.match("--games", "2", "--", "tc=1", "-draw", "score=1", "-log", "file=log")
        words = self.seen("words")
        self.assertEqual(words[-5:], ["tc=1", "-draw", "score=1", "-log", f"file={self.folder / 'log'}"])
        self.assertEqual(words.count("-draw"), 1)
        self.assertIn("with tc=1", said)
        self.assertIn("runner alone", self.match("--", "-engine", "cmd=third", status=2))

    def test_an_interrupted_match_gives_its_score_and_goes_on(self) -> None:
        said = self.match("--games", "8", STOP_AFTER="3", status=130)
        self.assertIn("3 games at 2+0.02: +2 =0 -1", said)
        said = self.resume(said, STOP_AFTER="6", status=130)
        self.assertIn("6 games at 2+0.02: +3 =0 -3", said)
        self.assertIn("8 games at 2+0.02: +4 =0 -4", self.resume(said))
        self.assertEqual(list(self.folder.glob("vancura-match-*")), [])
        self.assertIn("no interrupted match", self.resume(said, status=2))


@unittest.skipUnless(shutil.which("fastchess"), "fastchess is not on PATH")
class WithFastchess(InFolder):
    quickly = ("--nodes", "30", "--concurrency", "1", "--option", "Hash=1", "--pgn", "games.pgn")

    def games(self) -> str:
        return (self.folder / "games.pgn").read_text() if (self.folder / "games.pgn").exists() else ""

    def test_a_network_is_found_from_the_users_folder(self) -> None:
        self.seed_network()
        self.match(
            *self.quickly, "--games", "1", "--option", "EvalFile=seed.nnue", "--option", "Debug Log File=log"
        )
        self.assertNotIn("error", (self.folder / "log").read_text())
        self.assertIn("position fen", (self.folder / "log").read_text())
        self.assertEqual(self.games().count("[Result "), 1)

    def test_chess960(self) -> None:
        (self.folder / "960.epd").write_text("1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w KQkq - 0 1\n")
        self.match(*self.quickly, "--games", "2", "--openings", "960.epd")
        self.assertEqual(self.games().count('[Variant "Chess960"]'), 2)
        self.assertNotIn("illegal", self.games())

    def test_an_option_that_only_the_runner_sees_fail(self) -> None:
        self.assertIn("Hush", self.match(*self.quickly, "--", "-each", "option.Hush=1", status=2))

    def test_it_goes_on_after_ctrl_c(self) -> None:
        process = self.start(ENGINE, ENGINE, *self.quickly, "--games", "6", "--", "-wait", "500")
        while not any("[Result " in pgn.read_text() for pgn in self.folder.glob("*/games.pgn")):
            self.assertIsNone(process.poll())
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        said = self.finish(process, 130)
        self.assertRegex(said, r"[1-5] games .* interrupted")
        self.assertIn(", 6 games", self.resume(said))


if __name__ == "__main__":
    unittest.main()
