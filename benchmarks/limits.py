"""Files past each limit, under a 1 GB memory cap, and growth below the limits. Linux only.

python benchmarks/limits.py [WORD]    only the cases whose name has this word
"""

import io
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
from checks import lattice

from mapkit.checks import check_map
from mapkit.formats.exporters import export_map
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import map_text

CAP = 1 << 30
MOST_SECONDS = 10
# Ten times the map may cost this many times as much.
MOST_GROWTH = 15
MB = 1 << 20


def swollen_workbook(filler: bytes, times: int) -> bytes:
    plain, packed = io.BytesIO(), io.BytesIO()
    book = openpyxl.Workbook()
    book.active.append(["Aden", "Brill", 8])
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name)
            new.writestr(name, text.replace(b"</sheetData>", filler * times + b"</sheetData>"))
    return packed.getvalue()


def understated_workbook() -> bytes:
    """Its directory claims that the swollen sheet is small."""
    data = swollen_workbook(b" " * MB, 600)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = max(entry.file_size for entry in archive.infolist())
    return data.replace(size.to_bytes(4, "little"), (999).to_bytes(4, "little"))


def aliases() -> str:
    levels = (f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
    return "format: 1\nx-0: &a0 [ha]\n" + "\n".join(levels)


def entities() -> str:
    levels = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 9}">' for n in range(1, 12))
    return f'<!DOCTYPE m [<!ENTITY e0 "ha">{levels}]><m><city name="&e11;"/></m>'


