"""Runs the named benchmarks, or all of them."""

import argparse
import os
import tempfile
from pathlib import Path

from . import hostile, quality, speed
from .command import Bench

BENCHMARKS = {
    "export": speed.export,
    "window": speed.window,
    "rivals": speed.rivals,
    "gemini": speed.gemini,
    "media": speed.media,
    "merge": speed.merge,
    "hostile": hostile.all_files,
    "profiles": quality.profiles,
    "buried": quality.buried,
    "merges": quality.merges,
}

parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
names = parser.parse_args().names or BENCHMARKS
if unknown := set(names) - set(BENCHMARKS):
    parser.error(f"no benchmark is called {', '.join(unknown)}")
with tempfile.TemporaryDirectory() as scratch:
    for name in names:
        BENCHMARKS[name](Bench(Path(os.environ["HANDOFF"]), Path(scratch)))
