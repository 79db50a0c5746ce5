#!/usr/bin/env python3
"""Checks that includes point down the layers of docs/architecture.md."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
USES = {
    "support": [],
    "chess": ["support"],
    "game": ["chess"],
    "nnue": ["chess"],
    "knowledge": ["chess"],
    "search": ["game", "nnue", "knowledge"],
    "human": ["search"],
    "review": ["human"],
    "facade": ["review"],
    "openings": ["search"],
    "training": ["openings", "human"],
    "perft": ["game"],
    "uci": ["facade", "openings", "perft"],
}


def layer_of(path):
    parts = Path(path.removeprefix("engine/")).parts
    return parts[0] if len(parts) > 1 else "facade"


def below(layer):
    return {layer}.union(*map(below, USES[layer]))


def faults_in(path, text):
    for include in re.findall(r'^#include "(.+)"', text, flags=re.MULTILINE):
        if layer_of(include) not in below(layer_of(path)):
            yield f"{path} may not include {include}"


def main():
    assert list(faults_in("engine/chess/move.hpp", '#include "search/score.hpp"'))
    sources = [path for folder in ("engine", "uci", "perft") for path in (ROOT / folder).rglob("*.[ch]pp")]
    assert sources
    faults = [
        fault
        for path in sources
        for fault in faults_in(path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8"))
    ]
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
