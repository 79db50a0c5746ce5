"""What the Python scripts share: our programs, faults and the way to end."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent


class Fault(Exception):
    """Something that the user can put right."""


def built(program: str) -> Path:
    """One of our programs, from the folder in VANCURA_BUILD or else from build/."""
    path = Path(os.environ.get("VANCURA_BUILD", ROOT / "build")) / program
    if not path.is_file():
        raise Fault(f"{path} is missing; 'scripts/run quit' builds it")
    return path.resolve()


def ask_vancura(*arguments: str) -> str:
    run = subprocess.run(
        [built("vancura"), *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if run.returncode != 0:
        raise Fault(run.stdout.rpartition("error: ")[2].strip())
    return run.stdout


def start_apart(command: list[str], folder: Path | str, stdin: int) -> subprocess.Popen[str]:
    """In a session of its own, which Ctrl-C does not reach, and with all its output in one pipe."""
    return subprocess.Popen(
        command,
        cwd=folder,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        start_new_session=True,
    )


def run_main(main: Callable[[], int]) -> NoReturn:
    for ending in (signal.SIGTERM, signal.SIGHUP):  # so that child processes end too
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    try:
        sys.exit(main())
    except (Fault, OSError, subprocess.CalledProcessError) as fault:
        print(f"error: {fault}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)
