"""Findings that a map accepts with a reason, and acceptances that have lost their point."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.registry import code, code_named, codes
from mapkit.errors import EditError
from mapkit.model import Acceptance, Map
from mapkit.wording import did_you_mean, listed

STALE = code(
    "stale-acceptance",
    "warning",
    what="An entry under `accept:` matches no finding.",
    why="The problem is gone, and the entry would hide it if it came back.",
    mend="Remove the entry, or correct its cities and regions.",
    example="""
        accept:
          - {code: duplicate-link, cities: [Aden], reason: Two roads.}
    """,
)
BAD = code(
    "bad-acceptance",
    "warning",
    what="An entry under `accept:` has no reason, an unknown code, or the code of an error.",
    why="Such an entry accepts nothing. An error that would break a game cannot be accepted.",
    mend="Give a reason, correct the code, or mend the error and remove the entry.",
    example="""
        accept:
          - {code: unknown-city, reason: It comes later.}
    """,
)


def accept(board: Map, finding: Finding, reason: str) -> Map:
    """The map with one finding accepted. Raises `EditError` if it cannot be."""
    entry = Acceptance(finding.code, finding.cities, finding.regions, reason.strip(), finding.about)
    if objection := _objection(entry):
        raise EditError(objection)
    return replace(board, accept=(*board.accept, entry))


def not_accepted(entries: Iterable[Acceptance], findings: Iterable[Finding]) -> list[Finding]:
    valid = [entry for entry in entries if not _objection(entry)]
    return [found for found in findings if not any(_covers(entry, found) for entry in valid)]


def acceptance_faults(
    board: Map, findings: list[Finding], looked_for: Collection[str]
) -> Iterator[Finding]:
    """An entry is stale only if its code was looked for."""
    for entry in board.accept:
        remove = partial(_without, entry=entry)
        if objection := _objection(entry):
            yield BAD.finding(
                objection, entry.place("code"), fixes=[Fix("Remove the entry", False, remove)]
            )
        elif entry.code in looked_for and not any(_covers(entry, found) for found in findings):
            names = subjects(entry)
            about = f" about {names}" if names else ""
            hint = _misspelling(board, entry, findings)
            yield STALE.finding(
                f"There is no {entry.code} finding{about} to accept.{hint}",
                entry.place("code"),
                cities=entry.cities,
                regions=entry.regions,
                # An error may be hiding the finding, and the designer's reason would be lost.
                fixes=[Fix("Remove the entry", not (hint or _has_error(findings)), remove)],
            )


def subjects(entry: Acceptance) -> str:
    """What an entry is narrowed to, in words. Empty if it accepts all of its code."""
    return listed(filter(None, (entry.about, *entry.cities, *entry.regions)))


def _misspelling(board: Map, entry: Acceptance, findings: list[Finding]) -> str:
    others = [found.about for found in findings if found.code == entry.code and found.about]
    if entry.about and entry.about not in others and (hint := did_you_mean(entry.about, others)):
        return hint
    kinds = ((entry.cities, board.city_named), (entry.regions, board.region_named))
    hints = (did_you_mean(n, known) for names, known in kinds for n in names if n not in known)
    return next(filter(None, hints), "")


def _has_error(findings: list[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def _objection(entry: Acceptance) -> str | None:
    known = code_named(entry.code)
    if known is None:
        return f'There is no code "{entry.code}".{did_you_mean(entry.code, codes())}'
    if known in (STALE, BAD):
        return f"{entry.code} cannot be accepted: mend or remove the entry that it is about."
    if not known.acceptable:
        return f"{entry.code} cannot be accepted, because it is an error that would break a game."
    if not entry.reason.strip():
        return f"Accepting {entry.code} needs a reason."
    return None


def _covers(entry: Acceptance, finding: Finding) -> bool:
    return (
        entry.code == finding.code
        and _among(filter(None, entry.about.split(": ")), finding.about.split(": "))
        and _among(entry.cities, finding.cities)
        and _among(entry.regions, finding.regions)
    )


def _among(names: Iterable[str], others: Iterable[str]) -> bool:
    return set(map(str.casefold, names)) <= set(map(str.casefold, others))


def _without(board: Map, entry: Acceptance) -> Map:
    return replace(board, accept=tuple(other for other in board.accept if other != entry))
