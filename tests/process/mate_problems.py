#!/usr/bin/env python3
"""Counts the mate problems that a UCI engine solves, and checks every mate that it claims on the way.

Each line of PROBLEMS is a position and 'bm #N;', the fastest known mate; N is negative where the side to move
is mated. The exit status is 1 after a wrong claim or a bad line, if 'go mate' leaves a problem unsolved, or
if fewer mates are found than --least.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import chess
import chess.engine


def fault_of(board, known, info):
    """What is wrong with an exact mate score and its line, if anything."""
    claimed = info["score"].relative.mate()
    if claimed * known < 0 or abs(claimed) < abs(known):
        return "wrong claims"
    end = board.copy()
    for move in info.get("pv", []):
        end.push(move)
    plies = 2 * claimed - 1 if claimed > 0 else -2 * claimed
    return None if end.is_checkmate() and len(end.move_stack) == plies else "bad lines"


def attempt(engine, board, known, nodes):
    limit = chess.engine.Limit(nodes=nodes) if nodes else chess.engine.Limit(mate=abs(known))
    findings, last = set(), None
    with engine.analysis(board, limit, game=object()) as analysis:
        for info in analysis:
            if "score" not in info or info.get("lowerbound") or info.get("upperbound"):
                continue
            last = info["score"].relative.mate()
            if last and (fault := fault_of(board, known, info)):
                findings.add(fault)
    for fault in findings:
        print(f"{fault}: {board.fen()}", file=sys.stderr)
    if last and last * known > 0:
        findings |= {"mates found", "fastest mates"} if abs(last) <= abs(known) else {"mates found"}
    return findings


def attempt_all(program, problems, nodes, threads):
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        engine.configure({"Hash": 16, "Threads": threads})
        return Counter(found for board, known in problems for found in attempt(engine, board, known, nodes))


def read_problems(path):
    for line in path.read_text().splitlines():
        if " bm #" in line:
            fen, rest = line.split(" bm #")
            yield chess.Board(fen), int(rest.split(";")[0])


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("engine")
    parser.add_argument("problems", type=Path)
    parser.add_argument("--nodes", type=int, help="search this many; without it, 'go mate N'")
    parser.add_argument("--longest", type=int, default=1000, help="leave out mates of more moves")
    parser.add_argument("--every", type=int, default=1, help="take one problem in this many")
    parser.add_argument("--least", type=int, default=1, help="the fewest mates that must be found")
    parser.add_argument("--threads", type=int, default=1, help="the engine's")
    given = parser.parse_args()

    problems = [one for one in read_problems(given.problems) if abs(one[1]) <= given.longest][:: given.every]
    assert problems
    engines = max((os.cpu_count() or 1) // given.threads, 1)
    with ProcessPoolExecutor(engines) as pool:
        shares = [
            pool.submit(attempt_all, given.engine, problems[first::engines], given.nodes, given.threads)
            for first in range(engines)
        ]
        counts = sum((share.result() for share in shares), Counter())
    names = ("mates found", "fastest mates", "wrong claims", "bad lines")
    print(f"{len(problems)} problems:", ", ".join(f"{counts[name]} {name}" for name in names))
    unsolved = not given.nodes and counts["fastest mates"] < len(problems)
    return (
        1
        if counts["wrong claims"] or counts["bad lines"] or unsolved or counts["mates found"] < given.least
        else 0
    )


if __name__ == "__main__":
    sys.exit(main())
