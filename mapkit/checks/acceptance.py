"""Findings that a map accepts with a reason, and acceptances that have lost their point."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.registry import code, code_named, codes
from mapkit.errors import EditError
from mapkit.model import Acceptance, Map
from mapkit.text import Listing, Message, all_of, msg, paragraph
from mapkit.text.phrases import suggestion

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
                objection, entry.place("code"), fixes=[Fix(msg("Remove the entry"), False, remove)]
            )
        elif entry.code in looked_for and not any(_covers(entry, found) for found in findings):
            hint = _misspelling(board, entry, findings)
            if (names := subjects(entry)).items:
                stale = msg(
                    "There is no {code} finding about {names} to accept.",
                    code=entry.code,
                    names=names,
                )
            else:
                stale = msg("There is no {code} finding to accept.", code=entry.code)
            yield STALE.finding(
                paragraph(stale, hint),
                entry.place("code"),
                cities=entry.cities,
                regions=entry.regions,
                # An error may be hiding the finding, and the designer's reason would be lost.
                fixes=[Fix(msg("Remove the entry"), not (hint or _has_error(findings)), remove)],
            )


def subjects(entry: Acceptance) -> Listing:
    """What an entry is narrowed to. Empty if it accepts all of its code."""
    return all_of(filter(None, (entry.about, *entry.cities, *entry.regions)))


def _misspelling(board: Map, entry: Acceptance, findings: list[Finding]) -> Message | None:
    abouts = [found.about for found in findings if found.code == entry.code and found.about]
    others = [*abouts, *(part for about in abouts for part in about.split(": "))]
    if entry.about and entry.about not in others and (hint := suggestion(entry.about, others)):
        return hint
    kinds = ((entry.cities, board.city_named), (entry.regions, board.region_named))
    hints = (suggestion(n, known) for names, known in kinds for n in names if n not in known)
    return next(filter(None, hints), None)


def _has_error(findings: list[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def _objection(entry: Acceptance) -> Message | None:
    known = code_named(entry.code)
    if known is None:
        return paragraph(
            msg('There is no code "{code}".', code=entry.code), suggestion(entry.code, codes())
        )
    if known in (STALE, BAD):
        return msg(
            "{code} cannot be accepted: mend or remove the entry that it is about.", code=entry.code
        )
    if not known.acceptable:
        return msg(
            "{code} cannot be accepted, because it is an error that would break a game.",
            code=entry.code,
        )
    if not entry.reason.strip():
        return msg("Accepting {code} needs a reason.", code=entry.code)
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
