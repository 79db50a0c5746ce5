#!/usr/bin/env python3
"""Checks the engine's answers on public suites: ENGINE DATA_FOLDER."""

import re
import subprocess
import sys
from pathlib import Path

MOST_LEAVES = 50_000_000


def converse(engine, commands):
    return subprocess.run(
        [engine], input="\n".join(commands), capture_output=True, text=True, check=True
    ).stdout


def perft_cases(text):
    """The deepest count of each position up to depth 5, and any deeper one that is quick."""
    records = re.findall(r"^epd (.*)((?:\nperft .*)+)", text, flags=re.MULTILINE)
    for fen, rest in records or re.findall(r"^([^;\n]+/[^;\n]+)(;.*)", text, flags=re.MULTILINE):
        counts = [
            (int(depth), int(count)) for depth, count in re.findall(r"(?:perft |[Dd])(\d+)\s+(\d+)", rest)
        ]
        yield fen, *max([case for case in counts if case[0] <= 5 or case[1] < MOST_LEAVES] or counts[:1])


def check_perft(engine, path):
    cases = list(perft_cases(path.read_text()))
    commands = [f"position fen {fen}\ngo perft {depth}" for fen, depth, _ in cases]
    totals = re.findall(
        r"Nodes searched: (\d+)", converse(engine, ["setoption name UCI_Chess960 value true", *commands])
    )
    assert cases and len(totals) == len(cases), path
    for case, total in zip(cases, totals):
        assert case[2] == int(total), (case, total)
    depths = [depth for _, depth, _ in cases]
    print(f"{path.name}: {len(cases)} positions agree, at depths {min(depths)} to {max(depths)}")


def check_dead_positions(engine, path):
    fens = [line[3:] for line in path.read_text().splitlines() if line.startswith("--")]
    output = converse(engine, [f"position fen {fen}\ngo nodes 50000" for fen in fens])
    level = len(re.findall(r" score cp 0 .*\nbestmove", output))
    print(f"{path.name}: {level} of {len(fens)} dead positions score 0")
    assert level >= 0.9 * len(fens) > 0


def main():
    engine, data = sys.argv[1], Path(sys.argv[2])
    suites = sorted((data / "perft").iterdir())
    assert suites
    for path in suites:
        check_perft(engine, path)
    check_dead_positions(engine, data / "positions/unwinnable.txt")


if __name__ == "__main__":
    main()
