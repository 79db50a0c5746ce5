#!/usr/bin/env python3
"""Plays the part of an impatient host: stress.py ENGINE [ROUNDS [SYZYGY_FOLDER]].

Every go must get one bestmove. With tablebases, threads also race to be the first to need each table.
"""

import random
import subprocess
import sys
import threading
import time

POSITIONS = ["startpos", "startpos moves f2f3 e7e5 g2g4", "fen 8/8/8/4k3/8/8/8/R3K3 w - - 90 99"]
SEARCHES = [
    ("go infinite", "stop"),
    ("go ponder wtime 300 btime 300", "stop"),
    ("go ponder wtime 300 btime 300", "ponderhit"),
    ("go nodes 3000", ""),
    ("go movetime 5", "stop"),
    ("go mate 1", ""),
]
INTERRUPTIONS = ["", "isready", "ucinewgame", "d", "debug on"] + [
    f"setoption name {name} value {value}" for name in ("Threads", "Hash", "MultiPV") for value in (2, 3)
]


# One capture from the tables, so that any search reaches them.
ENDINGS = ["8/8/8/8/1kpP4/8/B7/4K3 w - - 1 4", "8/2k5/3p4/1r6/4N3/8/8/4K3 w - - 0 1"]


def race_for_tables(program, folder, rounds):
    commands = ["setoption name Hash value 1", "setoption name Threads value 8"]
    for turn in range(rounds):
        # Another spelling of the folder makes it load the tables anew.
        commands.append(f"setoption name SyzygyPath value {folder}{'/' * (turn % 2)}")
        commands += ["ucinewgame", f"position fen {ENDINGS[turn // 2 % 2]}", "go depth 6"]
    run = subprocess.run([program], input="\n".join(commands), capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, f"exit status {run.returncode}\n{run.stderr[-3000:]}"
    searches = run.stdout.split("\nbestmove")[:-1]
    assert len(searches) == rounds and all(" tbhits 0 " not in search.splitlines()[-1] for search in searches)


def main():
    rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 60
    chance = random.Random(1)
    engine = subprocess.Popen(
        [sys.argv[1]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )
    watchdog = threading.Timer(600, engine.kill)
    watchdog.daemon = True
    watchdog.start()
    sent, heard = [], []

    def send(*commands):
        sent.extend(commands)
        print(*commands, sep="\n", file=engine.stdin)
        time.sleep(chance.choice([0, 0, 0.001, 0.02]))

    send("setoption name Hash value 2", "setoption name Threads value 3")
    if len(sys.argv) > 3:
        race_for_tables(sys.argv[1], sys.argv[3], rounds)
        send(f"setoption name SyzygyPath value {sys.argv[3]}")
        POSITIONS.extend(f"fen {ending}" for ending in ENDINGS)
    for _ in range(rounds):
        go, release = chance.choice(SEARCHES)
        send("position " + chance.choice(POSITIONS), go)
        send(chance.choice(INTERRUPTIONS))
        send(release)
        for line in engine.stdout:
            heard.append(line.strip())
            if line.startswith("bestmove"):
                break
    # Not communicate(), which would skip the lines that the loop has already buffered.
    engine.stdin.close()
    heard += engine.stdout.read().splitlines()
    engine.wait()

    moves = [line for line in heard if line.startswith("bestmove")]
    assert engine.returncode == 0, f"exit status {engine.returncode}"
    assert len(moves) == rounds and "bestmove (none)" not in moves, moves
    assert heard.count("readyok") == sent.count("isready")


if __name__ == "__main__":
    main()
