"""Where a finding shows on the board, and the panel in which it is mended."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from editor.board import Part
from editor.panels.panel import PANELS, Panel

if TYPE_CHECKING:
    from mapkit.checks import Finding

# More would hide the board, and slow it.
_MOST_MARKS = 300
# By a word of the finding's code.
_PANEL_OF = {
    **dict.fromkeys(("rule", "rules", "parameter"), "rules"),
    **dict.fromkeys(("deck", "plant", "plants"), "deck"),
    **dict.fromkeys(("area", "areas"), "explore"),
    **dict.fromkeys(("region", "regions", "color"), "regions"),
    **dict.fromkeys(("figure", "players", "unaffordable"), "figures"),
    "copy": "compare",
    "fuel": "fuel",
    "variant": "variants",
    "slots": "selection",
}


def parts_of(finding: Finding) -> list[Part]:
    """The most exact places that a finding is about."""
    if finding.links:
        return [Part.link(*link) for link in finding.links]
    return [*map(Part.city, finding.cities)] or [*map(Part.region, finding.regions)]


def marks_of(findings: Sequence[Finding]) -> dict[Part, str]:
    """The gravest finding at each place, given findings with the gravest first."""
    marks: dict[Part, str] = {}
    for finding in findings:
        for part in parts_of(finding):
            if len(marks) < _MOST_MARKS:
                marks.setdefault(part, finding.severity)
    return marks


def panel_for(finding: Finding) -> Panel | None:
    keys = {_PANEL_OF.get(word) for word in finding.code.split("-")}
    return next((panel for panel in PANELS if panel.key in keys), None)
