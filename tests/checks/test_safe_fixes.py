"""Seeded: whatever is wrong with a map, the checks run, and safe fixes converge and keep play."""

import contextlib
import json
import random
import re

import pytest

from mapkit.checks import apply_safe_fixes, check_map, errors_in
from mapkit.checks.compare import compare
from mapkit.errors import EditError, FileError
from mapkit.formats.mapfile import map_text, parse_map
from tests.checks.samples import germany, shipped, with_code

SLIPS = [
    lambda line, _: "",
    lambda line, _: f"{line}\n{line}",
    lambda line, _: line.lower(),
    lambda line, _: re.sub(r"\[([^,]+), ([^,]+),", r"[\1, \1,", line),
    lambda line, _: re.sub(r"\[([^,\d]+),", r'["\1 ",', line),
    lambda line, _: re.sub(r"^  (\w+):", r'  " \1":', line),
    lambda line, _: line.replace("color", "colour").replace("region:", "regoin:"),
    lambda line, _: line.replace('"#', '"').replace("{region", "{at: [0, 0], region"),
    lambda line, chance: re.sub(r"\d+\]", chance.choice(["-1]", "0]", "9999]", "x]"]), line),
    lambda line, chance: re.sub(
        r"(?<=[a-z])[a-z](?=[a-z]+[,:])", chance.choice("aeö"), line, count=1
    ),
]


def mangled(seed):
    """A shipped board with slips in its regions, cities and links, and a comment above them."""
    chance = random.Random(seed)
    name = chance.choice(["germany", "benelux", "japan", "italy"])
    head, body = shipped(name).source.text.split("\nregions:\n")
    lines = body.splitlines()
    entries = [i for i, line in enumerate(lines) if re.match(r"  (- \[|.*: \{)", line)]
    for i in chance.sample(entries, chance.choice([2, 6, 25])):
        lines[i] = chance.choice(SLIPS)(lines[i], chance)
    return name, "\n".join([head, "# Keep me.", "regions:", *lines, ""])


def check_mangled(seed):
    name, text = mangled(seed)
    try:
        board = parse_map(text)
    except FileError:
        return
    findings = check_map(board, shipped(name))
    assert errors_in(board) == [f for f in check_map(board) if f.severity == "error"]
    for fix in (fix for finding in findings for fix in finding.fixes):
        with contextlib.suppress(EditError):
            fix.apply(board)

    fixed = apply_safe_fixes(board).board
    assert len(fixed.cities) == len(board.cities)
    saved = map_text(fixed)
    assert "# Keep me." in saved
    assert not [f for f in check_map(parse_map(saved)) if any(fix.safe for fix in f.fixes)]
    assert compare(fixed, board).plays_the_same


@pytest.mark.parametrize("seed", range(8))
def test_safe_fixes_converge_and_change_no_play(seed):
    check_mangled(seed)


def small_map_with_slips(rng):
    """Few names, so that they often meet as repeats, or differ in case and spacing alone."""

    def name(names=("Aden", "Brill", "Corby", "Dover")):
        plain = rng.choice(names)
        return json.dumps(rng.choice([plain] * 4 + [plain.lower(), f"{plain} ", f"{plain}\u200b"]))

    def cities():
        keys = ["region: N"] * 3 + ["region: n", "regoin: S", "region: S, region: S", "lable: up"]
        return "".join(f"  {name()}: {{{rng.choice(keys)}}}\n" for _ in range(rng.randint(2, 5)))

    colors = ["", "color: 7fb069", "colour: red", 'color: "#7fb069"']
    regions = "".join(f"  {name('NS')}: {{{rng.choice(colors)}}}\n" for _ in range(3))
    links = "".join(f"  - [{name()}, {name()}, {rng.choice([3, 3, 0.1])}]\n" for _ in range(6))
    first = cities()
    again = rng.choice(["", "", f"cities:\n{first}", f"cities:\n{cities()}"])
    accepted = rng.choice(["", "accept: [{code: odd-cost, reason: Hills.}]\n"])
    return f"format: 1\nregions:\n{regions}cities:\n{first}{again}connections:\n{links}{accepted}"


def test_no_safe_fix_removes_a_city():
    rng, codes = random.Random(1), set()
    for _ in range(120):
        text = small_map_with_slips(rng)
        board = parse_map(text)
        safe = [(f.code, fix) for f in check_map(board) for fix in f.fixes if fix.safe]
        codes.update(code for code, _ in safe)
        for fixed in (*(fix.apply(board) for _, fix in safe), apply_safe_fixes(board).board):
            assert len(fixed.cities) == len(board.cities), text
            assert len(fixed.city_named) >= len(board.city_named), text
    assert len(codes) >= 10, codes


def test_one_fix_may_uncover_another():
    text = shipped("germany").source.text.replace(
        "\nconnections:", "\nconnections:\n  - [Kiel, KIEL, 3]"
    )
    board = parse_map(text.replace("  Kiel: {", '  "Kiel ": {'))
    fixed, mended = apply_safe_fixes(board)
    assert fixed == shipped("germany")
    assert {finding.code for finding in mended} == {"unknown-city", "stray-spaces", "self-link"}


def test_a_fix_under_a_misspelled_key_works_but_is_not_safe():
    board = germany(("Kiel: {region: North-West", "Kiel: {regoin: north-west"))
    (finding,) = with_code(board, "unknown-region")
    assert not finding.fixes[0].safe and finding.fixes[0].apply(board) == germany()
