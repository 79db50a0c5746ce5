"""Plays matches through fastchess or cutechess-cli. Shared by match, improve and calibrate."""

from __future__ import annotations

import json
import os
import random
import re
import shlex
import shutil
import tempfile
from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from engine_trial import try_engine
from match_outcome import Outcome, Tags, elo, finished_games, outcome_of
from match_runner import Terms, find_runner, own_flags, passed_on, run_runner
from script_support import ROOT, Fault, ask_vancura, built, positive, run_main

__all__ = [
    "ROOT",
    "Fault",
    "Match",
    "Outcome",
    "Player",
    "Terms",
    "built",
    "elo",
    "find_runner",
    "play",
    "positive",
    "run_main",
]

CHESS960 = "UCI_Chess960"


@dataclass(frozen=True)
class Player:
    name: str
    program: Path
    options: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def named(text: str, options: dict[str, str] | None = None) -> Player:
        """A network file, which our build then plays with, or an engine by its path or its name on PATH."""
        if text.endswith(".nnue"):
            return Player(
                Path(text).stem, built("vancura"), {"EvalFile": str(Path(text).resolve()), **(options or {})}
            )
        program = shutil.which(text) or shutil.which(Path(text).resolve())
        if not program:
            raise Fault(f"'{text}' is neither a program nor a .nnue file")
        return Player(Path(text).name, Path(program).resolve(), options or {})


def read_openings(terms: Terms) -> list[str]:
    """As FENs, with rook files for the castling rights that only Chess960 has."""
    if terms.openings:
        return ask_vancura("positions", str(terms.openings.absolute())).splitlines()
    lines = ask_vancura(f"genfens {(terms.games + 1) // 2} seed {random.getrandbits(32)}")
    return lines.replace("info string genfens ", "").splitlines()


def is_chess960(openings: list[str], players: list[Player], terms: Terms) -> bool:
    settings = {
        value.lower()
        for player in players
        for option, value in player.options.items()
        if option.lower() == CHESS960.lower()
    }
    needed = "fischerandom" in terms.runner_arguments or any(
        fen.split()[2].strip("KQkq-") for fen in openings
    )
    if settings - {"true"} and (needed or "true" in settings):
        raise Fault(f"the match is Chess960, so {CHESS960} must be true")
    return needed or "true" in settings


def pgn_in(folder: Path) -> str:
    return (folder / "games.pgn").read_text(encoding="utf-8", errors="replace")


def games_in(folder: Path) -> list[Tags]:
    return finished_games(pgn_in(folder))


@dataclass(frozen=True)
class Entrant:
    """A player as the runner knows it."""

    name: str
    program: str
    working_folder: str
    options: dict[str, str]

    def tried(self) -> Entrant:
        try:
            return replace(self, options=try_engine(self.program, self.working_folder, self.options))
        except (Fault, OSError) as refusal:
            raise Fault(f"{self.name} cannot play: {refusal}") from None

    def arguments(self, terms: Terms) -> list[str]:
        limit = ["tc=inf", f"nodes={terms.nodes}"] if terms.nodes else [f"tc={terms.time_control}"]
        # The runners set Chess960 themselves, by the variant.
        options = [f"option.{name}={value}" for name, value in self.options.items() if name != CHESS960]
        place = [f"cmd={self.program}", f"dir={self.working_folder}"]
        return ["-engine", f"name={self.name}", *place, "proto=uci", *limit, *options]


