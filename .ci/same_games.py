"""Fails unless the engine is compiled, and gives the same games and results as its sources."""

import contextlib
import difflib
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from mapkit import board_names, load_map, playtest_map
from mapkit.cli import main
from mapkit.compiled import SWITCH, is_compiled

# For each: the board, the players, the bots and the games.
PLAYTESTS = [
    ("germany", 4, "standard", 200),
    ("usa", 6, "standard", 40),
    ("korea", 2, "standard", 40),
    ("france", 3, "expert,standard,robot", 2),
    *((board, 4, "standard,standard,robot,random", 10) for board in board_names()),
]


def print_results(jobs: str) -> None:
    """The results of each playtest, a row for each game, and each move of the first."""
    for seed, (board, players, bots, games) in enumerate(PLAYTESTS):
        with tempfile.TemporaryDirectory() as folder:
            rows, game = Path(folder, "games.csv"), Path(folder, "first.game")
            command = f"playtest {board} --players {players} --bots {bots} --games {games}"
            options = f"--seed {seed} --jobs {jobs} --format json"
            files = ["--csv", str(rows), "--save", str(game)]
            with contextlib.redirect_stdout(io.StringIO()) as results:
                assert main([*command.split(), *options.split(), *files]) == 0, command
            print(command, json.dumps(json.loads(results.getvalue()), indent=1), sep="\n")
            print(rows.read_text(encoding="utf-8"), game.read_text(encoding="utf-8"))
    # JSON rounds its figures. These have every bit.
    summary = playtest_map(load_map("germany"), games=100, jobs=int(jobs))
    for figures in (summary.figures, *summary.families.values(), summary.traffic, summary.fuel):
        print(*figures.items(), sep="\n")


def run(way: str) -> list[str]:
    env = os.environ | {SWITCH: "" if way == "compiled" else "0", "PYTHONUTF8": "1"}
    command = [sys.executable, __file__, way]
    result = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    if result.returncode:
        sys.exit(f"The {way} run failed:\n{result.stderr}")
    return result.stdout.splitlines()


def compare() -> None:
    runs = {way: run(way) for way in ("compiled", "mixed", "uncompiled")}
    expected = runs.pop("uncompiled")
    for way, lines in runs.items():
        if lines != expected:
            difference = difflib.unified_diff(expected, lines, "uncompiled", way, lineterm="")
            sys.exit("\n".join(list(difference)[:60]))
    print(f"All {len(expected):,} lines of games and results are the same compiled and uncompiled.")


def play(way: str) -> None:
    from mapkit.game import game

    runs_source = str(game.__file__).endswith(".py")
    if is_compiled() != (way == "compiled") or runs_source == is_compiled():
        sys.exit("The engine is not compiled." if runs_source else "The engine is compiled.")
    if way == "mixed":
        # As in an editor that was started before the build: only its workers run compiled.
        del os.environ[SWITCH]
    print_results("2" if way == "mixed" else "1")


if __name__ == "__main__":
    play(sys.argv[1]) if sys.argv[1:] else compare()
