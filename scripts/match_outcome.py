"""Scores a match from the games that its runner wrote."""

from __future__ import annotations

import math
import re
import statistics
from dataclasses import dataclass

WHITE_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}

Tags = dict[str, str]


@dataclass(frozen=True)
class Outcome:
    """For the first player."""

    pairs: list[list[float]]
    forfeits: list[str]
    sprt_verdict: str | None

    @property
    def points(self) -> list[float]:
        return [point for pair in self.pairs for point in pair]

    @property
    def score(self) -> float:
        return statistics.mean(self.points)

    def margin(self) -> float:
        """Half the 95% interval in Elo. The two games of an opening are one sample."""
        if len(self.pairs) < 2 or self.score in (0, 1):
            return math.inf
        error = 1.96 * statistics.stdev(map(statistics.mean, self.pairs)) / math.sqrt(len(self.pairs))
        return (elo(self.score + error) - elo(self.score - error)) / 2

    def is_clearly_ahead(self) -> bool:
        return elo(self.score) > self.margin()

    def __str__(self) -> str:
        wins, draws, losses = (self.points.count(point) for point in (1, 0.5, 0))
        text = (
            f"+{wins} ={draws} -{losses}, {self.score:.1%}, {elo(self.score):+.0f} ± {self.margin():.0f} Elo"
        )
        return "; ".join([text, *filter(None, [self.sprt_verdict]), *self.forfeits])


def elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def finished_games(pgn: str) -> list[Tags]:
    games = re.split(r"^(?=\[Event )", pgn, flags=re.MULTILINE)
    tagged = (dict(re.findall(r'^\[(\w+) "(.*)"\]', game, flags=re.MULTILINE)) for game in games)
    return [tags for tags in tagged if tags.get("Result") in WHITE_POINTS]


def outcome_of(games: list[Tags], first: str, log: str) -> Outcome:
    by_opening: dict[str, list[float]] = {}
    forfeits = []
    for tags in games:
        white_points = WHITE_POINTS[tags["Result"]]
        points = white_points if tags["White"] == first else 1 - white_points
        by_opening.setdefault(tags.get("FEN") or tags["Round"], []).append(points)
        if tags.get("Termination", "normal") not in ("normal", "adjudication"):
            forfeits.append(f"{tags['Termination']} by {tags['Black' if white_points else 'White']}")
    verdict = re.search(r"H[01] was accepted", log)
    return Outcome(list(by_opening.values()), forfeits, verdict[0] if verdict else None)
