"""Every code is explained, its example gives it, and a sound map does not."""

import re
import runpy
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from mapkit.checks import Code, check_map, codes, playtests
from mapkit.checks.registry import check, checks
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import parse_map
from mapkit.model import FuelMarket, FuelTrack, edits
from mapkit.model.source import Source
from tests.checks.samples import SMALL, own_copy, shipped

ROOT = Path(__file__).resolve().parents[2]
GERMANY = shipped("germany")
# Their examples are only sketches, or need a playtest. The tests of those parts fire them.
SKETCHED = {"areas-sampled", "too-small-for-players", "unplayable-area", "too-many-rules"}
PLAYED = {code.name for code in vars(playtests).values() if isinstance(code, Code)}
CHECKED = sorted(codes().keys() - SKETCHED - PLAYED)


def blocks(text):
    """A map's text by its top keys."""
    parts = re.split(r"^(?=\w+:)", text + "\n", flags=re.MULTILINE)
    return {part.partition(":")[0]: part for part in parts if re.match(r"\w+:", part)}


def with_example(base, example):
    return parse_map("".join((blocks(base) | blocks(example)).values()))


def compared(name, example):
    """The example is a line of a copy of Germany: changed, added, or made a comment."""
    text, line = GERMANY.source.text, example.splitlines()[1]
    if name == "not-compared":
        official = replace(GERMANY, fuel=FuelMarket(coal=FuelTrack(start=21)))
        return check_map(replace(GERMANY, source=Source("a.csv", "", file_type="CSV")), official)
    if name == "other-spelling":
        return check_map(edits.rename_city(GERMANY, "Fulda", "Fluida"), GERMANY)
    if name == "missing-city":
        return check_map(edits.remove_cities(GERMANY, ["Mannheim"]), GERMANY)
    if re.match("[a-z]", line):
        return check_map(with_example(text, line), GERMANY)
    start = re.escape(re.match(r"(?:# )?(- \[\w+, \w+|\w+:)", line)[1])
    text, changed = re.subn(f"  {start}.*", f"  {line}", text)
    key = "\nconnections:\n" if line[0] == "-" else "\ncities:\n"
    return check_map(parse_map(text if changed else text.replace(key, f"{key}  {line}\n")), GERMANY)


def findings_of_example(name, folder):
    example = codes()[name].example
    if example.startswith("# Against"):
        return compared(name, example)
    if name == "copy-of-board":
        return check_map(own_copy("germany"))
    if file := re.match(r"# (\w+\.\w+)\n", example):
        (folder / file[1]).write_text(example[file.end() :], encoding="utf-8")
        return check_map(open_files(folder / file[1]).board)
    # Examples on playability need a map that is playable but for them.
    bases = (SMALL, GERMANY.source.text)
    return [finding for base in bases for finding in check_map(with_example(base, example))]


@cache
def sound_findings():
    return check_map(GERMANY, GERMANY) + check_map(shipped("korea"))


@pytest.mark.parametrize("name", CHECKED)
def test_the_example_gives_the_code_and_a_sound_map_does_not(name, tmp_path):
    assert name in {finding.code for finding in findings_of_example(name, tmp_path)}
    assert name not in {finding.code for finding in sound_findings()}


def test_every_code_is_explained():
    for name, code in codes().items():
        assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)+", name)
        assert all(text.endswith(".") for text in (code.what, code.why, code.mend)), name


def test_every_check_that_can_give_an_error_runs_before_a_game():
    erring = [one for one in checks() if any(code.severity == "error" for code in one.codes)]
    assert erring == checks(errors_only=True)


def test_the_docs_list_the_codes_as_they_are():
    script = runpy.run_path(str(ROOT / "scripts" / "document_checks.py"))
    page = script["PAGE"].read_text(encoding="utf-8")
    assert page == script["with_codes"](page), "Run python scripts/document_checks.py"


def test_a_check_waits_only_for_codes_that_an_earlier_one_gives():
    given = set()
    for one in checks():
        assert one.unless <= given, one.run.__name__
        given.update(code.name for code in one.codes)


def test_the_manuals_check_works_as_one_new_file(tmp_path):
    page = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    (tmp_path / "from_the_manual.py").write_text(re.search("```py\n(.*?)```", page, re.DOTALL)[1])
    (tmp_path / "map.yaml").write_text(SMALL.replace("South}", "South, slots: [60]}"))
    program = (
        "import mapkit.checks.advice as advice; advice.__path__.append('.');"
        "from mapkit.cli import main; main(['check', 'map.yaml'])"
    )
    out = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)
    assert b"map.yaml:8:33: warning[dear-city] Every slot of Corby" in out


def test_advice_cannot_give_an_error_that_no_game_would_heed():
    def advice(board):
        return []

    advice.__module__ = "mapkit.checks.advice.new"
    with pytest.raises(ValueError, match="belongs in structure or playability"):
        check(codes()["no-links"])(advice)
