"""Random endings, and the tablebases' defence of them."""

import chess
import chess.engine


def random_position(pieces, dice):
    """With White to move."""
    while True:
        board = chess.Board(None)
        for symbol, square in zip(pieces, dice.sample(chess.SQUARES, len(pieces))):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid():
            return board


def won_position(pieces, tables, dice):
    """One where no capture is at hand."""
    while True:
        board = random_position(pieces, dice)
        if tables.probe_dtz(board) >= 9:
            return board


def defence(board, tables):
    def merit(move):
        board.push(move)
        distance = tables.probe_dtz(board)
        value = (distance <= 0, distance, board.legal_moves.count())
        board.pop()
        return value

    return max(board.legal_moves, key=merit)


def wins(engine, limit, board, tables):
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        board.push(engine.play(board, limit).move if board.turn else defence(board, tables))
    return board.is_checkmate() and board.turn == chess.BLACK
