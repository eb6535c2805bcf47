"""For tests that watch, freeze and interrupt other processes."""

import shutil
import sys
import time
from pathlib import Path

import pytest

import mapkit
from mapkit.formats.shipped import DECKS

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")


def wait_for(condition, process):
    until = time.monotonic() + 120
    while not condition():
        assert process.poll() is None and time.monotonic() < until
        time.sleep(0.02)


def watched(start, folder, *arguments, **options):
    """Starts the command, whose progress then shows in the folder."""
    root = Path(__file__).parents[2]
    return start("tests.playtest.watched", folder, *arguments, cwd=root, **options)


def copy_of_mapkit(folder):
    package = Path(mapkit.__file__).parent
    shutil.copytree(
        package, folder / "mapkit", ignore=shutil.ignore_patterns("__pycache__", "*.zip")
    )
    shutil.copytree(DECKS, folder / "maps/decks")
    return folder
