"""What a playtest's figures mean, as findings.

A warning is for what a table would notice and few official boards have. The rest is a note.
"""

from collections.abc import Iterable
from dataclasses import replace

from mapkit.checks import SEVERITIES
from mapkit.checks.acceptance import not_accepted
from mapkit.model import Map
from mapkit.playtest.verdicts.verdict import Cause, Culprit, Fault, Verdict, from_usual
from mapkit.text import all_of, msg, paragraph


def kept(board: Map, verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The worst first, and none that the map accepts."""
    found = [
        verdict._replace(finding=replace(verdict.finding, file=board.file))
        for verdict in verdicts
        if not_accepted(board.accept, [verdict.finding])
    ]
    return sorted(found, key=_gravity)


def merged(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """One for what several player counts show alike, told with the count nearest to four."""
    groups: dict[tuple[str, str], list[Verdict]] = {}
    for verdict in verdicts:
        groups.setdefault((verdict.finding.code, verdict.about), []).append(verdict)
    found = []
    for group in groups.values():
        told = min(group, key=lambda verdict: [*map(from_usual, verdict.finding.players)])
        counts = sorted({count for verdict in group for count in verdict.finding.players})
        others = [count for count in counts if count not in told.finding.players]
        also = msg("Likewise with {counts} players.", counts=all_of(others)) if others else None
        text = paragraph(told.finding.text, also)
        finding = replace(told.finding, text=text, players=tuple(counts))
        found.append(told._replace(finding=finding) if told.general else told)
    return sorted(found, key=_gravity)


def _gravity(verdict: Verdict) -> tuple[int, float]:
    """A fault that several player counts have is the graver for it."""
    fault, counts = verdict.fault, len(verdict.finding.players)
    size = fault.question.gravity * counts if fault else 0.0
    return (SEVERITIES.index(verdict.finding.severity), -size)


__all__ = ["Cause", "Culprit", "Fault", "Verdict", "kept", "merged"]
