#!/usr/bin/env python3
"""Has levels play won endings against the tablebases' defence: usage ENGINE SYZYGY_FOLDER [GAMES]."""

import random
import sys

import chess
import chess.engine
import chess.syzygy
from won_endings import wins, won_position

# The level, the pieces, and the least and most of the games that it should win.
ENDINGS = [
    (1500, "KRk", 0.9, 1),
    (1500, "KBNk", 0, 0.25),
    (2200, "KQkn", 0.8, 1),
    (2200, "KQkb", 0.8, 1),
]


def main(program, folder, games="40"):
    games, dice, faults = int(games), random.Random(1), 0
    with (
        chess.syzygy.open_tablebase(folder) as tables,
        chess.engine.SimpleEngine.popen_uci(program) as engine,
    ):
        for elo, pieces, least, most in ENDINGS:
            won = 0
            for seed in range(1, games + 1):
                engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo, "Seed": seed})
                won += wins(
                    engine,
                    chess.engine.Limit(time=10),
                    won_position(pieces, tables, dice),
                    tables,
                )
            print(f"{elo} wins {pieces} {won} times in {games}")
            faults += not least <= won / games <= most
    sys.exit(faults and "a level is too good or too bad at an ending")


if __name__ == "__main__":
    main(*sys.argv[1:])
