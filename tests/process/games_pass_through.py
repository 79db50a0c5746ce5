#!/usr/bin/env python3
"""Checks that games keep their tags, moves and comments through the reader and the writer, in bounded memory.

Usage: games_pass_through.py build/tests/rewrite-pgn GAMES.pgn.xz
The games must be in standard notation with no variations, as a server exports them.
"""

import itertools
import lzma
import re
import subprocess
import sys
import threading
from pathlib import Path

TOKEN = re.compile(r'\[\w+ ".*"\]|\{[^}]*\}|\d+\.+|\S+')
MOST_KILOBYTES = 16_000


def games(lines):
    """Each game's tags, sorted, and its other words, less move numbers and the spaces around comments."""
    text = ""
    for line in itertools.chain(lines, ["[Event "]):
        if line.startswith("[Event ") and text:
            words = [word for word in TOKEN.findall(text) if not word.endswith(".")]
            tags = sorted(word for word in words if word[0] == "[")
            yield tags, ["{" + word[1:-1].strip() if word[0] == "{" else word for word in words[len(tags) :]]
            text = ""
        text += line


def feed(path, process, peak):
    with lzma.open(path, "rt") as source, process.stdin:
        process.stdin.writelines(source)
        process.stdin.flush()
        peak.append(int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]))


def main():
    program, path = sys.argv[1:]
    peak, count, comments = [], 0, 0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([program], **pipes) as process, lzma.open(path, "rt") as source:
        threading.Thread(target=feed, args=(path, process, peak), daemon=True).start()
        for count, (before, after) in enumerate(
            itertools.zip_longest(games(source), games(process.stdout)), 1
        ):
            if before != after:
                process.kill()
                sys.exit(f"game {count} was {before}\nand became {after}")
            comments += sum(word[0] == "{" for word in before[1])
    print(f"{count} games with {comments} comments are unchanged; the peak memory was {peak[0]} KB")
    sys.exit(process.returncode != 0 or count == 0 or peak[0] > MOST_KILOBYTES)


if __name__ == "__main__":
    main()
