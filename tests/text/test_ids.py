"""Every message in the source can be found by a translator, and is worded through gettext."""

import ast
import gettext
import io
import pickle
import struct
from dataclasses import replace

import pytest

from editor.wording import findings, import_advice
from mapkit.checks import check_map
from mapkit.formats.mapfile import load_map, parse_map
from mapkit.game import events
from mapkit.play.log import describe
from mapkit.rules import rulesets
from mapkit.rules.catalogue.path_cap import PathCap
from mapkit.text import Capitalised, Key, all_of, msg, paragraph
from mapkit.text.message import Rewording
from tests.checks.samples import SMALL
from tests.text.ids import calls_in, ids_in, placeholders

SOURCE = ("mapkit", "editor")


def catalogue(words):
    """Read by gettext itself from the bytes of a .mo file."""
    words = {"": "Content-Type: text/plain; charset=UTF-8\n", **words}
    texts = [text.encode() for text in (*words, *words.values())]
    head = struct.pack("<7I", 0x950412DE, 0, len(words), 28, 28 + 8 * len(words), 0, 0)
    index, body = b"", b""
    for text in texts:
        index += struct.pack("<2I", len(text), 28 + 8 * len(texts) + len(body))
        body += text + b"\0"
    return gettext.GNUTranslations(io.BytesIO(head + index + body))


def test_every_id_is_a_literal():
    calls = list(calls_in(*SOURCE))
    assert len(calls) > 500
    assert [
        place
        for place, _, ids in calls
        if not all(isinstance(each, ast.Constant) and isinstance(each.value, str) for each in ids)
    ] == []


def test_every_placeholder_is_a_plain_name():
    for place, ids in ids_in(*SOURCE):
        assert all(name.isidentifier() for text in ids for name in placeholders(text)), place


@pytest.mark.parametrize(
    "words", [findings.REWORDED, import_advice.REWORDED], ids=["checks", "import"]
)
def test_the_window_rewords_only_ids_that_exist_and_needs_no_other_values(words):
    assert words.keys() - {text for _, ids in ids_in("mapkit") for text in ids} == set()
    assert [old for old, new in words.items() if placeholders(new) - placeholders(old)] == []


def test_a_catalogue_changes_a_finding_and_its_fix():
    board = parse_map(SMALL + "  - [Aden, Bril, 8]\n")
    (finding,) = (each for each in check_map(board) if each.code == "unknown-city")
    german = catalogue(
        {
            'There is no city named "{name}", which is linked to {others}.': (
                "{others} führt zu „{name}“."
            ),
            'Did you mean "{name}"?': "Ist „{name}“ gemeint?",
            'Change it to "{name}"': "In „{name}“ ändern",
        }
    )
    assert finding.text.words(german) == "Aden führt zu „Bril“. Ist „Brill“ gemeint?"
    assert finding.fixes[0].text.words(german) == "In „Brill“ ändern"
    assert finding.message.endswith('Did you mean "Brill"?')


def test_a_catalogue_changes_a_log_line():
    line = describe(events.StepStarted(2), ["Ann"], rulesets(load_map("germany"), [2])[2])
    assert (
        line.words(catalogue({"Step {step} begins.": "Stufe {step} beginnt."}))
        == "Stufe 2 beginnt."
    )


def test_a_catalogue_changes_a_rules_sentence():
    sentence = PathCap(cost=20).sentence(rulesets(load_map("germany"), [2])[2])
    (name,) = placeholders(sentence.id)
    assert sentence.words(catalogue({sentence.id: f"Höchstens {{{name}}}."})) == "Höchstens 20."


def test_findings_can_be_hashed_and_sent_to_another_process():
    board = parse_map(SMALL + "  - [Aden, Bril, x]\nfigures: {end_cities: 0}\nrules: [no-start]\n")
    found = [replace(finding, fixes=()) for finding in check_map(board, load_map("usa"))]
    assert len(set(found)) == len(found) > 3
    again = pickle.loads(pickle.dumps(found))
    assert again == found
    assert [findings.in_window(f.text) for f in again] == [
        findings.in_window(f.text) for f in found
    ]


def test_only_a_key_gets_a_label():
    lack = msg(
        "{what} lacks {keys}.", what=Capitalised(msg("the rule")), keys=all_of([Key("a"), "b"])
    )
    text = paragraph(lack, None, msg("Add them."))
    assert str(text) == "The rule lacks a and b. Add them."
    assert text.words(Rewording({}, str.upper)) == "The rule lacks A and b. Add them."
    assert [part for part in text.parts() if isinstance(part, Key)] == ["a"]
