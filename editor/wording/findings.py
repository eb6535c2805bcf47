"""Findings in the window's words: the validator's own are for someone with the file before them."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from editor.wording.importing import away_from_the_form
from editor.wording.keys import FIGURE_TITLES, words

if TYPE_CHECKING:
    from mapkit.checks import Finding
    from mapkit.checks.registry import Code

_ON_LINE = re.compile(r" on line \d+(?=$|[.,:] |\.$| and )")
_OPTION = re.compile(r" Compare the two with --against \S+$")
_KEY = re.compile(r"`(\w[\w-]*):?`")
# A rule's name opens its finding, perhaps after "With 6 players: ".
_RULE = re.compile(r'(?:^"?|: )([a-z][a-z0-9-]+)(?=[:"])')
_QUOTED = re.compile(r'"([a-z][a-z0-9_: -]*)"')
# Their findings quote keys and rules, where others quote the user's names or slips.
_QUOTE_KEYS = frozenset(
    ("bad-parameter", "conflicting-rules", "rule-misfit", "doubtful-rule", "broken-variant")
) | frozenset(("bad-figure", "bad-plant", "different-table", "different-rule", "rule-not-for-deck"))
# Where the validator's advice is to type something in the file or on the command line.
_ADVICE = {
    "no-cities": "Choose the City tool, and click the board.",
    "no-regions": "Add regions in Regions, and paint the cities. If the regions are in a second "
    "file, open the two files together.",
    "no-links": "Choose Map › Connect Neighbours, or the Connect tool. If the links are in a "
    "second file, open the two files together.",
    "city-without-region": "Paint it, or choose its region in Selection.",
    "misspelled-key": "Correct the key.",
    "unknown-key": "Remove it.",
    "unknown-deck": "Choose a deck, or load a deck file.",
    "duplicate-plant": "Renumber one, or make one a plus plant, which ranks just above the other.",
    "unknown-rule": "Correct it or remove it. For a rule in words, add a house rule.",
    "bad-parameter": "Open the rule, whose form says what it needs.",
    "bad-color": "Choose a colour.",
    "far-city": "Drag it back, or correct its position in Selection.",
    "crossing-links": "Move a city, or drag a pipe to bend it.",
    "link-through-city": "Move a city, drag the pipe to bend it, or make it two links.",
    "copy-of-board": "Compare lists each difference, and can mend it.",
}


def reworded(finding: Finding) -> Finding:
    """With no line numbers, which the window does not show, and with keys as its labels."""
    fixes = (replace(fix, title=_plain(fix.title, finding.code)) for fix in finding.fixes)
    return replace(finding, message=_plain(finding.message, finding.code), fixes=tuple(fixes))


def explanation(code: Code) -> str:
    text = f"{code.what} {code.why} {_ADVICE.get(code.name, code.mend)}"
    return f"{_KEY.sub(_labelled, text)} ({code.name})"


def rule_name(finding: Finding) -> str:
    """The rule that a finding of the validator's is about, or ""."""
    named = _RULE.findall(finding.message) if finding.code in _QUOTE_KEYS else []
    return next((name for name in named if name in _rule_titles()), "")


def _plain(text: str, code: str) -> str:
    text = _OPTION.sub("", _ON_LINE.sub("", text))
    if code == "unread-row":
        return away_from_the_form(text)
    if code not in _QUOTE_KEYS:
        return text
    text = re.sub(r"(?:^|(?<=: ))[a-z][a-z0-9-]+(?=: )", _titled, _KEY.sub(_labelled, text))
    return _QUOTED.sub(_relabelled, text)


def _titled(found: re.Match[str]) -> str:
    return _rule_titles().get(found[0], found[0])


def _labelled(found: re.Match[str]) -> str:
    return f'"{_labels().get(found[1]) or words(found[1])}"'


def _relabelled(found: re.Match[str]) -> str:
    """A slip that is no key stays as it was typed."""
    keys, labels = found[1].split(": "), _labels()
    return f'"{": ".join(labels[k] for k in keys)}"' if labels.keys() >= {*keys} else found[0]


@cache
def _rule_titles() -> dict[str, str]:
    from mapkit.rules import CATALOGUE

    return {name: kind.title for name, kind in CATALOGUE.items()}


@cache
def _labels() -> dict[str, str]:
    from mapkit.formats.shapes import record_shape
    from mapkit.model import City, Deck, Figures, FuelMarket, FuelTrack, Map
    from mapkit.rules import CATALOGUE

    records = (Map, City, Deck, Figures, FuelMarket, FuelTrack, *CATALOGUE.values())
    labels = {key: words(key) for record in records for key in record_shape(record).fields}
    # "cities" is a parameter of many rules, and seldom the figure.
    figures = {key: title for key, title in FIGURE_TITLES.items() if key != "cities"}
    return labels | figures | {"at": "Position"} | _rule_titles()
