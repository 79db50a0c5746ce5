"""Starts an engine with its options before a match. The runners play on without an option that fails."""

from __future__ import annotations

import contextlib
import os
import re
import signal
import subprocess
import threading
from collections.abc import Iterator

from script_support import Fault, start_apart

COMPLAINT = re.compile(
    r"\b(error|no such|unknown|invalid|cannot|can't|could not|unable|failed|not found|found 0)\b",
    re.IGNORECASE,
)


class Conversation:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process

    def end(self) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)

    def ask(self, commands: list[str], answer: str, seconds: float) -> list[str]:
        """The lines that come before the answer."""
        assert self.process.stdin and self.process.stdout
        heard: list[str] = []
        deadline = threading.Timer(seconds, self.end)
        deadline.start()
        try:
            with contextlib.suppress(BrokenPipeError):
                os.write(self.process.stdin.fileno(), os.fsencode("\n".join(commands) + "\n"))
            for line in self.process.stdout:
                if line.split()[:1] == [answer]:
                    return heard
                heard.append(line.strip())
        finally:
            deadline.cancel()
        raise Fault("\n  ".join([f"it did not answer '{commands[-1]}'", *heard[-5:]]))


@contextlib.contextmanager
def started(program: str, folder: str) -> Iterator[Conversation]:
    with start_apart([program], folder, subprocess.PIPE) as process:
        conversation = Conversation(process)
        try:
            yield conversation
        finally:
            conversation.end()


def checked_value(name: str, kind: str, details: str, value: str) -> str:
    """The value as the engine's declaration spells it, which is the only way that the runners take it."""
    if not value or not value.isprintable():
        raise Fault(f"{name} needs a value of one line")
    if kind == "spin" and (limits := re.search(r"\bmin (-?\d+) max (-?\d+)", details)):
        if not re.fullmatch(r"-?[0-9]+", value) or not int(limits[1]) <= int(value) <= int(limits[2]):
            raise Fault(f"{name} must be a whole number from {limits[1]} to {limits[2]}, not '{value}'")
        return value
    choices = {"check": ["true", "false"], "button": ["true"], "combo": re.split(r"\s+var\s+", details)[1:]}
    for choice in choices.get(kind, [value]):
        if choice.lower() == value.lower():
            return choice
    raise Fault(f"{name} must be {' or '.join(choices[kind])}, not '{value}'")


def rehearse(program: str, folder: str, options: dict[str, str]) -> tuple[dict[str, str], list[str]]:
    """The options as the engine spells them, and all that it says between taking them and making a move."""
    with started(program, folder) as engine:
        lines = engine.ask(["uci"], "uciok", 20)
        declared = (re.fullmatch(r"option\s+name\s+(.+?)\s+type\s+(\w+)(.*)", line) for line in lines)
        offered = {found[1].lower(): found.groups() for found in declared if found}
        spelled, commands = {}, []
        for given, value in options.items():
            if given.lower() not in offered:
                raise Fault(f"there is no option '{given}'")
            name, kind, details = offered[given.lower()]
            spelled[name] = checked_value(name, kind, details, value)
            commands.append(
                f"setoption name {name}" + ("" if kind == "button" else f" value {spelled[name]}")
            )
        heard = engine.ask([*commands, "ucinewgame", "isready"], "readyok", 120)
        # Some engines look at their files only when they search.
        return spelled, heard + engine.ask(["position startpos", "go movetime 20"], "bestmove", 60)


def try_engine(program: str, folder: str, options: dict[str, str]) -> dict[str, str]:
    """The options as the engine spells them, if it takes them all in that working folder and plays a move."""
    spelled, heard = rehearse(program, folder, options)
    for line in heard:
        own_words = line
        for value in spelled.values():
            if COMPLAINT.search(value):
                own_words = own_words.replace(value, "")
        # What it says without the options too is not about them.
        if COMPLAINT.search(own_words) and line not in rehearse(program, folder, {})[1]:
            raise Fault(line.removeprefix("info string ").removeprefix("error: "))
    return spelled
