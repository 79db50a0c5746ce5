#!/usr/bin/env python3
"""Checks that a tuning build takes its parameters, and that `tune` resumes: usage BUILD_FOLDER."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command, text=""):
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def nodes_searched(engine, setting):
    output = run(engine, text=f"{setting}\nposition startpos\ngo depth 7\n")
    return output.rpartition(" nodes ")[2].split()[0]


def main(build):
    engine = Path(build) / "vancura"
    assert nodes_searched(engine, "") == nodes_searched(engine, "")
    assert nodes_searched(engine, "") != nodes_searched(engine, "setoption name reduction_base value 0")

    with tempfile.TemporaryDirectory() as folder:
        state, table = Path(folder) / "state", Path(folder) / "parameters.hpp"
        tune = [Path(build) / "vancura-train", "tune", state, "--time", "0.3", "--increment", "0.01"]
        tune += ["--speed", "10", "--only", "reduction_", "--rate", "0.2", "--threads", "2", "--pairs", "4"]
        run(*tune)
        changes = run(*tune).splitlines()
        assert "\npairs 8\n" in state.read_text()
        assert all(change.startswith("reduction_") for change in changes), changes

        table.write_text(before := (ROOT / "engine/search/parameters.hpp").read_text())
        state.write_text(state.read_text() + "queen_value 999.6\n")
        applied = run(ROOT / "scripts/apply-tuning", state, "--table", table).splitlines()
        assert [line for line in applied if line.startswith("reduction_")] == changes
        assert len(table.read_text()) == len(before)
        assert "X(queen_value,1000," in table.read_text().replace(" ", "")
    print(f"8 pairs of games moved {len(changes)} parameters")


if __name__ == "__main__":
    main(*sys.argv[1:])
