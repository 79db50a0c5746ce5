#!/usr/bin/env python3
"""Checks books and tablebases against python-chess: BUILD_FOLDER BOOK SYZYGY_FOLDER [SCALE].

The tables must be all those of three and four pieces.
At a scale of 1 it takes 1,000 book lines and 10,000 endings.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import chess
import chess.engine
import chess.polyglot
import chess.syzygy


def ask(probe, arguments, questions):
    answers = subprocess.run(
        [probe, *arguments], input="\n".join(questions), capture_output=True, text=True, check=True
    )
    assert len(answers.stdout.splitlines()) == len(questions)
    return [line.split() for line in answers.stdout.splitlines()]


def check_book(probe, path, lines, chance):
    questions, expected = [], []
    with chess.polyglot.open_reader(path) as book:
        for _ in range(lines):
            board = chess.Board()
            while board.ply() < 60:
                entries = list(book.find_all(board))
                questions.append(" ".join(move.uci() for move in board.move_stack) or "-")
                expected.append(
                    [
                        str(chess.polyglot.zobrist_hash(board)),
                        *(f"{e.move.uci()}:{e.weight}" for e in entries),
                    ]
                )
                if not entries:
                    break
                board.push(chance.choice(entries).move)
    for question, wanted, answer in zip(questions, expected, ask(probe, ["book", path], questions)):
        assert answer == wanted, (question, answer, wanted)
    print(f"the book agrees on {len(questions)} positions of {lines} lines")


def random_ending(chance):
    while True:
        board = chess.Board(None)
        pieces = ["K", "k", *chance.choices("PPNBRQppnbrq", k=chance.choice([1, 2, 2, 2]))]
        for piece, square in zip(pieces, chance.sample(chess.SQUARES, len(pieces))):
            board.set_piece_at(square, chess.Piece.from_symbol(piece))
        board.turn = chance.random() < 0.5
        if board.is_valid() and not board.is_game_over():
            return board


def check_tables(probe, folder, count, chance):
    boards = [chess.Board("8/8/8/8/1pP5/8/k7/4K3 b - c3 0 1")] + [
        random_ending(chance) for _ in range(count - 1)
    ]
    with chess.syzygy.open_tablebase(folder) as tables:
        for board, answer in zip(boards, ask(probe, ["tables", folder], [board.fen() for board in boards])):
            assert int(answer[0]) == tables.probe_wdl(board), board.fen()
            moves = {
                move: (int(verdict), int(distance))
                for move, verdict, distance in (a.split(":") for a in answer[1:])
            }
            assert moves.keys() == {move.uci() for move in board.legal_moves}, board.fen()
            move = chance.choice(list(board.legal_moves))
            zeroes = board.is_zeroing(move)
            board.push(move)
            verdict = -tables.probe_wdl(board)
            distance = (
                0
                if verdict == 0
                else 1
                if zeroes or board.is_checkmate()
                else abs(tables.probe_dtz(board)) + 1
            )
            assert moves[move.uci()] == (verdict, distance), (board.fen(), move, moves[move.uci()], distance)
    print(f"the tables agree on {count} positions")


def check_conversion(path, folder):
    with chess.engine.SimpleEngine.popen_uci(str(path)) as engine:
        engine.configure({"SyzygyPath": folder})
        for fen in (
            "8/8/8/4k3/8/8/8/KBN5 w - - 0 1",
            "8/8/3rk3/8/8/8/8/KQ6 w - - 0 1",
            "8/8/8/8/8/2k5/1r6/K6Q w - - 0 1",
        ):
            board = chess.Board(fen)
            while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
                board.push(engine.play(board, chess.engine.Limit(nodes=3000)).move)
            assert board.result() == "1-0", (fen, board.fen())
            print(f"won {fen} in {board.ply()} plies")

        def analyse(fen):
            return engine.analyse(chess.Board(fen), chess.engine.Limit(depth=5), game=object())

        capture_wins = analyse("8/8/3k4/3n4/4P3/8/8/KQ6 w - - 0 1")
        assert capture_wins["tbhits"] > 0 and capture_wins["score"].white().score(mate_score=30_000) > 19_000
        assert (
            analyse("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")["score"].white().score() < 19_000
        )  # the root may castle
        assert analyse("3n2k1/8/6K1/8/8/8/8/n2Q4 w - - 0 1")["score"].white().mate() == 1
        lines = engine.analyse(
            chess.Board("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"), chess.engine.Limit(depth=5), multipv=5
        )
        assert [line["score"].white().score() > 0 for line in lines] == [True] * 3 + [False] * 2
        # Its distance reads 22 plies, and is 23.
        assert analyse("8/8/2B5/7k/2K2B2/8/8/8 w - - 78 80")["score"].white().score() < 19_000
        too_slow = "8/8/8/4k3/8/8/8/KBN5 w - - 80 90"
        assert analyse(too_slow)["score"].white().score() == 0
        engine.configure({"Syzygy50MoveRule": False})
        assert analyse(too_slow)["score"].white().score() > 19_000
        engine.configure({"SyzygyProbeLimit": 0})
        assert analyse(too_slow)["tbhits"] == 0
        for again in ("<empty>", folder):
            engine.configure({"SyzygyPath": again, "SyzygyProbeLimit": 7})
            assert (analyse(too_slow)["tbhits"] > 0) == (again == folder)


def check_without_distances(path, folder, count, chance):
    with (
        tempfile.TemporaryDirectory() as links,
        chess.syzygy.open_tablebase(folder) as tables,
        chess.engine.SimpleEngine.popen_uci(str(path)) as engine,
    ):
        for table in Path(folder).resolve().glob("*.rtbw"):
            (Path(links) / table.name).symlink_to(table)
        engine.configure({"SyzygyPath": links})
        for board in [chess.Board("k7/8/1Q6/8/8/r7/8/7K b - -")] + [
            random_ending(chance) for _ in range(count)
        ]:
            before = tables.probe_wdl(board)
            board.push(engine.play(board, chess.engine.Limit(depth=1)).move)
            assert -tables.probe_wdl(board) == before, board.fen()
    print(f"without distances, {count + 1} positions keep their result")


def check_cut_tables(path, folder, count, chance):
    tables = sorted(table for table in Path(folder).iterdir() if table.stat().st_size > 80)
    for table in [Path(folder) / "KRvK.rtbz", *chance.choices(tables, k=count)]:
        whole = table.read_bytes()
        for length in (80, len(whole) - 64, 16 + 64 * chance.randrange(len(whole) // 64)):
            with tempfile.TemporaryDirectory() as scratch:
                (Path(scratch) / table.name).write_bytes(whole[:length])
                run = subprocess.run(
                    [path, f"setoption name SyzygyPath value {scratch}"], capture_output=True, text=True
                )
                assert f"{table.name}' is damaged" in run.stdout, (table, length, run.stdout)
    print(f"{count + 1} tables are refused when they are cut short")


def main():
    build, book, folder = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
    scale = float(sys.argv[4]) if len(sys.argv) > 4 else 1
    check_book(build / "tests/knowledge-probe", book, int(1000 * scale), random.Random(1))
    check_tables(build / "tests/knowledge-probe", folder, int(10_000 * scale), random.Random(2))
    check_conversion(build / "vancura", folder)
    check_without_distances(build / "vancura", folder, int(3000 * scale), random.Random(3))
    check_cut_tables(build / "vancura", folder, int(100 * scale), random.Random(4))


if __name__ == "__main__":
    main()
