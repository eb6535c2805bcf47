"""The command line, for a test that must know how far a playtest has come.

The first argument is a folder. Files named "begun" and "counted" appear in it, and one named
"hurry" makes the playtest give up on a silence sooner.
"""

import sys
from pathlib import Path

from mapkit.cli import main
from mapkit.playtest import Playtest
from mapkit.playtest.workers import base


def advance(playtest, workers, real=Playtest.advance):
    folder = Path(sys.argv[1])
    (folder / "begun").touch()
    if (folder / "hurry").exists():
        base.SILENT_SECONDS = 0.3
    if counted := real(playtest, workers):
        (folder / "counted").touch()
    return counted


if __name__ == "__main__":
    Playtest.advance = advance
    sys.exit(main(sys.argv[2:]))
