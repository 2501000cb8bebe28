"""Starts `pitstop demo` as a user would, in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running_demo():
    start = [sys.executable, "-c", "from bot.cli import app; app(['demo', '--no-browser'])"]
    with subprocess.Popen(start, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()
        assert demo.wait(30) == 0