@dataclass
class Match:
    """A match in a folder of its own, where the runner works and keeps its state."""

    folder: Path
    command: list[str]
    entrants: list[Entrant]
    pgn: str
    title: str
    limit: str
    is_sprt: bool
    earlier_games: list[Tags] = field(default_factory=list)

    @staticmethod
    def prepare(first: Player, second: Player, terms: Terms, folder: Path) -> Match:
        """Fails on any fault that can be seen before the first game."""
        runner = find_runner()
        extra = passed_on(terms.runner_arguments)
        openings = read_openings(terms)
        chess960 = is_chess960(openings, [first, second], terms)
        if terms.games % 2 == 1:
            random.shuffle(openings)
            openings = [openings[game // 2 % len(openings)] for game in range(terms.games)]
        (folder / "openings.epd").write_text("".join(f"{fen}\n" for fen in openings))
        (folder / "games.pgn").touch()

        names = [re.sub(r"[^\w.+-]", "_", player.name) for player in (first, second)]
        if names[0] == names[1]:
            names = [f"{name}-{number}" for number, name in enumerate(names, 1)]
        entrants = []
        for number, (name, player) in enumerate(zip(names, (first, second))):
            program = player.program
            if re.search(r"""[\s"']""", str(program)):  # where some runners split a command
                program = folder / f"engine{number}"
                program.symlink_to(player.program)
            options = {**player.options, **({CHESS960: "true"} if chess960 else {})}
            entrants.append(Entrant(name, str(program), os.getcwd(), options).tried())

        command = [str(runner)]
        for flag, words in own_flags(terms, chess960, runner.name == "fastchess").items():
            command += [] if flag in extra else [flag, *words]
        command += [*entrants[0].arguments(terms), *entrants[1].arguments(terms), *extra]
        limit = f"{terms.nodes} nodes" if terms.nodes else terms.time_control
        limit += " in Chess960" if chess960 else ""
        limit += f" with {shlex.join(terms.runner_arguments)}" if extra else ""
        title = f"{first.name} against {second.name}"
        pgn = os.path.abspath(terms.pgn or os.devnull)
        return Match(folder, command, entrants, pgn, title, limit, "-sprt" in command)

    def run(self) -> Outcome:
        # The games are kept even if the match is interrupted.
        with open(self.pgn, "a", encoding="utf-8") as kept:
            try:
                log = run_runner(self.command, self.folder)
            finally:
                kept.write(pgn_in(self.folder))
        outcome = self.outcome(log)
        if not outcome.points:
            raise Fault(f"no game was finished:\n{log[-2000:]}")
        return outcome

    def outcome(self, log: str = "") -> Outcome:
        return outcome_of(self.earlier_games + games_in(self.folder), self.entrants[0].name, log)

    def summary(self, outcome: Outcome) -> str:
        return f"{self.title}, {len(outcome.points)} games at {self.limit}: {outcome}"

    def save(self) -> bool:
        """Says whether the runner can go on with this interrupted match. Only fastchess keeps its state."""
        try:
            scores = json.loads((self.folder / "config.json").read_text(encoding="utf-8"))["stats"].values()
        except (OSError, ValueError):
            return False
        games = games_in(self.folder)
        if sum(s["wins"] + s["draws"] + s["losses"] for s in scores) < len(self.earlier_games) + len(games):
            # It counts whole pairs, and plays the others again.
            rounds = Counter(game["Round"] for game in games)
            games = [game for game in games if rounds[game["Round"]] == 2]
        command = [self.command[0], "-config", "file=config.json"]
        state = replace(self, command=command, earlier_games=self.earlier_games + games)
        (self.folder / "match.new").write_text(json.dumps(asdict(state), default=str))
        (self.folder / "match.new").replace(self.folder / "match.json")
        return True

    @staticmethod
    def load(folder: Path) -> Match:
        try:
            state = json.loads((folder / "match.json").read_text())
            match = Match(**{**state, "folder": Path(state["folder"])})
            if not match.folder.samefile(folder):
                raise Fault(f"the match can go on only where it began, in '{match.folder}'")
            match.entrants = [Entrant(**entrant).tried() for entrant in state["entrants"]]
        except (OSError, ValueError, TypeError, KeyError):
            raise Fault(f"'{folder}' holds no interrupted match") from None
        (folder / "games.pgn").write_text("")
        return match


def play(first: Player, second: Player, terms: Terms) -> Outcome:
    with tempfile.TemporaryDirectory() as scratch:
        return Match.prepare(first, second, terms, Path(scratch)).run()
