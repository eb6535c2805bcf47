"""Times the validator against its targets. Run it on an idle machine."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from mapkit.checks import check_map
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names
from mapkit.model import City, Connection, Map, Region

ROMANIA = Path(__file__).parents[1] / "maps" / "examples" / "romania.yaml"
RUNS = 15
MOST_MS = 30
MOST_GROWTH = 12
MOST_OVER_IMPORT = 1.5


def lattice(columns: int, rows: int) -> Map:
    """Triangles of cities in six regions of equal size, three across and two down."""
    chance = random.Random(0)
    spots = [(x, y) for y in range(rows) for x in range(columns)]
    halves = (spots[: len(spots) // 2], spots[len(spots) // 2 :])
    order = [spot for half in halves for spot in sorted(half)]
    names = {spot: "".join(chance.choices("abcdefghiklmnoprstu", k=8)).title() for spot in spots}
    cities = (
        City(names[x, y], f"Region {6 * i // len(order)}", (100.0 * x + 50 * (y % 2), 87.0 * y))
        for i, (x, y) in enumerate(order)
    )
    links = (
        Connection(names[x, y], names[other], chance.randint(7, 13))
        for x, y in spots
        for other in ((x + 1, y), (x - 1 + y % 2, y + 1), (x + y % 2, y + 1))
        if other in names
    )
    regions = tuple(Region(f"Region {i}") for i in range(6))
    return Map(regions=regions, cities=tuple(cities), connections=tuple(links))


def milliseconds(board: Map) -> float:
    """The median CPU time of all checks, each time on a copy that has nothing worked out yet."""
    times = []
    for _ in range(RUNS):
        fresh = replace(board)
        start = time.process_time()
        check_map(fresh)
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def process_seconds(cache: str, *arguments: str) -> float:
    """CPU time where the system counts it for a child process, and else the time on the clock."""
    # With compiled modules kept, as they are once Mapkit is installed.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    before, start = os.times(), time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, env=env)
    after = os.times()
    cpu = after.children_user + after.children_system
    return cpu - before.children_user - before.children_system or time.perf_counter() - start


def main() -> int:
    boards = {name: milliseconds(load_map(name)) for name in board_names()}
    # The target is for 42 cities. A larger board is held to the same time for each city.
    sizes = {name: max(len(load_map(name).cities), 42) for name in boards}
    boards = {name: 42 * boards[name] / sizes[name] for name in boards}
    slowest = max(boards, key=boards.__getitem__)
    # With no file, a board is somebody's copy, and is compared with the original.
    copies = {n: 42 * milliseconds(replace(load_map(n), source=None)) / sizes[n] for n in boards}
    slowest_copy = max(copies, key=copies.__getitem__)
    small, large = milliseconds(lattice(7, 6)), milliseconds(lattice(21, 20))
    commands = (("-c", "import networkx, shapely, yaml"), ("-m", "mapkit", "check", "germany"))
    with tempfile.TemporaryDirectory() as cache:
        runs = [[process_seconds(cache, *command) for command in commands] for _ in range(RUNS)]
    bare, whole = map(statistics.median, zip(*runs, strict=True))
    rows = (
        ("Germany, ms", boards["germany"], MOST_MS),
        (f"The slowest board ({slowest}), ms for 42 cities", boards[slowest], MOST_MS),
        (f"The slowest copy ({slowest_copy}), ms for 42 cities", copies[slowest_copy], MOST_MS),
        ("Romania, with rules of its own, ms", milliseconds(load_map(ROMANIA)), MOST_MS),
        ("A lattice of 42 cities, ms", small, MOST_MS),
        (f"420 cities ({large:.0f} ms), times the 42", large / small, MOST_GROWTH),
        (
            f"mapkit check germany ({whole:.2f} s), times the imports",
            whole / bare,
            MOST_OVER_IMPORT,
        ),
    )
    for title, value, target in rows:
        print(
            f"{title:<56}{value:6.2f}  target {target:<4} {'met' if value <= target else 'MISSED'}"
        )
    return int(any(value > target for _, value, target in rows))


if __name__ == "__main__":
    sys.exit(main())
