#!/usr/bin/env python3
"""Plays a weak level through python-chess, and checks each line, the clocks and the results."""

import argparse
import logging
import time

import chess
import chess.engine

INCREMENT = 0.03
LICHESS_BOT_OPTIONS = {
    "Move Overhead": 100,
    "Threads": 4,
    "Hash": 512,
    "UCI_ShowWDL": True,
    "SyzygyPath": "./syzygy/",
}


class Complaints(logging.Handler):
    """python-chess only logs what it cannot parse."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.records = []

    def emit(self, record):
        self.records.append(record.getMessage())


def check_line(board, played):
    assert played.info["pv"][0] == played.move
    end = board.copy()
    for move in played.info["pv"]:
        assert end.is_legal(move)
        end.push(move)
    if played.info["score"].is_mate() and not played.info.get("lowerbound"):
        assert end.is_checkmate(), (board.fen(), played.info)


def play(given, board, options, ponder):
    """Returns the result. White plays at full strength."""
    path, clocks = given.engine, {chess.WHITE: 3.0, chess.BLACK: 3.0}
    with (
        chess.engine.SimpleEngine.popen_uci(path, timeout=60) as white,
        chess.engine.SimpleEngine.popen_uci(path, timeout=60) as black,
    ):
        white.configure(options)
        black.configure({"UCI_LimitStrength": True, "UCI_Elo": 1000 if given.nodes else 1800})
        # So that no clock runs while it takes in the options.
        white.analyse(board, chess.engine.Limit(depth=1))
        while not board.is_game_over(claim_draw=True):
            limit = chess.engine.Limit(nodes=given.nodes)
            if not given.nodes:
                limit.white_clock, limit.black_clock = clocks[chess.WHITE], clocks[chess.BLACK]
                limit.white_inc = limit.black_inc = INCREMENT
            start = time.monotonic()
            played = (white if board.turn else black).play(
                board, limit, ponder=ponder, info=chess.engine.INFO_ALL
            )
            clocks[board.turn] -= time.monotonic() - start
            assert given.nodes or clocks[board.turn] > 0, f"lost on time at {board.fen()}"
            clocks[board.turn] += INCREMENT
            check_line(board, played)
            assert ("wdl" in played.info) == (board.turn == chess.WHITE and "UCI_ShowWDL" in options)
            board.push(played.move)
    print(f"{board.result(claim_draw=True)} after {board.ply()} plies")
    return board.result(claim_draw=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--nodes", type=int, help="a move, for a build that is too slow for a clock")
    given = parser.parse_args()
    complaints = Complaints()
    logging.getLogger("chess").addHandler(complaints)
    results = [
        play(given, chess.Board(), {}, ponder=False),
        play(given, chess.Board.from_chess960_pos(123), {"Threads": 2}, ponder=False),
        play(given, chess.Board(), LICHESS_BOT_OPTIONS, ponder=True),
    ]
    assert "0-1" not in results and results.count("1-0") >= 2, f"full strength scored {results}"
    assert not complaints.records, complaints.records


if __name__ == "__main__":
    main()
