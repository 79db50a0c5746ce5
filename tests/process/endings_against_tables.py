#!/usr/bin/env python3
"""Checks endings played without tablebases against them: usage ENGINE SYZYGY_FOLDER [DRAWS GAMES]."""

import random
import sys

import chess
import chess.engine
import chess.syzygy
from won_endings import random_position, wins, won_position

LIMIT = chess.engine.Limit(nodes=100_000)
DRAWISH = 50
BOOK_DRAWS = {
    "the Vancura position": "R7/6k1/P4r2/8/2K5/8/8/8 w - - 0 1",
    "two knights": "8/8/3k4/8/8/2NN4/3K4/8 w - - 0 1",
    "the wrong bishop": "k7/8/1K6/P7/P7/4B3/8/8 w - - 0 1",
    "a sacrifice for the wrong bishop": "2k5/pp6/5K2/8/8/3B1b2/8/8 w - - 0 1",
}


def size_of_score(engine, board):
    return abs(engine.analyse(board, LIMIT, game=object())["score"].white().score(mate_score=30_000))


def drawn_position(tables, dice):
    while True:
        board = random_position(["K", "k", *dice.choices("PNBRQpnbrq", k=dice.choice([1, 2, 2, 2]))], dice)
        if not board.is_game_over() and tables.probe_wdl(board) == 0:
            return board


def main(program, folder, draws="200", games="20"):
    draws, games, dice, faults = int(draws), int(games), random.Random(1), 0
    with (
        chess.syzygy.open_tablebase(folder) as tables,
        chess.engine.SimpleEngine.popen_uci(program) as engine,
    ):
        for name, fen in BOOK_DRAWS.items():
            score = size_of_score(engine, chess.Board(fen))
            print(f"{name} scores {score / 100:.2f}")
            faults += score >= DRAWISH
        seen = sum(size_of_score(engine, drawn_position(tables, dice)) < DRAWISH for _ in range(draws))
        print(f"{seen} of {draws} drawn endings score under {DRAWISH / 100:.2f}")
        faults += seen < 0.95 * draws
        for pieces in ("KBNk", "KQkr"):
            won = sum(wins(engine, LIMIT, won_position(pieces, tables, dice), tables) for _ in range(games))
            print(f"{pieces} is won {won} times in {games}")
            faults += won < 0.9 * games
    sys.exit(faults and "an ending is misjudged or misplayed")


if __name__ == "__main__":
    main(*sys.argv[1:])