def many(form: str, count: int) -> str:
    return "".join(form.format(n, n + 1, n % 100, n // 100 + 100) for n in range(count))


def full(unit: str) -> str:
    """Just under the largest file."""
    return unit * (19 * MB // len(unit))


def own_rules(inside: str, count: int = 1) -> str:
    """On a map that is otherwise sound."""
    rules = "".join(f"- own-rule: {{title: R{n}, {inside}}}\n" for n in range(count))
    return f"{map_text(lattice(7, 6))}rules:\n{rules}"


GRANT = "when: building, then: {gain: 1}"
# These can be opened and mended, so it is the validator that refuses them.
CHECKED = {
    "own-rules.yaml": lambda: own_rules(GRANT, 51),
    "outcomes.yaml": lambda: own_rules(f"when: building, then: [{'{gain: 1}, ' * 50_000}]"),
    "conditions.yaml": lambda: own_rules(f"{GRANT}, if: {{any: [{'{order: last}, ' * 50_000}]}}"),
    "levels.yaml": lambda: own_rules(f"{GRANT}, if: {'{not: ' * 40}{{order: last}}{'}' * 40}"),
    "copies.yaml": lambda: own_rules("card: {copies: 9999}, then: {gain: 1}", 50),
}
MAP, DECK, GAME = ("check",), ("info", "germany", "--deck"), ("replay",)
CASES = {
    "size.yaml": (MAP, lambda: "#" * 21 * MB),
    "size.csv": (MAP, lambda: "a,b,1\n" * 4 * MB),
    "nesting.yaml": (MAP, lambda: full("[")),
    "nesting.json": (MAP, lambda: full("[")),
    "nesting.toml": (MAP, lambda: "a = " + full("[")),
    "nesting.xml": (MAP, lambda: full("<a>")),
    "nesting.gml": (MAP, lambda: full("a [")),
    "nesting.dot": (MAP, lambda: "graph " + full("{")),
    "aliases.yaml": (MAP, aliases),
    "entities.xml": (MAP, entities),
    "values.yaml": (MAP, lambda: "format: 1\nx-a:\n" + full("- 1\n")),
    "values.json": (MAP, lambda: "[" + full("1,")),
    "values.toml": (MAP, lambda: "a = [" + full("1,")),
    "values.xml": (MAP, lambda: "<m>" + full("<a/>")),
    "attributes.xml": (MAP, lambda: "<m" + many(' a{0}=""', 1_500_000) + "/>"),
    "values.gml": (MAP, lambda: full("a 1 ")),
    "values.dot": (MAP, lambda: "graph {" + full("a--b;")),
    "rows.csv": (MAP, lambda: full("a,b,1\n")),
    "cells.csv": (MAP, lambda: full(",")),
    "rows.txt": (MAP, lambda: full("a b 1\n")),
    "words.txt": (MAP, lambda: full("a ")),
    "cities.yaml": (MAP, lambda: "format: 1\ncities:\n" + many("  c{0}: {{}}\n", 2001)),
    "cities.csv": (MAP, lambda: "name,x,y\n" + many("c{0},{2},{3}\n", 2001)),
    "regions.yaml": (MAP, lambda: "format: 1\nregions:\n" + many("  r{0}: {{}}\n", 65)),
    "regions.csv": (MAP, lambda: "name,region\n" + many("c{0},r{0}\n", 65)),
    "links.yaml": (MAP, lambda: "format: 1\nconnections:\n" + many("- [c{2}, c{3}, 1]\n", 20_001)),
    "links.csv": (MAP, lambda: "from,to,cost\n" + many("c{2},c{3},1\n", 20_001)),
    "groups.yaml": (MAP, lambda: "format: 1\ngroups:\n" + many("  g{0}: {{}}\n", 65)),
    "rules.yaml": (MAP, lambda: own_rules(GRANT, 20_000)),
    **{name: (MAP, make) for name, make in CHECKED.items()},
    "swollen.xlsx": (MAP, lambda: swollen_workbook(b" " * MB, 200)),
    "understated.xlsx": (MAP, understated_workbook),
    "rows.xlsx": (MAP, lambda: swollen_workbook(b"<row><c><v>1</v></c></row>", 700_000)),
    "deck-aliases.yaml": (DECK, aliases),
    "deck-nesting.yaml": (DECK, lambda: full("[")),
    "deck-plants.yaml": (DECK, lambda: "plants:\n" + many("- {{number: {0}, fuel: oil}}\n", 501)),
    "game-size.json": (GAME, lambda: " " * 21 * MB),
    "game-nesting.json": (GAME, lambda: full("[")),
    "game-values.json": (GAME, lambda: json.dumps({"format": 1, "actions": [{}] * 4 * MB})),
}


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))


def refuses(folder: Path, name: str) -> bool:
    command, make = CASES[name]
    content = make()
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    with subprocess.Popen(
        [sys.executable, "-m", "mapkit", *command, name],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=cap_memory,
    ) as process:
        said = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    good = os.waitstatus_to_exitcode(status) == (1 if name in CHECKED else 2)
    good = good and name in said and "Traceback" not in said
    good = good and (name not in CHECKED or "passes the limit" in said or "pass the limit" in said)
    good = good and seconds <= MOST_SECONDS
    last = said.rpartition("mapkit: ")[2].partition("\n")[0]
    print(f"{'ok' if good else 'BAD':<4}{seconds:5.1f} s{usage.ru_maxrss >> 10:5} MB  {last[:110]}")
    (folder / name).unlink()
    return good


def cost(path: Path) -> tuple[float, int]:
    """The CPU seconds and the peak bytes that opening and checking a file take."""
    times = []
    for _ in range(5):
        start = time.process_time()
        check_map(open_files(path).board)
        times.append(time.process_time() - start)
    tracemalloc.start()
    check_map(open_files(path).board)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def grows_in_step(folder: Path, suffix: str) -> bool:
    costs = []
    for size in ((7, 6), (21, 20)):
        path = folder / f"{size[0]}{suffix}"
        export_map(lattice(*size), path)
        costs.append(cost(path))
    seconds, memory = (large / small for small, large in zip(*costs, strict=True))
    print(f"420 cities against 42, {suffix:<9} time × {seconds:4.1f}, memory × {memory:4.1f}")
    return max(seconds, memory) <= MOST_GROWTH


def main(word: str = "") -> int:
    with tempfile.TemporaryDirectory() as folder:
        good = [refuses(Path(folder), name) for name in CASES if word in name]
        suffixes = (".yaml", ".csv", ".json", ".graphml", ".dot") if word in "growth" else ()
        good += [grows_in_step(Path(folder), suffix) for suffix in suffixes]
    return int(not all(good))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
