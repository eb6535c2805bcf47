"""What a playtest's figures mean, as findings.

Unevenness that is more than noise is a note. It is a warning only beyond every official board.
"""

from collections.abc import Sequence
from dataclasses import replace

from mapkit.checks import SEVERITIES
from mapkit.checks.acceptance import not_accepted
from mapkit.playtest.summary import Summary
from mapkit.playtest.tally import Tally
from mapkit.playtest.verdicts import course, places
from mapkit.playtest.verdicts.case import Case, Verdict
from mapkit.text import all_of, msg, paragraph

_JUDGES = (
    course.stalls,
    course.house_rules,
    course.rules_left_out,
    places.regions,
    places.region_costs,
    places.unbuilt_cities,
    course.fuels,
    course.against_official_boards,
    course.opening_order,
    places.cities,
    course.idle_rules,
)
_USUAL_PLAYERS = 4


def judge(tally: Tally, summary: Summary) -> list[Verdict]:
    """Warnings first, and none that the map accepts."""
    board, case = tally.rules.board, Case(tally, summary)
    verdicts = [
        verdict._replace(finding=replace(verdict.finding, file=board.file))
        for look in _JUDGES
        for verdict in look(case)
        if not_accepted(board.accept, [verdict.finding])
    ]
    return sorted(verdicts, key=_gravity)


def merged(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """One for what several player counts show alike, told with the count nearest to four."""
    groups: dict[tuple[str, str], list[Verdict]] = {}
    for verdict in verdicts:
        groups.setdefault((verdict.finding.code, verdict.about), []).append(verdict)
    found = []
    for group in groups.values():
        told = min(group, key=lambda v: [abs(n - _USUAL_PLAYERS) for n in v.finding.players])
        counts = sorted({count for verdict in group for count in verdict.finding.players})
        others = [count for count in counts if count not in told.finding.players]
        also = msg("Likewise with {counts} players.", counts=all_of(others)) if others else None
        text = paragraph(told.finding.text, also)
        finding = replace(told.finding, text=text, players=tuple(counts))
        if not told.general:
            finding = told.finding
        found.append(told._replace(finding=finding))
    return sorted(found, key=_gravity)


def _gravity(verdict: Verdict) -> int:
    return SEVERITIES.index(verdict.finding.severity)


__all__ = ["Verdict", "judge", "merged"]
