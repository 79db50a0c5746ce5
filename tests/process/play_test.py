#!/usr/bin/env python3
"""Checks what `vancura play` does as a process: its signals, and the home folder."""

import os
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)


class Play(unittest.TestCase):
    def interrupted(self, number, options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([PROGRAM, "play", *options], **pipes) as play:
            play.stdin.write("e4\n")
            play.stdin.flush()
            next(line for line in play.stdout if "White plays" in line)
            play.send_signal(number)
            try:
                self.assertEqual(play.wait(timeout=120), 0)
            finally:
                play.kill()
            self.assertIn("\n1. e4 *\n", play.stdout.read())

    def test_a_signal_at_the_prompt_prints_the_game(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            self.interrupted(number, ["--side", "both"])

    def test_a_signal_ends_the_engines_thought(self):
        self.interrupted(signal.SIGINT, ["--time", "3600"])

    def test_a_tilde_is_the_home_folder(self):
        with tempfile.TemporaryDirectory() as home:
            settings = {"env": os.environ | {"HOME": home}, "text": True, "capture_output": True}
            subprocess.run(
                [PROGRAM, "play", "--side", "both"], input="e4\nsave ~/x.pgn\n", check=True, **settings
            )
            self.assertIn("1. e4 *", Path(home, "x.pgn").read_text())


if __name__ == "__main__":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # in case this runs under nohup
    unittest.main()
