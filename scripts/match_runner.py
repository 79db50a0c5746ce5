"""Finds fastchess or cutechess-cli, puts a match's terms in its words, and runs it."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from script_support import Fault, start_apart

NO_RUNNER = """neither fastchess nor cutechess-cli is on PATH. Get one of them from
  https://github.com/Disservin/fastchess/releases
  https://github.com/cutechess/cutechess/releases"""
NOT_PASSED_ON = {
    "-engine": "a match has two players, so use the runner alone for more",
    "-pgnout": "the score is read from that file, so use --pgn",
    "-config": "use --resume",
}


@dataclass(frozen=True)
class Terms:
    games: int
    time_control: str = "2+0.02"
    nodes: int | None = None
    sprt: tuple[float, float] | None = None
    openings: Path | None = None
    concurrency: int = os.cpu_count() or 1
    adjudicate: bool = True
    pgn: Path | None = None
    runner_arguments: Sequence[str] = ()


def find_runner() -> Path:
    found = shutil.which("fastchess") or shutil.which("cutechess-cli")
    if not found:
        raise Fault(NO_RUNNER)
    return Path(found).absolute()


def own_flags(terms: Terms, chess960: bool, for_fastchess: bool) -> dict[str, list[str]]:
    # A round is both games of an opening, unless the number of games is odd.
    if terms.games % 2 == 0:
        flags = {"-rounds": [str(terms.games // 2)], "-games": ["2"], "-repeat": []}
    else:
        flags = {"-rounds": [str(terms.games)], "-games": ["1"]}
    flags |= {
        "-openings": [
            "file=openings.epd",
            "format=epd",
            f"order={'sequential' if terms.games % 2 else 'random'}",
        ],
        "-pgnout": ["file=games.pgn" if for_fastchess else "games.pgn"],
        "-concurrency": [str(terms.concurrency)],
        "-recover": [],
        "-ratinginterval": ["50"],
    }
    if chess960:
        flags["-variant"] = ["fischerandom"]
    if terms.adjudicate:
        flags["-resign"] = ["movecount=4", "score=600", "twosided=true"]
        flags["-draw"] = ["movenumber=40", "movecount=8", "score=8"]
    if terms.sprt:
        flags["-sprt"] = [f"elo0={terms.sprt[0]}", f"elo1={terms.sprt[1]}", "alpha=0.05", "beta=0.05"]
        flags["-sprt"] += ["model=logistic"] if for_fastchess else []
    return flags


def passed_on(words: Sequence[str]) -> list[str]:
    """The user's arguments for the runner, with whole paths, since it works in another folder."""
    whole = []
    for before, word in zip(["", *words], words):
        if word in NOT_PASSED_ON:
            raise Fault(f"{word} cannot be passed on: {NOT_PASSED_ON[word]}")
        key, equals, value = word.partition("=")
        if equals and key in ("file", "dir", "book", "stderr"):
            whole.append(f"{key}={os.path.abspath(value)}")
        elif not equals and before in ("-tb", "-epdout") and not word.startswith("-"):
            whole.append(os.pathsep.join(map(os.path.abspath, word.split(os.pathsep))))
        else:
            whole.append(word)
    return whole


def run_runner(command: list[str], folder: Path) -> str:
    """Its progress goes to standard error. If we are interrupted, it is given time to save its state."""
    log = ""
    # Engines that heard Ctrl-C themselves would forfeit their games.
    with start_apart(command, folder, subprocess.DEVNULL) as process:
        try:
            for line in process.stdout or []:
                log += line
                if re.search(r"doesn't have option|Invalid value for option|Failed to set option", line):
                    raise Fault(line.strip().removeprefix("Warning; "))
                if re.match(r"Elo|Games:|LLR|SPRT|Warning|Error", line):
                    print(line, end="", file=sys.stderr)
        except BaseException:
            process.send_signal(signal.SIGINT)
            try:
                process.communicate(timeout=30)
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    if process.returncode != 0:
        raise Fault(f"{Path(command[0]).name} failed:\n{log[-2000:]}")
    return log
